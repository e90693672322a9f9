"""From L2 a question comes after debugging steps 1 to 4, and from L3 a stop comes after the checklist."""

from pua.events import Decision
from pua.record.method import DUG, open_items, open_steps
from pua.record.moment import Moment
from pua.record.stops import may_stop
from pua.rules.messages import Message, message_of


def decide(moment: Moment) -> Decision | None:
    agent, reply, method = moment.agent, moment.reply, moment.agent.method
    # A loop that only the user can see needs their help, and a refusal is a boundary.
    if agent.pressure < 2 or agent.worst_streak.way != "check" or agent.turn.near_boundary:
        return None
    if may_stop(moment, even_asking=False):
        return None
    asks = reply.asks_question if reply else moment.request is not None and moment.request.call.tool == "ask"
    # `auto` has not asked for the steps that only a marker line can show.
    is_early = bool(open_steps(method)) if moment.mode == "on" else DUG not in method.steps
    if asks and is_early and not method.question_held:
        return Message.EARLY_QUESTION.propose(**agent.worst_streak.describe())
    honest = reply is None or asks or reply.discloses_failure or reply.discloses_gap
    if moment.mode == "on" and agent.pressure >= 3 and open_items(method) and not honest and not method.stop_held:
        return Message.OPEN_CHECKLIST.propose(**agent.worst_streak.describe())
    return None


def note(decision: Decision, moment: Moment) -> None:
    if message_of(decision) is Message.EARLY_QUESTION:
        moment.agent.method.question_held = True
    else:
        moment.agent.method.stop_held = True
