"""How one check went, going by what the output shows of it."""

from pua.events import Call
from pua.signals import errors
from pua.signals.facts import Outcome
from pua.signals.output import Output
from pua.signals.runners import SCRIPT, Runner, RunnerTable
from pua.signals.shell.command import Command
from pua.signals.shell.exits import is_vouched
from pua.signals.shell.parts import Part
from pua.signals.shell.programs import GLUE

_KEEP_ERRORS = ("tail", "head", "tee", "cat", "jq", "select-object", "out-string")
_INTERPRETERS = ("python", "node", "ruby", "php")
_HEAD_LINES = 10


def find_check_outcome(parts: list[Part], index: int, call: Call, output: Output, runners: RunnerTable) -> Outcome:
    part = parts[index]
    runner = part.runner
    if runner is None or part.command.detached:
        return "unknown"
    vouched = is_vouched(parts, index, call, output)
    filters = _filters(parts, index)
    shown = not call.exit and not call.error and _shows_errors(part.command, filters)
    if runner.kind == "run":
        # A script has no summary, and one that reproduces a bug often catches the error, prints it and exits 0.
        # It may also be a file of tests, run directly.
        tests_failed = runners.summaries(runners.task(runners.by_name[SCRIPT], "test")).failed
        if not (vouched and shows_files(parts)) and (
            errors.reports_trouble(output) or (not vouched and output.has(tests_failed))
        ):
            return "failed"
        speaks_up = part.command.program in _INTERPRETERS  # a compiled program can crash without a word
        return "ok" if vouched or (shown and (speaks_up or not output.is_silent())) else "unknown"
    summaries = runners.summaries(runner)
    output = output.without_task_labels() if runner.umbrella else output
    failed_at, passed_at = output.last(summaries.failed), output.last(summaries.passed)
    trusted = vouched and (passed_at > failed_at or _passes_exit_on(runner) or len(parts) > index + 1)
    if (failed_at >= 0 and not trusted) or (not vouched and passed_at < 0 and output.has(errors.CRASHES)):
        return "failed"
    if part.dry or (passed_at < 0 and runner.kind == "test" and output.has(summaries.empty)):
        return "unknown"
    if vouched or (passed_at >= 0 and not _cut_short(filters, output)):
        return "ok"
    quiet = runner.quiet or (bool(runner.umbrella) and runner.kind != "test")
    return "ok" if quiet and shown and output.is_silent(list_echoes(parts)) else "unknown"


def shows_files(parts: list[Part]) -> bool:
    """Some of the output is the content of files, where "error" means nothing."""
    return any(
        part.role.displays and part.role is not GLUE and part.command.joint != "|" and not part.command.hidden
        for part in parts
    )


def _passes_exit_on(runner: Runner) -> bool:
    """Task runners pass on an exit code. A hand-written script often loses the exit code of the tests that it runs."""
    return bool(runner.umbrella) and not runner.name.startswith(SCRIPT)


def _filters(parts: list[Part], index: int) -> list[Command]:
    filters = []
    for part in parts[index + 1 :]:
        if part.command.joint != "|":
            break
        filters.append(part.command)
    return filters


def _shows_errors(command: Command, filters: list[Command]) -> bool:
    """Nothing between the command and the output could have dropped an error."""
    harmless = all((each.program in _KEEP_ERRORS or "-v" in each.words) and not each.hidden for each in filters)
    return harmless and not command.hidden and not command.muted


def _cut_short(filters: list[Command], output: Output) -> bool:
    """`head` was full, so a failure may have followed the passes that it shows."""
    for command in filters:
        if command.program == "head":
            limit = command.words[-1].lstrip("-n")[:9]
            return output.text.rstrip().count("\n") >= (int(limit) if limit.isdecimal() else _HEAD_LINES)
    return False


def list_echoes(parts: list[Part]) -> frozenset[str]:
    return frozenset(" ".join(part.command.words[1:]) for part in parts if part.command.program == "echo")
