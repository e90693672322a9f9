"""While SPINNING, running the failed command again with nothing changed is denied once."""

from pua.events import Decision
from pua.record.moment import Moment
from pua.record.state import Streak
from pua.record.streaks import describe_streak
from pua.rules.messages import Message


def decide(moment: Moment) -> Decision | None:
    if not (moment.request and (streak := _find_repeated(moment))):
        return None
    quotes = {"command": moment.request.call.command}
    return Message.RERUN.propose(level=streak.level, pattern=streak.pattern, quotes=quotes, **describe_streak(streak))


def note(decision: Decision, moment: Moment) -> None:
    if streak := _find_repeated(moment):
        streak.denied = True


def _find_repeated(moment: Moment) -> Streak | None:
    request = moment.request
    if request is None or not request.call.command or request.facts.changes:
        return None
    command = moment.digest(request.call.command.strip())
    for streak in moment.agent.streaks:
        unchanged = not (streak.changed or streak.waited or streak.change_pending)
        if streak.pattern == "SPINNING" and unchanged and not streak.denied and streak.attempts[-1].command == command:
            return streak
    return None
