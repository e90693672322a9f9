"""In `on`, sessions, tasks and sub-agents start with the method. So do sub-agents whose parent is under pressure."""

from pua.events import AgentStart, Decision, Prompt, SessionStart
from pua.record.moment import Moment
from pua.rules.messages import Message, message_of


def decide(moment: Moment) -> Decision | None:
    agent, session, event = moment.agent, moment.session, moment.event
    if isinstance(event, AgentStart) and (moment.mode == "on" or session.main.pressure):
        return Message.SUB_AGENT.propose(failures=session.main.worst_streak.failures)
    if moment.mode != "on":
        return None
    asked_for_method = isinstance(event, Prompt) and event.under_method
    is_due = moment.prompt and not moment.prompt.frustrated and (not session.briefed or asked_for_method)
    if moment.starts_task or is_due:
        return Message.INTAKE.propose(task=agent.task, unbriefed=not session.briefed, review_due=session.review_due)
    if isinstance(event, SessionStart) and not session.briefed and not agent.pressure:  # a level comes first
        return Message.BRIEFING.propose()
    return None


def note(decision: Decision, moment: Moment) -> None:
    if message_of(decision) is not Message.SUB_AGENT:
        moment.session.briefed, moment.session.review_due = True, False
