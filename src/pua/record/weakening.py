"""Noticing that a failing test gained a skip or lost an assertion."""

from pua.record.moment import Moment, Weakening
from pua.record.state import Streak
from pua.signals.facts import Change


def find_weakened_test(moment: Moment) -> None:
    streaks = [streak for streak in moment.agent.streaks if streak.checks and not streak.weakened]
    if not streaks or (moment.session.terms and moment.session.terms.parts) or moment.agent.turn.wants_red:
        return
    from pua.signals.weakening import find_weakening

    for read in moment.calls:
        for change in read.facts.changes:
            streak = next((streak for streak in streaks if _is_its_test(change, streak, moment)), None)
            if streak and (how := find_weakening(read.call, change.path)):
                moment.agent.ledger.skipped_failing_test = how == "skip"
                moment.weakening = Weakening(streak, change.path, how)
                return


def _is_its_test(change: Change, streak: Streak, moment: Moment) -> bool:
    """A test that the agent wrote itself is its own to rework."""
    name = moment.digest.file(change.path)
    is_own = name in moment.agent.ledger.created
    return change.kind == "test" and not is_own and (name in streak.files or not streak.files)
