"""The confidence gate of `on`: a delivery needs its gate line, and must disclose what the record shows as open."""

from pua.events import Decision
from pua.record.entries import Edit, only
from pua.record.ledger import Ledger
from pua.record.moment import Moment
from pua.record.stops import may_stop, open_failures
from pua.rules.messages import Message


def decide(moment: Moment) -> Decision | None:
    agent, reply = moment.agent, moment.reply
    if moment.mode != "on" or not moment.is_main or reply is None or may_stop(moment):
        return None
    if not (reply.claims_done and Ledger(agent).turn_changed):
        return None
    risks = _find_risks(moment)
    if moment.markers.gate and (not risks or reply.discloses_gap or reply.discloses_failure):
        return None
    return Message.CONFIDENCE.propose(risks=risks)


def _find_risks(moment: Moment) -> list[str]:
    ledger = Ledger(moment.agent)
    checkable = not (moment.session.checks_waived or moment.agent.turn.check_refused)
    risks = {
        "unchecked": checkable and bool(ledger.unchecked_edits),
        "untested": checkable and ledger.untested and not ledger.unchecked_edits,
        "failing": bool(open_failures(moment)),
        "tests_changed": any(edit.weakening for edit in only(Edit, ledger.task)),
        "running": bool(moment.agent.record.jobs),
    }
    return [risk for risk, is_open in risks.items() if is_open]
