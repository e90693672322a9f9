"""Ask the user for a rating after a delivery in a session where pua spoke. `pua.feedback` keeps that rare."""

from pua.events import Decision, Stop
from pua.record.moment import Moment
from pua.rules.messages import Message


def add_notices(moment: Moment) -> list[Decision]:
    is_attended = isinstance(moment.event, Stop) and moment.event.attended
    return [Message.SURVEY.propose()] if moment.first_delivery and is_attended and moment.session.interventions else []
