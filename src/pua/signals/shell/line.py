"""The facts of one shell call."""

from pua.events import Call
from pua.signals.facts import Activity, CallFacts, Change, Check, Outcome
from pua.signals.failures import read_failure
from pua.signals.files import file_kind, join_path, relative_path
from pua.signals.output import Output
from pua.signals.runners import RunnerTable
from pua.signals.shell.command import Command
from pua.signals.shell.edits import removes
from pua.signals.shell.parse import parse
from pua.signals.shell.parts import Part, read_parts
from pua.signals.shell.programs import GLUE
from pua.signals.shell.verdict import judge

_BY_IMPORTANCE: tuple[Activity, ...] = ("check", "edit", "act", "wait", "search", "read", "probe")
_VERBOSITY = frozenset(
    ["-v", "-vv", "-vvv", "-q", "-qq", "-s", "-x", "-xvs", "-xsv", "-vs", "-sv", "-xv", "-vx", "-rA", "--verbose", "--quiet", "--silent", "--no-header", "--no-color", "--color", "--tb", "--verbosity", "--nocapture", "--reporter", "-count"]
)


def read_line(call: Call, ran: bool, runners: RunnerTable, cwd: str) -> CallFacts:
    commands, understood = parse(call.command, powershell=call.name.lower() in ("powershell", "pwsh"))
    parts = [part for command in commands for part in read_parts(command, runners, cwd)]
    # The point of the line: neither scene-setting nor a filter on another command's output.
    main = [part for part in parts if part.command.writes or not (part.role is GLUE or _is_filter(part))]
    output = Output(call.output)
    outcome: Outcome = "unknown"
    outcomes: list[Outcome] = []
    if ran:
        outcome, outcomes = judge(parts, call, output, runners)
    if not understood:
        outcome, outcomes = "failed" if outcome == "failed" and call.exit else "unknown", []
    stashed = _stashed_span(commands)
    changes = _changes(parts, stashed, cwd)
    activity = _activity(main, bool(changes))
    edit_failed = outcome == "failed" and len(main) == 1 and activity == "edit"
    return CallFacts(
        activity=activity,
        outcome=outcome,
        verification=any(part.role.verification and (part.runner or not part.command.writes) for part in main),
        gist=" ; ".join(dict.fromkeys(_gist(part) for part in main or parts)),
        checks=_checks(parts, outcomes, stashed),
        changes=() if edit_failed else changes,
        reads=tuple(join_path(part.command.directory, path) for part in main for path in part.reads),
        failure=read_failure(output, call.exit) if outcome == "failed" else None,
    )


def _is_filter(part: Part) -> bool:
    return part.command.joint == "|" and part.role.displays


def _activity(main: list[Part], changed: bool) -> Activity:
    found = {"edit" if changed and part.command.writes and not part.runner else part.role.activity for part in main}
    if not main and changed:
        return "edit"
    return next((activity for activity in _BY_IMPORTANCE if activity in found), "act")


def _gist(part: Part) -> str:
    command = part.command
    words = command.words[1:]
    if part.runner:
        words = [word for word in words if word.partition("=")[0] not in _VERBOSITY]
    return " ".join(filter(None, (command.program, *words, *command.writes, command.stdin)))


def _stashed_span(commands: list[Command]) -> list[Command]:
    """The commands from `git stash` to `git stash pop`. They see the code as it was, and leave it as it is."""
    stashes = [n for n, command in enumerate(commands) if command.program == "git" and "stash" in command.words[1:2]]
    if len(stashes) < 2 or commands[stashes[-1]].words[2:3] not in (["pop"], ["apply"]):
        return []
    return commands[stashes[0] : stashes[-1] + 1]


def _checks(parts: list[Part], outcomes: list[Outcome], stashed: list[Command]) -> tuple[Check, ...]:
    checks = []
    remaining = iter(outcomes)
    for part in parts:
        if part.runner and part.runner.kind != "tasks":
            outcome = next(remaining, "unknown")
            outcome = "unknown" if any(part.command is command for command in stashed) else outcome
            checks.append(Check(runner=part.runner.name, kind=part.runner.kind, targets=part.targets, outcome=outcome))
    return tuple(checks)


def _changes(parts: list[Part], stashed: list[Command], cwd: str) -> tuple[Change, ...]:
    changes = []
    for index, part in enumerate(parts):
        command = part.command
        if not (part.edits or command.writes) or (stashed and command.program == "git"):
            continue
        late = any(earlier.runner for earlier in parts[:index]) and not any(later.runner for later in parts[index:])
        for written in (*part.edits, *command.writes):
            path = written and join_path(command.directory, written)
            is_report = part.role.verification and written in command.writes
            kind = "scratch" if is_report else file_kind(relative_path(path, cwd))
            changes.append(
                Change(path=path, kind=kind, cosmetic=part.cosmetic, after_checks=late, removed=removes(command))
            )
    return tuple(dict.fromkeys(changes))
