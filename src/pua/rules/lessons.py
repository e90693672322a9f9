"""A breakthrough's lesson is asked for, kept, and offered when its error returns."""

from pua.events import Decision
from pua.rules.moment import Moment
from pua.rules.state import LessonDue, keep_latest

SHORTEST_IDENTITY = 12  # a shorter one, such as "exit code 1", stands for too many errors
MOST_ERRORS = 12
MOST_OFFERS = 50
STEPS_TO_ANSWER = 12


def offer_lesson(moment: Moment) -> Decision | None:
    method, lesson = moment.agent.method, moment.lesson
    for read in moment.calls:
        failure = read.facts.failure
        if failure and read.facts.activity in ("check", "act") and len(failure.identity) >= SHORTEST_IDENTITY:
            method.errors = [*method.errors, moment.digest(failure.identity)][-MOST_ERRORS:]
    if lesson is None or not moment.calls or lesson.id in moment.session.offered_lessons:
        return None
    return Decision(trigger="lesson", message="lesson", facts={"lesson_id": lesson.id}, quotes={"lesson": lesson.text})


def await_lesson(decision: Decision | None, moment: Moment) -> None:
    session, agent = moment.session, moment.agent
    if agent.lesson_due and agent.step > agent.lesson_due.last_step:
        agent.lesson_due = None
    if decision and decision.message == "lesson":
        keep_latest(session.offered_lessons, decision.facts["lesson_id"], MOST_OFFERS)
    if decision and decision.message == "breakthrough" and moment.speaks:  # what nobody asked for is not filed
        session.breakthroughs += 1
        errors = agent.method.errors
        stubborn = {error for error in errors if errors.count(error) > 1} or set(errors[-1:])
        agent.lesson_due = LessonDue(stubborn, decision.facts["failures"], agent.step + STEPS_TO_ANSWER)
