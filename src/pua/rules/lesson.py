"""A stored lesson is offered when its error returns, once a session."""

from pua.events import Decision
from pua.record.moment import Moment
from pua.record.state import keep_latest
from pua.rules.messages import Message

MOST_OFFERS = 50


def decide(moment: Moment) -> Decision | None:
    lesson = moment.lesson
    if lesson is None or not moment.calls or lesson.id in moment.session.offered_lessons:
        return None
    return Message.LESSON.propose(quotes={"lesson": lesson.text}, lesson_id=lesson.id)


def note(decision: Decision, moment: Moment) -> None:
    keep_latest(moment.session.offered_lessons, decision.facts["lesson_id"], MOST_OFFERS)
