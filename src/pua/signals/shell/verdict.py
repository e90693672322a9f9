"""How a command line went, and each check in it, from the exit code and the output together."""

from pua.events import Call
from pua.signals import errors
from pua.signals.facts import Outcome
from pua.signals.output import Output
from pua.signals.runners import RunnerTable
from pua.signals.shell.parts import Part
from pua.signals.shell.programs import GLUE

_BROKEN_PIPE = 141


def judge(parts: list[Part], call: Call, output: Output, runners: RunnerTable) -> tuple[Outcome, list[Outcome]]:
    """The outcome of the line, and one for each part that has a runner."""
    complained = errors.has_complaint(output, [part.command.program for part in parts])
    exit_failed = _exit_failed(parts, call, output)
    if not any(part.runner for part in parts):
        unvouched = not all(part.role.displays or _vouched(parts, index, call) for index, part in enumerate(parts))
        crashed = unvouched and not _shows_files(parts) and output.has(errors.CRASHES)
        looked = all(part.role.displays for part in parts)
        failed = exit_failed or complained or crashed
        return "failed" if failed else "ok" if call.exit is not None or looked else "unknown", []
    indexes = [index for index, part in enumerate(parts) if part.runner]
    outcomes = [_judge_check(parts, index, call, output, runners) for index in indexes]
    if (exit_failed or complained) and "failed" not in outcomes:
        _blame(parts, indexes, outcomes, exit_failed, output)
    _follow_chain(parts, indexes, outcomes)
    if "failed" in outcomes or complained or (exit_failed and not _ran_nothing(parts, output, runners)):
        missing = output.has(errors.NEVER_STARTED)
        return "failed", ["unknown" if missing and outcome == "failed" else outcome for outcome in outcomes]
    return "unknown" if "unknown" in outcomes else "ok", outcomes


def _exit_failed(parts: list[Part], call: Call, output: Output) -> bool:
    if call.exit is None:
        # A host that only flags errors also flags an empty search.
        return call.error and not (parts and parts[-1].role.harmless and not output.raw.strip())
    if call.exit in (0, _BROKEN_PIPE):
        return False
    suspects = _deciders(parts)
    if not any(call.exit in part.role.harmless for part in suspects):
        return True
    return not all(part.role.displays for part in suspects) and output.has(errors.CRASHES)


def _deciders(parts: list[Part]) -> list[Part]:
    """The parts that may have set the exit code: the end of each pipeline in the closing `&&` chain."""
    deciders, piped = [], False
    for part in reversed(parts):
        if not piped:
            deciders.append(part)
        piped = part.command.joint == "|"
        if part.command.joint in (";", "||"):
            break
    return deciders


def _vouched(parts: list[Part], index: int, call: Call) -> bool:
    """Whether the line's exit code of 0 proves that this part ran and succeeded."""
    command = parts[index].command
    if call.exit != 0 or command.masked or command.joint == "||":
        return False
    settings = [word for part in parts[:index] if part.command.program == "set" for word in part.command.words]
    later = [part.command.joint for part in parts[index + 1 :]]
    if later[:1] == ["|"] and "pipefail" not in settings:
        return False
    return "||" not in later and (";" not in later or any(word.startswith("-e") for word in settings))


def _shows_files(parts: list[Part]) -> bool:
    return any(
        part.role.displays and part.role is not GLUE and part.command.joint != "|" and not part.command.hidden
        for part in parts
    )


def _judge_check(parts: list[Part], index: int, call: Call, output: Output, runners: RunnerTable) -> Outcome:
    part = parts[index]
    assert part.runner
    if part.command.detached:
        return "unknown"
    vouched = _vouched(parts, index, call)
    if part.runner.kind == "run":
        return _judge_run(parts, index, call, output, vouched)
    summaries = runners.summaries(part.runner)
    text = output.without_task_labels() if part.runner.umbrella else output
    failed_at, passed_at = text.last(summaries.failed), text.last(summaries.passed)
    if failed_at >= 0 and not (vouched and (passed_at > failed_at or part.runner.umbrella or len(parts) > index + 1)):
        return "failed"
    if not vouched and passed_at < 0 and text.has(errors.CRASHES):
        return "failed"
    if part.dry or (passed_at < 0 and text.has(summaries.empty)):
        return "unknown"
    silent = part.runner.quiet and call.exit == 0 and not output.raw.strip() and _fully_shown(parts, index)
    return "ok" if vouched or passed_at >= 0 or silent else "unknown"


def _judge_run(parts: list[Part], index: int, call: Call, output: Output, vouched: bool) -> Outcome:
    """A script has no summary, and one that reproduces a bug often catches the error, prints it and exits 0."""
    if not (vouched and _shows_files(parts)) and errors.reports_trouble(output):
        return "failed"
    return "ok" if vouched or (not call.exit and not call.error and _fully_shown(parts, index)) else "unknown"


def _fully_shown(parts: list[Part], index: int) -> bool:
    """Nothing between the part and the output could have dropped an error."""
    following = parts[index + 1].command if index + 1 < len(parts) else None
    filtered = following and following.joint == "|" and following.program not in ("tail", "head", "tee", "cat")
    return not (parts[index].command.hidden or filtered)


def _ran_nothing(parts: list[Part], output: Output, runners: RunnerTable) -> bool:
    return any(part.runner and output.has(runners.summaries(part.runner).empty) for part in parts)


def _blame(parts: list[Part], indexes: list[int], outcomes: list[Outcome], exit_failed: bool, output: Output) -> None:
    """The line failed and no summary says where: blame the last check that may have set the exit code."""
    deciders = _deciders(parts) if exit_failed else []
    others = [part.command.program for part in parts if not part.runner]
    suspects = [n for n, index in enumerate(indexes) if outcomes[n] != "ok" and parts[index] in deciders]
    if suspects and not errors.names_program(output, others):
        outcomes[suspects[-1]] = "failed"


def _follow_chain(parts: list[Part], indexes: list[int], outcomes: list[Outcome]) -> None:
    """In `a && b`, a pass of b shows that a passed, and a failure of a that b never ran."""
    for n in range(len(indexes) - 1):
        joints = {part.command.joint for part in parts[indexes[n] + 1 : indexes[n + 1] + 1]}
        if joints == {"&&"} and outcomes[n + 1] == "ok" and outcomes[n] == "unknown" and not parts[indexes[n]].dry:
            outcomes[n] = "ok"
    for n in range(len(indexes) - 1):
        joints = {part.command.joint for part in parts[indexes[n] + 1 : indexes[n + 1] + 1]}
        if joints == {"&&"} and outcomes[n] == outcomes[n + 1] == "failed":
            outcomes[n + 1] = "unknown"
