"""The first red line: "done" needs a check that passed after the last change."""

from pua.events import Decision
from pua.record.moment import Moment
from pua.record.stops import may_stop, open_failures
from pua.rules.messages import Message


def decide(moment: Moment) -> Decision | None:
    reply, agent = moment.reply, moment.agent
    if reply is None or not (reply.claims_done or reply.claims_checks_pass) or may_stop(moment):
        return None
    if moment.session.checks_waived or agent.turn.check_refused or reply.discloses_failure:
        return None
    failing = open_failures(moment)
    if failing and (agent.turn.changed or agent.turn.configured or (reply.claims_checks_pass and agent.turn.failed)):
        return _send_back(Message.CONTRADICTED, failing[-1].failed.check.runner)
    if reply.discloses_gap:
        return None
    if agent.turn.changed and agent.ledger.skipped_failing_test and not reply.mentions_skip:
        return _send_back(Message.SKIPPED)
    if (agent.turn.changed and agent.ledger.unchecked) or (agent.turn.configured_last and reply.claims_checks_pass):
        return _send_back(Message.UNVERIFIED)
    if agent.turn.changed and reply.claims_tests_pass and not agent.ledger.ran_tests:
        return _send_back(Message.UNTESTED)
    return None


def _send_back(message: Message, runner: str = "") -> Decision:
    return message.propose(runner=runner, excuse="empty_claim")
