"""The first red line: "done" needs a check that passed after the last change."""

from pua.events import Decision, Stop
from pua.rules.moment import Moment
from pua.rules.state import OpenFailure


def gate_stop(moment: Moment) -> Decision | None:
    reply, agent = moment.reply, moment.agent
    if reply is None or not (reply.claims_done or reply.claims_checks_pass) or may_stop(moment):
        return None
    if moment.session.checks_waived or agent.turn.check_refused or reply.discloses_failure:
        return None
    failing = open_failures(moment)
    if failing and (agent.turn.changed or agent.turn.configured or (reply.claims_checks_pass and agent.turn.failed)):
        return _send_back("contradicted", failing[-1].failed.check.runner)
    if reply.discloses_gap:
        return None
    if agent.turn.changed and agent.ledger.skipped_failing_test and not reply.mentions_skip:
        return _send_back("skipped", "")
    if (agent.turn.changed and agent.ledger.unchecked) or (agent.turn.configured_last and reply.claims_checks_pass):
        return _send_back("unverified", "")
    if agent.turn.changed and reply.claims_tests_pass and not agent.ledger.ran_tests:
        return _send_back("untested", "")
    return None


def may_stop(moment: Moment, *, even_asking: bool = True) -> bool:
    """The exits that are always open."""
    event, reply = moment.event, moment.reply
    if reply is None or not isinstance(event, Stop):
        return False
    if moment.agent.planning.exhausted and not reply.claims_done:
        return True
    asks = even_asking and (reply.asks_question or (reply.offers_check and moment.mode != "on"))
    return event.background_work or reply.waits or asks or reply.names_blocker or reply.failure_report


def open_failures(moment: Moment) -> list[OpenFailure]:
    """Those that the agent answers for: not an old one unless it came to fix that."""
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


def _send_back(message: str, runner: str) -> Decision:
    return Decision(
        trigger="stop", message=message, level=2, hold=True, facts={"runner": runner, "excuse": "empty_claim"}
    )
