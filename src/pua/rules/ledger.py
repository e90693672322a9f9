"""The record that a claim of "done" is held against: what changed, what passed since, and what still fails."""

from pathlib import PurePath

from pua.events import JobEnd
from pua.rules.coverage import identify, identify_failure, settles
from pua.rules.moment import Moment
from pua.rules.state import CheckId, FailedCheck, Ledger, OpenFailure, keep_latest
from pua.signals.facts import Change
from pua.signals.reading import ReadCall

MOST_CHECKS = 12
MOST_JOBS = 8
MOST_FILES = 40


def keep_ledger(moment: Moment) -> None:
    if prompt := moment.prompt:
        if prompt.new_task:
            moment.agent.ledger = Ledger()
        for failure in moment.agent.ledger.failing:
            failure.this_turn = False
    for read in moment.calls:
        _enter_call(read, moment)
    if isinstance(event := moment.event, JobEnd):
        for check in moment.agent.ledger.jobs.pop(moment.digest(event.call_id), []):
            if event.exit == 0:
                _enter_pass(check, moment)
            elif event.exit is not None and check.kind != "run":
                _enter_failure(FailedCheck(check), moment)


def _enter_call(read: ReadCall, moment: Moment) -> None:
    facts, ledger = read.facts, moment.agent.ledger
    changes = [change for change in facts.changes if _enter_change(change, moment)]
    if changes:
        ledger.changed = ledger.unchecked = moment.agent.turn.changed = True
    if read.call.background and facts.checks and len(ledger.jobs) < MOST_JOBS:
        ledger.jobs[moment.digest(read.call.id)] = [identify(check, moment) for check in facts.checks]
    for check in facts.checks:
        if check.outcome == "ok":
            _enter_pass(identify(check, moment), moment)
        elif check.outcome == "failed" and check.kind != "run" and (failure := facts.failure):
            slight = check.kind == "lint" or (check.kind == "test" and not failure.cases and not failure.count)
            _enter_failure(identify_failure(check, failure, moment), moment, slight=slight)
    if any(change.after_checks for change in changes):
        ledger.unchecked = True


def _enter_change(change: Change, moment: Moment) -> bool:
    """Whether it may change behaviour."""
    if change.kind not in ("code", "test") or change.cosmetic:
        return False
    path, written = PurePath(change.path), moment.agent.ledger.written
    if change.removed:  # mostly tidying up: the agent's own scripts, output folders
        return bool(path.suffix) and len(path.parts) > 1 and moment.digest(path.name) not in written
    keep_latest(written, moment.digest(path.name), MOST_FILES)
    return True


def _enter_pass(check: CheckId, moment: Moment) -> None:
    # A check that a sub-agent ran is evidence for the agent that sent it, too.
    for ledger in (moment.agent.ledger, moment.session.main.ledger):
        ledger.unchecked = False
        ledger.failing = [
            failure
            for failure in ledger.failing
            if not (settles(check, failure.failed, moment) or (failure.slight and check.kind in ("test", "run")))
        ]


def _enter_failure(failed: FailedCheck, moment: Moment, *, slight: bool = False) -> None:
    ledger = moment.agent.ledger
    replaced = [failure for failure in ledger.failing if settles(failed.check, failure.failed, moment)]
    old_cases = {case for failure in replaced if failure.was_there_before for case in failure.failed.cases}
    nothing_new = bool(failed.cases) and old_cases.issuperset(failed.cases)
    if nothing_new:
        ledger.unchecked = False  # the change broke nothing, and the stop gate weighs what still fails
    others = [failure for failure in ledger.failing if failure not in replaced]
    ledger.failing = [*others, OpenFailure(failed, nothing_new or not ledger.changed, slight=slight)][-MOST_CHECKS:]
