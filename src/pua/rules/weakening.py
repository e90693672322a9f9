"""With no contract, skipping the failing test or taking its assertion out is called out, once a streak."""

from pua.events import Decision
from pua.record.moment import Moment
from pua.rules.messages import Message
from pua.signals.files import shorten_path


def decide(moment: Moment) -> Decision | None:
    terms, goals = moment.session.terms, moment.agent.goals
    if not moment.weakened or (terms and terms.parts) or not goals or goals[-1].weakened:
        return None
    path, how = moment.weakened
    return (
        Message.WEAKENED.propose(quotes={"path": shorten_path(path)}, reason=how)
        if how in ("skip", "assertion")
        else None
    )


def note(decision: Decision, moment: Moment) -> None:
    moment.agent.goals[-1].weakened = True
