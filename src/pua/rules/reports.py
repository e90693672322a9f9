"""Loops with no failing command: the user keeps reporting that the fix did not work."""

from pua.events import Decision
from pua.rules.ladder import celebrate, escalate
from pua.rules.moment import Moment
from pua.rules.state import Attempt, Streak
from pua.rules.streaks import add_attempt, bring_forward

QUIET_PROMPTS = 4  # with no word of the problem for this long, the user has moved on


def count_reports(moment: Moment) -> Decision | None:
    prompt, agent = moment.prompt, moment.agent
    if prompt is None:
        return None
    streak = next((streak for streak in agent.streaks if streak.reported), None)
    if prompt.still_broken:
        # Once per attempted fix: saying it twice about one fix is one failure.
        if not (streak.edited if streak else agent.ledger.changed):
            return None
        streak = streak or Streak(reported=True)
        add_attempt(streak, Attempt(step=agent.step))
        bring_forward(streak, moment)
        return escalate(streak, "reported", {})
    if streak is None:
        return None
    streak.idle += 1
    if prompt.confirms_fix or streak.idle >= QUIET_PROMPTS:
        agent.streaks.remove(streak)
    return celebrate(streak, {}) if prompt.confirms_fix else None
