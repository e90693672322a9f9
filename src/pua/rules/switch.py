"""Answer the agent's three answers about a suggested flavor."""

from pua.events import Decision
from pua.record.moment import Moment
from pua.rules.messages import Message


def decide(moment: Moment) -> Decision | None:
    if moment.switch == "made":
        return Message.SWITCHED.propose()
    return Message.NOT_SWITCHED.propose(unfinished=moment.switch == "too_early") if moment.switch else None
