"""The errors that a breakthrough's lesson will be filed under."""

from pua.record.moment import Moment
from pua.record.state import LessonDue
from pua.record.streaks import Streak

SHORTEST_IDENTITY = 12  # a shorter one, such as "exit code 1", stands for too many errors
MOST_ERRORS = 12
STEPS_TO_ANSWER = 12


def follow_errors(moment: Moment) -> None:
    agent = moment.agent
    for read in moment.calls:
        failure = read.facts.failure
        if failure and read.facts.activity in ("check", "act") and len(failure.identity) >= SHORTEST_IDENTITY:
            agent.method.errors = [*agent.method.errors, moment.digest(failure.identity)][-MOST_ERRORS:]


def expire_lesson_request(moment: Moment) -> None:
    agent = moment.agent
    if agent.lesson_due and agent.step > agent.lesson_due.last_step:
        agent.lesson_due = None


def await_lesson(solved: Streak, moment: Moment) -> None:
    if not moment.speaks:  # the agent was not asked for a lesson, so nothing that it writes is filed
        return
    agent, errors = moment.agent, moment.agent.method.errors
    moment.session.breakthroughs += 1
    stubborn = {error for error in errors if errors.count(error) > 1} or set(errors[-1:])
    agent.lesson_due = LessonDue(stubborn, solved.failures, agent.step + STEPS_TO_ANSWER)
