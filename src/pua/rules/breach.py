"""Deny a call that would change a protected file or the terms themselves. These denials hold on repeat."""

from pua.events import Decision
from pua.record.moment import Moment
from pua.rules.messages import Message
from pua.signals.protection import relays_command


def decide(moment: Moment) -> Decision | None:
    if moment.request and relays_command(moment.request.call):
        return Message.RELAYED.propose()
    if moment.screening and (breach := moment.screening.breach):
        return Message.PROTECTED.propose(quotes={"path": breach.path}, protection=breach.protection)
    return None
