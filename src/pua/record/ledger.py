"""The record that a claim of "done" is held against: what changed, what passed since, and what still fails."""

from pathlib import PurePath

from pua.events import JobEnd
from pua.record.coverage import identify, identify_failure, settles
from pua.record.moment import Moment
from pua.record.state import Agent, CheckId, FailedCheck, Hash, Ledger, OpenFailure, Turn, keep_latest
from pua.signals.facts import INLINE, Change, Check
from pua.signals.reading import ReadCall

MOST_OPEN_FAILURES = 12
MOST_JOBS = 8
MOST_FILES = 40
SOURCE_FOLDERS = frozenset(("src", "lib", "app", "pkg", "internal", "cmd", "packages", "crates", "Sources"))
# Linting these says nothing about a change to the program, unless they are what changed.
SUPPORT_SUFFIXES = (".md", ".rst", ".txt", ".sh", ".yml", ".yaml", ".json", ".toml", ".css")


def keep_ledger(moment: Moment) -> None:
    if prompt := moment.prompt:
        if prompt.new_task:
            moment.agent.ledger = Ledger()
        for failure in moment.agent.ledger.failing:
            failure.this_turn &= not moment.agent.turn.stopped
    for read in moment.calls:
        _enter_call(read, moment)
    if isinstance(event := moment.event, JobEnd):
        for check in moment.agent.ledger.jobs.pop(moment.digest(event.call_id), []):
            if event.exit == 0:
                _enter_pass(check, moment)
            elif event.exit is not None and check.kind != "run":
                _enter_failure(FailedCheck(check), moment)


def _answerable(moment: Moment) -> list[Agent]:
    """What a sub-agent changes and checks counts for the agent that sent it, too."""
    return [moment.agent] if moment.is_main else [moment.agent, moment.session.main]


def _enter_call(read: ReadCall, moment: Moment) -> None:
    facts, jobs = read.facts, moment.agent.ledger.jobs
    _enter_configuration(read, moment.agent.turn)
    moment.agent.ledger.skipped_failing_test &= all(change.kind != "test" for change in facts.changes)
    changes = [change for change in facts.changes if _may_change_behaviour(change, read, moment)]
    _enter_changes(changes, moment)
    if read.decided_by_exit:
        jobs[moment.digest(read.call.id)] = [identify(check, moment) for check in read.decided_by_exit]
        if len(jobs) > MOST_JOBS:
            del jobs[next(iter(jobs))]
    for check in facts.checks:
        for agent in _answerable(moment):
            agent.ledger.ran_tests |= check.kind == "test" or (check.kind == "run" and check.targets != (INLINE,))
        if check.outcome == "ok":
            _enter_pass(identify(check, moment), moment, is_evidence=_bears_on_changes(check, moment))
        elif check.outcome == "failed" and moment.agent.turn.wants_red:
            moment.agent.ledger.unchecked = False
        elif check.outcome == "failed" and check.kind != "run" and (failure := facts.failure):
            slight = check.kind == "lint" or (check.kind == "test" and not failure.cases and not failure.count)
            _enter_failure(identify_failure(check, failure, moment), moment, slight=slight)
    _enter_changes([change for change in changes if change.after_checks], moment)


def _enter_configuration(read: ReadCall, turn: Turn) -> None:
    turn.configured_last &= read.call.tool in ("read", "edit", "write")
    if any(change.kind == "config" for change in read.facts.changes):
        turn.configured = True
        turn.configured_last |= read.call.tool != "shell"


def _may_change_behaviour(change: Change, read: ReadCall, moment: Moment) -> bool:
    if change.kind not in ("code", "test") or change.cosmetic:
        return False
    ledger, path = moment.agent.ledger, PurePath(change.path)
    created = ledger.created
    if change.reverted:
        ledger.unchecked_files.discard(moment.digest(path.name))
        ledger.unchecked &= bool(ledger.unchecked_files)
        return False
    if change.removed:  # mostly tidying up: the agent's own scripts, and output folders
        name = moment.digest(path.name)
        if name in created:
            ledger.failing = [each for each in ledger.failing if not _runs_file(each, name)]
        is_loose_test = change.kind == "test" and len(path.parts) == 1
        return name not in created and not is_loose_test and bool(path.suffix or SOURCE_FOLDERS & set(path.parts))
    if read.call.tool == "write" or ">" in read.call.command:
        keep_latest(created, moment.digest(path.name), MOST_FILES)
    return True


def _runs_file(failure: OpenFailure, name: Hash) -> bool:
    return any(name in target for target in failure.failed.check.targets)


def _enter_changes(changes: list[Change], moment: Moment) -> None:
    for agent in _answerable(moment) if changes else ():
        ledger = agent.ledger
        ledger.changed = ledger.unchecked = ledger.untested = agent.turn.changed = True
        if len(ledger.unchecked_files) < MOST_FILES:
            ledger.unchecked_files |= {moment.digest.file(change.path) for change in changes}
        ledger.changed_support_files |= any(change.path.endswith(SUPPORT_SUFFIXES) for change in changes)
        ledger.tests_changed_while_failing |= bool(ledger.failing) and any(each.kind == "test" for each in changes)
        ledger.jobs.clear()  # they are checking the old code
        agent.turn.wants_red &= all(change.kind == "test" or not change.path.count("/") for change in changes)


def _bears_on_changes(check: Check, moment: Moment) -> bool:
    is_support = [target[-1].endswith(SUPPORT_SUFFIXES) for target in check.targets if target]
    return check.kind != "lint" or not is_support or not all(is_support) or moment.agent.ledger.changed_support_files


def _enter_pass(check: CheckId, moment: Moment, *, is_evidence: bool = True) -> None:
    moment.passed.append(check)
    exercised = check.kind in ("test", "run")
    for agent in _answerable(moment):
        ledger = agent.ledger
        if is_evidence:
            ledger.unchecked, ledger.unchecked_files = False, set()
        ledger.untested &= not exercised
        ledger.failing = [
            failure
            for failure in ledger.failing
            if not (settles(check, failure.failed, moment) or (failure.slight and exercised))
        ]


def _enter_failure(failed: FailedCheck, moment: Moment, *, slight: bool = False) -> None:
    for agent in _answerable(moment):
        ledger = agent.ledger
        replaced = [failure for failure in ledger.failing if settles(failed.check, failure.failed, moment)]
        old_cases = {case for failure in replaced if failure.was_there_before for case in failure.failed.cases}
        nothing_new = bool(failed.cases) and old_cases.issuperset(failed.cases)
        if nothing_new:  # the change broke nothing, and the stop gate weighs what still fails
            ledger.unchecked = ledger.untested = False
        others = [failure for failure in ledger.failing if failure not in replaced]
        failure = OpenFailure(failed, nothing_new or not ledger.changed, slight=slight)
        ledger.failing = [*others, failure][-MOST_OPEN_FAILURES:]
