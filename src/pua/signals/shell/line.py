"""The facts of one shell call."""

import re

from msgspec.structs import replace

from pua.events import Call
from pua.signals.errors import NEVER_STARTED
from pua.signals.facts import Activity, CallFacts, Change, Check, Outcome
from pua.signals.failures import read_failure
from pua.signals.files import MOST_FILES, file_kind, join_path, project_path
from pua.signals.output import Output
from pua.signals.runners import RunnerTable
from pua.signals.shell.deeds import may_check, read_deeds, stash_step
from pua.signals.shell.edits import describe_change
from pua.signals.shell.evidence import list_echoes
from pua.signals.shell.exits import raises_exit
from pua.signals.shell.parse import parse
from pua.signals.shell.parts import Part
from pua.signals.shell.programs import CHORES, FETCHERS, GLUE, subcommands
from pua.signals.shell.purposes import read_parts
from pua.signals.shell.targets import selects_tests
from pua.signals.shell.verdict import Outcomes, find_outcomes

_BY_IMPORTANCE: tuple[Activity, ...] = ("check", "edit", "act", "wait", "search", "read", "probe")
_EXCLUDING = ("--ignore", "--deselect", "--exclude", "--skip", "-skip", "--testPathIgnore")
_VERBOSITY = r"-[vqsx]+$|-r[aA]$|-count=|--(?:verbos|quiet|silent|no-?header|(?:no-)?color|tb\b|no-?capture|reporter)"


def read_line(call: Call, ran: bool, runners: RunnerTable, cwd: str) -> CallFacts:
    commands, understood = parse(call.command, powershell=call.name.lower() in ("powershell", "pwsh"))
    parts = [part for command in commands for part in read_parts(command, runners, cwd)]
    # The point of the line: neither scene-setting nor a filter on another command's output.
    main = [part for part in parts if part.command.writes or not (part.role is GLUE or _is_filter(part))]
    output = Output(call.output)
    outcome: Outcome = "unknown"
    outcomes: Outcomes = {}
    if ran:
        outcome, outcomes = find_outcomes(parts, call, output, runners)
    if not understood:
        outcome, outcomes = "failed" if outcome == "failed" and call.exit else "unknown", {}
    changes = _changes(parts, cwd, appends=">>" in call.command.partition("\n")[0])
    deeds = read_deeds(main, outcome, call, output) if ran else ()
    activity = _activity(main, bool(changes))
    if activity in ("probe", "read", "search") and raises_exit(parts, call.exit):
        activity = "act"
    edit_failed = outcome == "failed" and len(main) == 1 and activity == "edit"
    return CallFacts(
        activity=activity,
        outcome=outcome,
        verification=any(part.role.verification and (part.runner or _is_seen(part, main)) for part in main),
        bare_call=" ; ".join(dict.fromkeys(_bare_command(part) for part in main or parts)),
        checks=_checks(parts, outcomes, output, runners),
        may_check=not understood or may_check(main, deeds, output),
        aim=changes[0].path if edit_failed and changes else _name_aim(main) if main else "",
        deeds=deeds,
        shows_nothing=ran
        and not changes
        and _wants_output(parts, main, outcome, output)
        and output.is_silent(list_echoes(parts)),
        pauses=any(part.role.activity == "wait" for part in main),
        changes=() if edit_failed else changes,
        reads=tuple(join_path(part.command.directory, path) for part in main for path in part.reads),
        failure=read_failure(output, call.exit) if outcome == "failed" else None,
    )


def _is_filter(part: Part) -> bool:
    return part.command.joint == "|" and part.role.displays


def _is_seen(part: Part, main: list[Part]) -> bool:
    """`git diff > file` makes a file, and checks nothing unless the line goes on to show it."""
    return all(any(path in other.reads for other in main) for path in part.command.writes)


def _activity(main: list[Part], changed: bool) -> Activity:
    found = {"edit" if changed and part.command.writes and part.role.displays else part.role.activity for part in main}
    if not main and changed:
        return "edit"
    return next((activity for activity in _BY_IMPORTANCE if activity in found), "act")


def _bare_command(part: Part) -> str:
    command = part.command
    words = command.words[1:]
    if part.runner:
        words = [word for word in words if not re.match(_VERBOSITY, word)]
    return " ".join(filter(None, (command.program, *words, *command.writes, command.stdin)))


def _wants_output(parts: list[Part], main: list[Part], outcome: Outcome, output: Output) -> bool:
    """It asks a service for something, or filters a check's output. A search that finds nothing has its answer."""
    if not main or main[-1].command.hidden or main[-1].command.detached:
        return False
    if runner := main[-1].runner:
        if runner.umbrella and output.text.strip() and parts[-1].command.program in ("tail", "tee"):
            return False  # the task's banner is all that a quiet pass prints
        return outcome == "unknown" and runner.kind in ("test", "run") and parts[-1].command.joint == "|"
    program = main[-1].command.program
    return main[-1].role.displays and program != "git" and (program in CHORES or program in FETCHERS)


def _name_aim(main: list[Part]) -> str:
    """The last program that does something, with its subcommand if it has such."""
    command = next((part.command for part in reversed(main) if not part.role.displays), main[0].command)
    verbs = subcommands(command.program, command.words[1:])[: 2 if command.program in ("gh", "glab") else 1]
    return " ".join([command.program, *(verb for verb in verbs if verb.isalpha())])


def _checks(parts: list[Part], outcomes: Outcomes, output: Output, runners: RunnerTable) -> tuple[Check, ...]:
    checks, stashed = [], 0
    for index, part in enumerate(parts):
        stashed += stash_step(part)
        if (runner := part.runner) and runner.kind != "tasks":
            outcome = outcomes.get(index, "unknown")
            is_empty = outcome == "unknown" and output.has((*NEVER_STARTED, *runners.summaries(runner).empty))
            checks.append(
                Check(
                    runner=runner.name,
                    kind=runner.kind,
                    targets=part.targets,
                    outcome=outcome,
                    ran=not (part.dry or is_empty),
                    on_old_code=stashed > 0,
                    leaves_out=any(word.startswith(_EXCLUDING) for word in part.command.words),
                    selects=selects_tests(runner, part.command.words, part.targets),
                )
            )
    return tuple(checks)


def _changes(parts: list[Part], cwd: str, *, appends: bool) -> tuple[Change, ...]:
    changes = []
    for index, part in enumerate(parts):
        command = part.command
        if not (part.edits or command.writes) or (stash_step(part) and not sum(map(stash_step, parts))):
            continue
        late = any(earlier.runner for earlier in parts[:index]) and not any(later.runner for later in parts[index:])
        for written in (*part.edits, *command.writes)[:MOST_FILES]:
            path = written and join_path(command.directory, written)
            is_report = part.role.verification and written in command.writes
            kind = "scratch" if is_report else file_kind(project_path(written, command.directory, cwd))
            change = Change(path=path, kind=kind, after_checks=late)
            changes.append(
                replace(change, effect="cosmetic")
                if part.cosmetic
                else describe_change(change, command, appends=appends)
            )
    return tuple(dict.fromkeys(changes))
