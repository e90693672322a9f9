"""The `on` mode: a briefing, questions at intake, the confidence gate at delivery, and a review after it."""

from pua.events import AgentStart, Decision, Prompt, SessionStart
from pua.rules.moment import Moment
from pua.rules.state import Diagnosis, Method, Route
from pua.rules.stop_gate import may_stop, open_failures


def begin_task(moment: Moment) -> None:
    """Runs before the rules, so that they see the new task."""
    agent, session, prompt, event = moment.agent, moment.session, moment.prompt, moment.event
    if prompt is None or not isinstance(event, Prompt):
        return
    follows_delivery = agent.delivered and not (prompt.frustrated or prompt.urges or prompt.confirms_fix)
    is_new = prompt.new_task or (event.under_method and not prompt.still_broken)
    moment.starts_task = is_new or not agent.has_task or (follows_delivery and prompt.task != "vague")
    if moment.starts_task:
        agent.task, agent.has_task, agent.delivered = prompt.task, True, False
        agent.route, agent.diagnosis = Route(), Diagnosis()
        session.under_method = event.under_method
    elif prompt.task != "vague" and (agent.task == "vague" or not agent.streaks):
        agent.task = prompt.task
    session.under_method |= event.under_method


def brief(moment: Moment) -> Decision | None:
    agent, session, event = moment.agent, moment.session, moment.event
    if isinstance(event, AgentStart):
        agent.task, agent.route = session.main.task, Route(flavor=session.main.route.flavor)
        if moment.mode == "on" or session.main.pressure:
            facts = {"failures": session.main.worst_streak.failures}
            return Decision(trigger="briefing", message="sub_agent", facts=facts)
    if isinstance(event, SessionStart) and event.reason != "resume":
        session.briefed = False
    if moment.mode != "on":
        return None
    is_due = moment.prompt and not moment.prompt.frustrated and (not session.briefed or _asked_for_method(moment))
    if moment.starts_task or is_due:
        facts = {"unbriefed": not session.briefed, "review_due": session.review_due}
        return Decision(trigger="briefing", message="intake", facts={"task": agent.task, **facts})
    if isinstance(event, SessionStart) and not session.briefed and not agent.pressure:  # a level comes first
        return Decision(trigger="briefing", message="briefing")
    return None


def gate_delivery(moment: Moment) -> Decision | None:
    """A delivery passes if it has been through the gate and the record agrees, or says where it does not."""
    agent, reply = moment.agent, moment.reply
    if moment.mode != "on" or agent is not moment.session.main or reply is None or may_stop(moment):
        return None
    if not (reply.claims_done and agent.turn.changed):
        return None
    risks = _find_risks(moment)
    if moment.markers.gate and (not risks or reply.discloses_gap or reply.discloses_failure):
        return None
    return Decision(trigger="gate", message="confidence", hold=True, facts={"risks": risks})


def conclude(decision: Decision | None, moment: Moment) -> None:
    """Runs last, when it is known what was said."""
    agent, session = moment.agent, moment.session
    if decision and decision.message in ("briefing", "intake"):
        session.briefed, session.review_due = True, False
    accepted = moment.reply is not None and not (decision and decision.hold) and agent is session.main
    if accepted and _ends_task(moment):
        session.review_due = moment.mode == "on" and agent.turn.changed and not moment.markers.review
        agent.delivered, session.under_method = True, False
    if agent.planning.exhausted and moment.reply is None:
        return  # the report that follows is held against the method
    if agent.under_streak and not agent.streaks:
        agent.method, agent.diagnosis = Method(), Diagnosis()
    agent.under_streak = bool(agent.streaks)


def _ends_task(moment: Moment) -> bool:
    """An answer or a review ends its task too, though it claims nothing."""
    reply = moment.reply
    if reply is None or reply.claims_done or reply.failure_report:
        return reply is not None
    return not (may_stop(moment) or moment.agent.streaks or moment.agent.turn.stopped_early)


def _asked_for_method(moment: Moment) -> bool:
    return isinstance(moment.event, Prompt) and moment.event.under_method


def _find_risks(moment: Moment) -> list[str]:
    ledger = moment.agent.ledger
    checkable = not (moment.session.checks_waived or moment.agent.turn.check_refused)
    risks = {
        "unchecked": checkable and ledger.unchecked,
        "untested": checkable and ledger.untested and not ledger.unchecked,
        "failing": bool(open_failures(moment)),
        "tests_changed": ledger.tests_changed_while_failing,
        "running": bool(ledger.jobs),
    }
    return [risk for risk, is_open in risks.items() if is_open]
