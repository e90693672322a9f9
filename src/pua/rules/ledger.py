"""The record that a claim of "done" is held against: what changed, what passed since, and what still fails."""

from pua.events import JobEnd
from pua.rules.coverage import covers, identify
from pua.rules.moment import Moment
from pua.rules.state import CheckId, Hash, Ledger, OpenFailure
from pua.signals.facts import Change
from pua.signals.reading import ReadCall

MOST_OPEN_FAILURES = 12
MOST_CASES = 30
MOST_JOBS = 8


def keep_ledger(moment: Moment) -> None:
    if moment.prompt and moment.prompt.new_task:
        moment.agent.ledger = Ledger()
    for read in moment.calls:
        _enter_call(read, moment)
    if isinstance(event := moment.event, JobEnd):
        for check in moment.agent.ledger.jobs.pop(moment.digest(event.call_id), []):
            if event.exit == 0:
                _enter_pass(check, moment)
            elif event.exit is not None:
                _enter_failure(check, frozenset(), moment)


def _enter_call(read: ReadCall, moment: Moment) -> None:
    facts, ledger = read.facts, moment.agent.ledger
    changes = [change for change in facts.changes if _changes_behaviour(change)]
    if changes:
        ledger.changed = ledger.unchecked = moment.agent.turn.changed = True
    if read.call.background and facts.checks and len(ledger.jobs) < MOST_JOBS:
        ledger.jobs[moment.digest(read.call.id)] = [identify(check, moment) for check in facts.checks]
    for check in facts.checks:
        if check.outcome == "ok":
            _enter_pass(identify(check, moment), moment)
        elif check.outcome == "failed" and facts.failure:
            cases = frozenset(map(moment.digest, sorted(facts.failure.cases)[:MOST_CASES]))
            _enter_failure(identify(check, moment), cases, moment)
    if any(change.after_checks for change in changes):
        ledger.unchecked = True


def _changes_behaviour(change: Change) -> bool:
    return change.kind in ("code", "test") and not change.cosmetic


def _enter_pass(check: CheckId, moment: Moment) -> None:
    # A check that a sub-agent ran is evidence for the agent that sent it, too.
    for ledger in (moment.agent.ledger, moment.session.main.ledger):
        ledger.unchecked = False
        ledger.failing = [failure for failure in ledger.failing if not covers(check, failure.check, moment)]


def _enter_failure(check: CheckId, cases: frozenset[Hash], moment: Moment) -> None:
    ledger = moment.agent.ledger
    others = [failure for failure in ledger.failing if not covers(check, failure.check, moment)]
    ledger.failing = [*others, OpenFailure(check, cases, not ledger.changed)][-MOST_OPEN_FAILURES:]
