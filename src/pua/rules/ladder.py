"""The ladder: 2, 3, 4 and 5 failed attempts at one goal bring L1 to L4, and the pass after them a breakthrough."""

from collections.abc import Iterator

from pua.events import Decision, Step
from pua.record.attempts import is_stuck
from pua.record.lessons import await_lesson
from pua.record.moment import Moment, StreakChange
from pua.record.state import Streak
from pua.record.streaks import describe_streak
from pua.rules.messages import Message, message_of

BREAKTHROUGH_FAILURES = 3
TOP_LEVEL_INTERVAL = 3


def decide(moment: Moment) -> Decision | None:
    if (due := next(_find_due(moment), None)) is None:
        return None
    message, change = due
    streak, quotes = change.streak, change.call.quotes if change.call else {}
    if message is Message.BREAKTHROUGH:
        return message.propose(quotes=quotes, **describe_streak(streak))
    decision = message.propose(level=streak.level, pattern=streak.pattern, quotes=quotes, **describe_streak(streak))
    if message is Message.LADDER:
        decision.facts["excuse"] = moment.agent.habits.of_last_attempt
        decision.facts["reminded"] = isinstance(moment.event, Step) and moment.event.reminded
        if (plan := moment.agent.planning.chosen) and (plan.pointed_to_fail or moment.failed_plan_check):
            decision.facts["rank"] = plan.rank  # it then points to the next plan, not to a new pool
    return decision


def note(decision: Decision, moment: Moment) -> None:
    streak = next(_find_due(moment))[1].streak
    if message_of(decision) is Message.BREAKTHROUGH:
        await_lesson(streak, moment)
    elif message_of(decision) is Message.EXPLORING:
        streak.encouraged = True
    else:
        streak.spoken_at = streak.failures
    if "rank" in decision.facts and moment.agent.planning.chosen:
        moment.agent.planning.chosen.pointed_to_fail = True


def _find_due(moment: Moment) -> Iterator[tuple[Message, StreakChange]]:
    """This event's changes, latest first, and then any level that lost an earlier step of this turn."""
    streaks = moment.agent.streaks if isinstance(moment.event, Step) else []
    waiting = [each for each in streaks if each.attempts[-1].step >= moment.agent.turn.first_step]
    unsaid = [StreakChange(each) for each in waiting if not each.reported and each.spoken_at < each.failures]
    for change in reversed(unsaid + moment.streak_changes):
        if change.solved and change.streak.failures >= BREAKTHROUGH_FAILURES:
            yield Message.BREAKTHROUGH, change
        elif not change.solved and (message := _answer_failure(change.streak)):
            yield message, change


def _answer_failure(streak: Streak) -> Message | None:
    """Each level speaks once, and L4 again at every third failure."""
    if streak.pattern == "EXPLORING":
        return None if streak.encouraged else Message.EXPLORING
    if not is_stuck(streak) or (streak.spoken_at > 4 and streak.failures - streak.spoken_at < TOP_LEVEL_INTERVAL):
        return None
    return Message.REPORTED if streak.reported else Message.LADDER
