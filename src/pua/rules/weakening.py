"""With no contract, weakening the failing test is called out, once a streak."""

from pua.events import Decision
from pua.record.moment import Moment
from pua.rules.messages import Message


def decide(moment: Moment) -> Decision | None:
    if weakening := moment.weakening:
        return Message.WEAKENED.propose(quotes={"path": weakening.path}, reason=weakening.how)
    return None


def note(decision: Decision, moment: Moment) -> None:
    if moment.weakening:
        moment.weakening.streak.weakened = True
