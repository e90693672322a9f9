"""Tell the user that a failure report was accepted, and which checklist items it leaves open."""

from pua.events import Decision
from pua.record.moment import Moment
from pua.rules.messages import Message


def decide(moment: Moment) -> Decision | None:
    return Message.REPORT_ACCEPTED.propose() if moment.gave_failure_report else None
