"""While SPINNING, running the failed command again with nothing changed is denied once."""

from pua.events import Decision
from pua.record.moment import Moment
from pua.record.streaks import Streak
from pua.rules.messages import Message


def decide(moment: Moment) -> Decision | None:
    if not (moment.request and (streak := _find_repeated(moment))):
        return None
    quotes = {"command": moment.request.quotes["command"]}
    return Message.RERUN.propose(level=streak.level, pattern=streak.pattern, quotes=quotes, **streak.describe())


def note(decision: Decision, moment: Moment) -> None:
    if streak := _find_repeated(moment):
        streak.goal.denied = True


def _find_repeated(moment: Moment) -> Streak | None:
    """Any later entry lets it run: a change, another command, or a word from the user or from pua."""
    request, agent = moment.request, moment.agent
    if request is None or not request.call.command or request.facts.changes or request.facts.pauses:
        return None
    command = moment.digest(request.call.command.strip())
    for streak in agent.streaks:
        last = streak.runs[-1]
        is_same = last.command == command and last.waits == agent.record.waits and not agent.change_pending
        if streak.pattern == "SPINNING" and is_same and not (streak.goal.denied or agent.record.after(last)):
            return streak
    return None
