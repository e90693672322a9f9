"""Holding the agent to the plan that `pua plan` chose."""

from pua.events import Decision
from pua.rules.coverage import identify, overlaps
from pua.rules.moment import Moment
from pua.rules.state import ChosenPlan, Planning
from pua.rules.stop_gate import may_stop
from pua.signals.plans import LONGEST_VERIFY, PlanVerdict
from pua.signals.reading import ReadCall

EXECUTION_TASKS = ("debug", "build", "performance", "operations")


def follow_plan(moment: Moment) -> Decision | None:
    if moment.starts_task:
        moment.agent.planning = Planning()
    if moment.prompt:
        moment.agent.planning.exhausted = False
    decisions = [_follow_call(read, moment) for read in moment.calls]
    return next(filter(None, decisions), None)


def ask_for_pool(moment: Moment) -> Decision | None:
    """In `on`, an execution task starts with a pool."""
    agent, planning = moment.agent, moment.agent.planning
    is_due = moment.mode == "on" and agent is moment.session.main and agent.task in EXECUTION_TASKS
    changes_code = any(change.kind == "code" for read in moment.calls for change in read.facts.changes)
    if is_due and changes_code and not planning.asked:
        return Decision(trigger="plan", message="no_pool")
    return None


def note_pool_request(decision: Decision | None, moment: Moment) -> None:
    planning = moment.agent.planning
    planning.asked |= decision is not None and decision.message == "no_pool"
    if decision and decision.message == "ladder" and planning.chosen and planning.chosen.pointed_to_fail:
        decision.facts["rank"] = planning.chosen.rank  # the ladder then points to `--fail`, not to a new pool


def _follow_call(read: ReadCall, moment: Moment) -> Decision | None:
    planning, facts = moment.agent.planning, read.facts
    if read.plan:
        _take_verdict(read, read.plan, moment)
        if read.plan.check or not facts.checks:
            return None
    plan = planning.chosen
    if plan is None:
        return None
    if facts.activity == "act" or any(change.kind not in ("prose", "scratch") for change in facts.changes):
        plan.begun = True
        plan.verified &= not moment.agent.ledger.unchecked
    if not (plan.begun and facts.outcome != "unknown" and _is_its_check(read, plan, moment)):
        return None
    plan.verified = facts.outcome == "ok"
    if plan.verified or plan.pointed_to_fail:
        return None
    plan.pointed_to_fail = True
    quotes = {"command": read.call.command, "error": facts.failure.headline if facts.failure else ""}
    return _decide("plan_failed", plan, quotes)


def _take_verdict(read: ReadCall, verdict: PlanVerdict, moment: Moment) -> None:
    agent, planning = moment.agent, moment.agent.planning
    planning.asked = True
    if chosen := verdict.chosen:
        from pua.redaction import redact

        verify = redact(chosen.verify[: 4 * LONGEST_VERIFY])[:LONGEST_VERIFY]
        if planning.chosen is None or (planning.chosen.rank, planning.chosen.verify) != (chosen.rank, verify):
            checks = [identify(check, moment) for facts in verdict.verifiers for check in facts.checks]
            planning.chosen, planning.exhausted = ChosenPlan(chosen.rank, verify, checks), False
        if verdict.check and verdict.check.outcome == "passed" and _is_its_check(read, planning.chosen, moment):
            planning.chosen.begun = planning.chosen.verified = True
    elif verdict.outcome == "all_filtered":
        agent.method.question_held = True  # it was told to ask the user
    elif verdict.outcome == "exhausted":
        planning.chosen, planning.exhausted = None, True
        agent.streaks.clear()


def _is_its_check(read: ReadCall, plan: ChosenPlan, moment: Moment) -> bool:
    """Where `verify` names no check that we know, any check will do."""
    if not plan.checks:
        return bool(read.facts.checks or read.plan)
    return any(overlaps(identify(ran, moment), named, moment) for ran in read.facts.checks for named in plan.checks)


def hold_to_plan(moment: Moment) -> Decision | None:
    reply, plan = moment.reply, moment.agent.planning.chosen
    if reply is None or plan is None or plan.verified or may_stop(moment, even_asking=False):
        return None
    if moment.session.checks_waived or moment.agent.turn.near_boundary or moment.agent.turn.check_refused:
        return None
    if reply.claims_done and not (reply.asks_question or reply.discloses_gap or reply.discloses_failure):
        return _decide("plan_unverified", plan, {}, hold=True)
    if moment.mode == "on" and not plan.begun and reply.asks_question:
        return _decide("plan_unstarted", plan, {}, hold=True)
    return None


def _decide(message: str, plan: ChosenPlan, quotes: dict[str, str], *, hold: bool = False) -> Decision:
    quotes = quotes | {"criterion": plan.verify}
    return Decision(trigger="plan", message=message, hold=hold, facts={"rank": plan.rank}, quotes=quotes)
