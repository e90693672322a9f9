"""When the chosen plan's check fails, point to the next plan, once."""

from pua.events import Decision
from pua.record.moment import Moment
from pua.rules.messages import Message


def decide(moment: Moment) -> Decision | None:
    plan, failed = moment.agent.planning.chosen, moment.failed_plan_check
    if plan is None or failed is None or plan.pointed_to_fail:
        return None
    return Message.PLAN_FAILED.propose(quotes=failed.quotes | {"criterion": plan.verify}, rank=plan.rank)


def note(decision: Decision, moment: Moment) -> None:
    if plan := moment.agent.planning.chosen:
        plan.pointed_to_fail = True
