"""While SPINNING, running the failed command again with nothing changed is denied once."""

from pua.events import Decision
from pua.rules.ladder import streak_facts
from pua.rules.moment import Moment


def deny_rerun(moment: Moment) -> Decision | None:
    request = moment.request
    if request is None or not request.call.command or request.facts.changes:
        return None
    command = moment.digest(request.call.command.strip())
    for streak in moment.agent.streaks:
        unchanged = not (streak.changed or streak.waited or streak.change_pending)
        if streak.pattern == "SPINNING" and unchanged and not streak.denied and streak.attempts[-1].command == command:
            streak.denied = True
            return Decision(
                trigger="rerun",
                message="rerun",
                level=streak.level,
                pattern=streak.pattern,
                hold=True,
                facts=streak_facts(streak),
                quotes={"command": request.call.command},
            )
    return None


def note_pending_change(moment: Moment) -> None:
    """An edit and the rerun often share a step, whose results arrive only after both were asked for."""
    if moment.request and (moment.request.facts.changes or moment.request.facts.activity in ("act", "edit", "wait")):
        command = moment.digest(moment.request.call.command.strip())
        for streak in moment.agent.streaks:
            streak.change_pending |= streak.attempts[-1].command != command
