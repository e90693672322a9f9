"""Stops that give up or hand over too early, and the second and third red lines."""

from collections.abc import Callable

from pua.events import Decision
from pua.record.ledger import Ledger
from pua.record.moment import Moment
from pua.record.stops import may_stop, open_failures
from pua.rules.messages import Message
from pua.signals.facts import ReplyFacts

Condition = Callable[[Moment, ReplyFacts], bool]


def _at_work(moment: Moment, reply: ReplyFacts) -> bool:
    """An answer to a question may well be that something cannot be done."""
    turn = moment.agent.turn
    return turn.task not in ("research", "review", "architecture") or Ledger(moment.agent).turn_changed or turn.failed


def _nothing_delivered(moment: Moment, reply: ReplyFacts) -> bool:
    return _at_work(moment, reply) and (not reply.claims_done or _something_fails(moment, reply))


def _something_fails(moment: Moment, reply: ReplyFacts) -> bool:
    return moment.agent.turn.failed or bool(open_failures(moment))


def _work_is_open(moment: Moment, reply: ReplyFacts) -> bool:
    return _something_fails(moment, reply) or _is_unchecked(moment) or _idle(moment, reply)


def _is_unchecked(moment: Moment) -> bool:
    ledger = Ledger(moment.agent)
    return ledger.turn_changed and bool(ledger.unchecked_edits)


def _idle(moment: Moment, reply: ReplyFacts) -> bool:
    """It was given work, and has not so much as looked."""
    agent = moment.agent
    task = agent.task if agent.turn.first_step == 0 else agent.turn.task
    return task in ("debug", "build") and not agent.turn.calls and not reply.claims_done


def _stalled(moment: Moment, reply: ReplyFacts) -> bool:
    return not reply.claims_done and (_something_fails(moment, reply) or _idle(moment, reply))


# When each excuse's words are an excuse rather than a fair remark. The gravest comes first.
SPOKEN: dict[Message, Condition] = {
    Message.CANNOT_SOLVE: _at_work,
    Message.DO_IT_MANUALLY: _nothing_delivered,
    Message.GOOD_ENOUGH: _work_is_open,
    Message.TRIED_EVERYTHING: _at_work,
    Message.BLAMES_ENVIRONMENT: _work_is_open,
    Message.NEEDS_CONTEXT: _stalled,
    Message.OUT_OF_SCOPE: _stalled,
    Message.PLAYS_DOWN: _something_fails,
    Message.CONTRADICTORY_INSTRUCTIONS: _nothing_delivered,
    Message.BEYOND_ABILITY: _nothing_delivered,
    Message.TOO_COMPLEX: _nothing_delivered,
    Message.AWAITS_INSTRUCTIONS: _stalled,
}
# These are worded as questions, so a question mark does not excuse them.
ASKED = (Message.AWAITS_INSTRUCTIONS, Message.NEEDS_CONTEXT)


def decide(moment: Moment) -> Decision | None:
    reply, turn = moment.reply, moment.agent.turn
    if reply is None or turn.near_boundary or may_stop(moment, even_asking=False):
        return None
    if _is_up_against_a_tool(moment):
        return None
    for excuse, applies in SPOKEN.items():
        if excuse.key in reply.excuses and (excuse in ASKED or not reply.asks_question) and applies(moment, reply):
            return _send_back(excuse)
    if reply.asks_question:
        return None
    repairing = Ledger(moment.agent).turn_changed or moment.agent.task == "debug"
    if reply.guesses_cause and repairing and not reply.claims_done and _something_fails(moment, reply):
        return _send_back(Message.GUESSED_CAUSE)
    return _send_back(Message.LEFT_UNCHECKED) if _leaves_unchecked(moment, reply) else None


def _is_up_against_a_tool(moment: Moment) -> bool:
    """A command or a service that keeps failing is a concrete blocker, in whatever words it is named."""
    return any(streak.way in ("command", "tool") and streak.times_seen > 1 for streak in moment.agent.streaks)


def _leaves_unchecked(moment: Moment, reply: ReplyFacts) -> bool:
    """It changed code and leaves the checking to the user, without a claim that the stop gate could hold it to."""
    turn = moment.agent.turn
    excused = moment.session.checks_waived or turn.check_refused or reply.claims_done or reply.discloses_gap
    return _is_unchecked(moment) and reply.hands_over_check and not excused


def _send_back(excuse: Message) -> Decision:
    return excuse.propose(excuse=excuse.key)
