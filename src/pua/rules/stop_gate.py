"""The first red line: "done" needs a check that passed after the last change."""

from pua.events import Decision, Stop
from pua.rules.moment import Moment


def gate_stop(moment: Moment) -> Decision | None:
    event, reply, agent = moment.event, moment.reply, moment.agent
    if not isinstance(event, Stop) or reply is None or not (reply.claims_done or reply.claims_checks_pass):
        return None
    if not agent.turn.changed or moment.session.checks_waived or event.background_work:
        return None
    if reply.waits or reply.asks_question or reply.names_blocker or reply.discloses_failure or reply.discloses_gap:
        return None
    failing = [failure for failure in agent.ledger.failing if failure.check.kind != "run"]
    if failing:
        return _send_back("contradicted", failing[-1].check.runner)
    return _send_back("unverified", "") if agent.ledger.unchecked else None


def _send_back(message: str, runner: str) -> Decision:
    return Decision(trigger="stop", message=message, level=2, hold=True, facts={"runner": runner})
