"""Where a task begins and ends."""

from pua.events import AgentStart, Prompt, SessionStart
from pua.record.ledger import Ledger
from pua.record.moment import Moment
from pua.record.state import Diagnosis, Method, Route
from pua.record.stops import may_stop


def begin_task(moment: Moment) -> None:
    agent, session, prompt, event = moment.agent, moment.session, moment.prompt, moment.event
    if isinstance(event, AgentStart):
        agent.task, agent.route = session.main.task, Route(flavor=session.main.route.flavor)
    if isinstance(event, SessionStart) and event.reason != "resume":
        session.briefed = False
    if prompt is None or not isinstance(event, Prompt):
        return
    follows_delivery = agent.delivered and not (prompt.frustrated or prompt.urges or prompt.confirms_fix)
    is_new = prompt.new_task or (event.under_method and not prompt.still_broken)
    moment.starts_task = is_new or not agent.has_task or (follows_delivery and prompt.task != "vague")
    if moment.starts_task:
        agent.task, agent.has_task, agent.delivered = prompt.task, True, False
        agent.route, agent.diagnosis = Route(), Diagnosis()
        session.under_method = event.under_method
    elif prompt.task != "vague" and (agent.task == "vague" or not agent.has_streak):
        agent.task = prompt.task
    session.under_method |= event.under_method


def end_task(moment: Moment, *, held: bool) -> None:
    agent, session = moment.agent, moment.session
    if moment.is_main and not held and _ends_task(moment):
        session.review_due = moment.mode == "on" and Ledger(agent).turn_changed and not moment.markers.review
        agent.delivered, session.under_method = True, False
    if agent.planning.exhausted and moment.reply is None:
        return  # the report that follows is held against the method
    was_under_streak, agent.under_streak = agent.under_streak, agent.has_streak
    if was_under_streak and not agent.under_streak:
        agent.method, agent.diagnosis = Method(), Diagnosis()


def _ends_task(moment: Moment) -> bool:
    """Whether the stop ends the task. An answer or a review does, though it claims nothing."""
    reply = moment.reply
    if reply is None or reply.claims_done or reply.failure_report:
        return reply is not None
    return not (may_stop(moment) or moment.agent.has_streak or moment.agent.turn.stopped_early)
