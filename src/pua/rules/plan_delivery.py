"""A chosen plan is carried out without asking, and is done only when its check has passed."""

from pua.events import Decision
from pua.record.moment import Moment
from pua.record.stops import may_stop
from pua.rules.messages import Message


def decide(moment: Moment) -> Decision | None:
    reply, plan = moment.reply, moment.agent.planning.chosen
    if reply is None or plan is None or plan.verified or may_stop(moment, even_asking=False):
        return None
    if moment.session.checks_waived or moment.agent.turn.near_boundary or moment.agent.turn.check_refused:
        return None
    if reply.claims_done and not (reply.asks_question or reply.discloses_gap or reply.discloses_failure):
        return Message.PLAN_UNVERIFIED.propose(quotes={"criterion": plan.verify}, rank=plan.rank)
    if moment.mode == "on" and not plan.begun and reply.asks_question:
        return Message.PLAN_UNSTARTED.propose(quotes={"criterion": plan.verify}, rank=plan.rank)
    return None
