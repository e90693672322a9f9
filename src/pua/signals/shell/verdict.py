"""How a command line went, and each check in it, from the exit code and the output together."""

from itertools import pairwise

from msgspec.structs import replace

from pua.events import Call
from pua.signals import errors
from pua.signals.facts import Outcome
from pua.signals.output import Output
from pua.signals.runners import RunnerTable
from pua.signals.shell.evidence import find_check_outcome, shows_files
from pua.signals.shell.exits import deciders, echoed_exit, exit_failed, is_vouched
from pua.signals.shell.parts import Part
from pua.signals.shell.programs import GLUE

Outcomes = dict[int, Outcome]  # by the index of a part that has a runner


def find_outcomes(parts: list[Part], call: Call, output: Output, runners: RunnerTable) -> tuple[Outcome, Outcomes]:
    if code := echoed_exit(parts, output):
        parts, call = parts[:-1], replace(call, exit=code)
    complained = errors.has_complaint(output, [part.command.program for part in parts])
    failed = exit_failed(parts, call, output)
    outcomes = {n: find_check_outcome(parts, n, call, output, runners) for n, part in enumerate(parts) if part.runner}
    if not outcomes:
        return "failed" if failed or complained else _without_checks(parts, call, output), {}
    if failed and "failed" not in outcomes.values():
        if _found_no_tests(deciders(parts), output, runners):
            return "unknown", outcomes
        _blame(parts, outcomes, output)
    _follow_chains(parts, outcomes, output, runners)
    if not (failed or complained or "failed" in outcomes.values()):
        return "unknown" if "unknown" in outcomes.values() else "ok", outcomes
    if output.has(errors.NEVER_STARTED):
        outcomes = {index: "unknown" if outcome == "failed" else outcome for index, outcome in outcomes.items()}
    return "failed", outcomes


def _without_checks(parts: list[Part], call: Call, output: Output) -> Outcome:
    doers = [index for index, part in enumerate(parts) if not part.role.displays]
    if all(is_vouched(parts, index, call, output) for index in doers):
        return "ok"
    if not shows_files(parts) and output.has(errors.CRASHES):
        return "failed"
    return "unknown" if call.exit is None else "ok"


def _found_no_tests(suspects: list[Part], output: Output, runners: RunnerTable) -> bool:
    """Some runners exit with an error when nothing matches, but no test has failed."""
    testers = [part.runner for part in suspects if part.runner and not part.runner.umbrella]
    return any(output.has(runners.summaries(runner).empty) for runner in testers)


def _blame(parts: list[Part], outcomes: Outcomes, output: Output) -> None:
    """The line failed and no summary says where: blame the last check that may have set the exit code."""
    suspects = deciders(parts)
    alone = all(part.runner or part.role is GLUE for part in suspects)
    checks = [index for index in outcomes if any(parts[index] is part for part in suspects)]
    unproven = [index for index in checks if outcomes[index] != "ok"] or (checks if alone else [])
    if unproven and not errors.names_program(output, [part.command.program for part in parts if not part.runner]):
        outcomes[unproven[-1]] = "failed"


def _follow_chains(parts: list[Part], outcomes: Outcomes, output: Output, runners: RunnerTable) -> None:
    """In `a && b`, b runs only if a passed."""
    chained = [(a, b) for a, b in pairwise(outcomes) if all(p.command.joint == "&&" for p in parts[a + 1 : b + 1])]
    for first, second in reversed(chained):
        if outcomes[first] == "ok" or outcomes[second] == "unknown":
            continue
        if _went_on(parts[first], parts[second], output, runners):
            outcomes[first] = "unknown" if parts[first].dry else "ok"
    stopped = {index for index, outcome in outcomes.items() if outcome == "failed"}
    for first, second in chained:
        if first in stopped:
            outcomes[second] = "unknown"
            stopped.add(second)


def _went_on(first: Part, second: Part, output: Output, runners: RunnerTable) -> bool:
    """The output shows something that only the second check prints, or nothing of the first one's failures."""
    if not first.runner or not second.runner:
        return False
    own, other = runners.summaries(first.runner), runners.summaries(second.runner)
    output = output.without_task_labels()
    if output.has(tuple(line for line in (*other.passed, *other.failed) if line not in (*own.passed, *own.failed))):
        return True
    if own.failed:
        return not output.has(own.failed)
    return any(target and target[-1] in output.text for target in second.targets)
