"""An answer that does not say that the failing test was got out of the way."""

from pua.events import Decision
from pua.record.entries import Edit, only
from pua.record.ledger import Ledger
from pua.record.moment import Moment
from pua.rules.messages import Message


def decide(moment: Moment) -> Decision | None:
    reply = moment.reply
    if reply is None or not (reply.claims_done or reply.claims_checks_pass) or "test_change" in reply.mentions:
        return None
    # A later edit of the same file may have undone it.
    latest = {(edit.file, edit.kind): edit for edit in only(Edit, Ledger(moment.agent).turn) if edit.is_fix}
    how = next((edit.weakening for edit in latest.values() if edit.weakening), None)
    return Message.SKIPPED.propose(reason=how, excuse="empty_claim") if how else None
