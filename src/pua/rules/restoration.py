"""A level that the agent was told of comes back after compaction, and at the first prompt after a resume."""

from pua.events import Decision
from pua.record.moment import Moment
from pua.rules.messages import Message, Trigger


def decide(moment: Moment) -> Decision | None:
    streak = moment.agent.worst_streak
    if not (moment.level_returns and streak.goal.spoken_at) or Trigger.FAILURES.key in moment.settings.disabled:
        return None
    return Message.RESTORED.propose(level=streak.level, pattern=streak.pattern, **streak.describe())
