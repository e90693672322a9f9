"""Following the plan that `pua plan` chose: whether it was begun, and how its check went."""

from pua.record.coverage import identify, overlaps
from pua.record.ledger import Ledger
from pua.record.moment import Moment
from pua.record.state import ChosenPlan, Planning
from pua.signals.plans import LONGEST_VERIFY, PlanVerdict
from pua.signals.reading import ReadCall


def follow_plan(moment: Moment) -> None:
    if moment.starts_task:
        moment.agent.planning = Planning()
    if moment.prompt:
        moment.agent.planning.exhausted = False
    for read in moment.calls:
        _follow_call(read, moment)


def _follow_call(read: ReadCall, moment: Moment) -> None:
    planning, facts = moment.agent.planning, read.facts
    if read.plan:
        _take_verdict(read, read.plan, moment)
        if read.plan.check or not facts.checks:
            return
    plan = planning.chosen
    if plan is None:
        return
    if facts.activity == "act" or any(change.kind not in ("prose", "scratch") for change in facts.changes):
        plan.begun = True
        plan.verified &= not Ledger(moment.agent).unchecked_edits
    if not (plan.begun and facts.outcome != "unknown" and _is_its_check(read, plan, moment)):
        return
    plan.verified = facts.outcome == "ok"
    if not plan.verified:
        moment.failed_plan_check = moment.failed_plan_check or read


def _take_verdict(read: ReadCall, verdict: PlanVerdict, moment: Moment) -> None:
    agent, planning = moment.agent, moment.agent.planning
    planning.asked = True
    if chosen := verdict.chosen:
        from pua.redaction import redact

        verify = redact(chosen.verify, most=LONGEST_VERIFY)
        if planning.chosen is None or (planning.chosen.rank, planning.chosen.verify) != (chosen.rank, verify):
            checks = [identify(check, moment) for facts in verdict.verifiers for check in facts.checks]
            planning.chosen, planning.exhausted = ChosenPlan(chosen.rank, verify, checks), False
            moment.failed_plan_check = None
        if verdict.check and verdict.check.outcome == "passed" and _is_its_check(read, planning.chosen, moment):
            planning.chosen.begun = planning.chosen.verified = True
    elif verdict.outcome == "all_filtered":
        agent.method.question_held = True  # it was told to ask the user
    elif verdict.outcome == "exhausted":
        planning.chosen, planning.exhausted = None, True
        agent.goals.clear()


def _is_its_check(read: ReadCall, plan: ChosenPlan, moment: Moment) -> bool:
    """Where `verify` names no check that we know, any check will do."""
    if not plan.checks:
        return bool(read.facts.checks or read.plan)
    return any(overlaps(identify(ran, moment), named, moment) for ran in read.facts.checks for named in plan.checks)
