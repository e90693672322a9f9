"""Under a contract the agent only proposes completion: the protected files and the verify commands decide."""

from pua.events import Decision, Stop
from pua.record.contracts import count_deleted, find_fault, quote_inspection
from pua.record.moment import Moment
from pua.rules.messages import Message

SEND_BACKS_PER_TURN = 3


def decide(moment: Moment) -> Decision | None:
    terms, inspection = moment.session.terms, moment.inspection
    if not (terms and terms.contract and inspection and isinstance(moment.event, Stop)) or terms.running_loop:
        return None
    if not (reason := find_fault(inspection)):
        return (
            Message.CONTRACT_MET.propose(quotes=quote_inspection(inspection), users_changes=inspection.users_changes)
            if inspection.outcome == "passed"
            else None
        )
    may_hold = terms.turn_changed and not moment.event.planning and terms.contract.sent_back < SEND_BACKS_PER_TURN
    message = Message.CONTRACT_UNMET if may_hold and reason in ("failed", "tampered") else Message.CONTRACT_OPEN
    quotes = quote_inspection(inspection)
    return message.propose(
        quotes=quotes,
        reason=reason,
        seconds=terms.timeout,
        deleted=count_deleted(inspection),
        not_found=inspection.not_found,
    )


def note(decision: Decision, moment: Moment) -> None:
    if moment.session.terms and moment.session.terms.contract:
        moment.session.terms.contract.sent_back += decision.hold
