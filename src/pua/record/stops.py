"""What the rules ask of the record when the agent wants to stop."""

from pua.events import Stop
from pua.record.moment import Moment
from pua.record.state import OpenFailure


def may_stop(moment: Moment, *, even_asking: bool = True) -> bool:
    """Whether the stop takes an exit that is always open: a wait, a question, a blocker or a failure report."""
    event, reply = moment.event, moment.reply
    if reply is None or not isinstance(event, Stop):
        return False
    if moment.agent.planning.exhausted and not reply.claims_done:
        return True
    asks = even_asking and (reply.asks_question or (reply.offers_check and moment.mode != "on"))
    return moment.awaits_job or reply.waits or asks or reply.names_blocker or reply.failure_report


def open_failures(moment: Moment) -> list[OpenFailure]:
    """The failing checks that count against the agent. One that failed before its changes counts only in a repair."""
    answers_for_old = (
        moment.agent.task == "debug"
        or moment.agent.turn.configured
        or bool(moment.reply and moment.reply.claims_checks_pass)
    )
    return [
        failure
        for failure in moment.agent.ledger.failing
        if (failure.this_turn or (failure.failed.check.kind == "test" and bool(moment.agent.streaks)))
        and (answers_for_old or not failure.was_there_before)
    ]
