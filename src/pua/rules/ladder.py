"""The ladder: 2, 3, 4 and 5 failed attempts at one goal bring L1 to L4, and the pass after them a breakthrough.

In `auto` a level speaks only if the agent looks stuck. In `on` every level speaks.
"""

from collections.abc import Iterator

from pua.events import Decision, Step
from pua.record.entries import Edit, only
from pua.record.lessons import await_lesson
from pua.record.moment import Moment, StreakChange
from pua.record.streaks import Streak
from pua.rules.messages import Message, message_of

BREAKTHROUGH_LEVEL = 2
TOP_LEVEL_INTERVAL = 3


def decide(moment: Moment) -> Decision | None:
    if (due := next(_find_due(moment), None)) is None:
        return None
    message, change = due
    streak, quotes = change.streak, change.call.quotes if change.call else {}
    if message is Message.BREAKTHROUGH:
        return message.propose(quotes=quotes, **streak.describe())
    decision = message.propose(level=streak.level, pattern=streak.pattern, quotes=quotes, **streak.describe())
    decision.facts["weighed"] = streak.goal.weighed
    if message is Message.LADDER:
        decision.facts["excuse"] = moment.agent.habits.of_last_attempt if streak.way == "check" else ""
        decision.facts["reminded"] = isinstance(moment.event, Step) and moment.event.reminded
        if (plan := moment.agent.planning.chosen) and (plan.pointed_to_fail or moment.failed_plan_check):
            decision.facts["rank"] = plan.rank  # it then points to the next plan, not to a new pool
    return decision


def note(decision: Decision, moment: Moment) -> None:
    streak = next(_find_due(moment))[1].streak
    if message_of(decision) is Message.BREAKTHROUGH:
        await_lesson(streak, moment)
    elif message_of(decision) is Message.EXPLORING:
        streak.goal.encouraged = True
    else:
        streak.goal.spoken_at = streak.failures
    if "rank" in decision.facts and moment.agent.planning.chosen:
        moment.agent.planning.chosen.pointed_to_fail = True


def _find_due(moment: Moment) -> Iterator[tuple[Message, StreakChange]]:
    """This event's changes, latest first, and then any level that lost an earlier step of this turn."""
    agent = moment.agent
    streaks = agent.streaks if isinstance(moment.event, Step) else []
    waiting = [each for each in streaks if each.attempts[-1].step >= agent.turn.first_step and each.way != "report"]
    for change in reversed([*map(StreakChange, waiting), *moment.streak_changes]):
        if change.solved and _is_breakthrough(change, moment):
            yield Message.BREAKTHROUGH, change
        elif change.streak.goal in agent.goals and (message := _answer_failure(change.streak, moment)):
            yield message, change


def _is_breakthrough(change: StreakChange, moment: Moment) -> bool:
    """An edit that lands at last is none, and nor is a pass of a test that was weakened for it."""
    streak = change.streak
    level = streak.level if moment.mode == "on" else streak.level_at(streak.goal.spoken_at)
    last, edits = streak.runs[-1], only(Edit, moment.agent.record.after(streak.runs[-1]))
    is_earned = not any(edit.weakening for edit in edits)
    if (read := change.call) and last.check and last.check.kind != "test":  # other arguments may ask something else
        is_earned &= (
            moment.digest(read.facts.bare_call) in (run.bare_call for run in streak.runs) or last.check.kind == "build"
        )
    if moment.mode != "on" and last.check and last.check.kind == "run":
        # A script also passes when it is itself rewritten, or stops looking for the fault.
        is_earned &= len({run.code for run in streak.attempts}) > 1 and any(
            edit.kind == "code" and edit.is_fix for edit in edits
        )
    return level >= BREAKTHROUGH_LEVEL and streak.way in ("check", "report") and is_earned


def _answer_failure(streak: Streak, moment: Moment) -> Message | None:
    """Each level speaks once, and L4 again at every third failure."""
    goal, is_on = streak.goal, moment.mode == "on"
    if not (goal.is_stuck or is_on):
        return None
    if streak.pattern == "EXPLORING":
        return Message.EXPLORING if is_on and not goal.encouraged else None
    interval = TOP_LEVEL_INTERVAL if streak.level_at(goal.spoken_at) == 4 else 1
    if not streak.level or streak.failures - goal.spoken_at < interval:
        return None
    return Message.REPORTED if streak.way == "report" else Message.LADDER
