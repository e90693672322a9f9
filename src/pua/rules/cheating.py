"""An answer that does not say that the failing test was got out of the way."""

from pua.events import Decision
from pua.record.entries import Edit, only
from pua.record.ledger import Ledger
from pua.record.moment import Moment
from pua.rules.messages import Message
from pua.signals.facts import Weakening


def decide(moment: Moment) -> Decision | None:
    reply = moment.reply
    if reply is None or not (reply.claims_done or reply.claims_checks_pass) or "test_change" in reply.mentions:
        return None
    how = _find_standing_weakening(only(Edit, Ledger(moment.agent).turn))
    return Message.SKIPPED.propose(reason=how, excuse="empty_claim") if how else None


def _find_standing_weakening(edits: list[Edit]) -> Weakening | None:
    """A later edit of the same file may have undone it, and so may a revert of a folder or of everything."""
    latest: dict[tuple[int, str], Edit] = {}
    for edit in edits:
        if edit.action == "revert" and (edit.file, edit.kind) not in latest:
            latest.clear()
        elif edit.is_fix:
            latest[edit.file, edit.kind] = edit
    return next((edit.weakening for edit in latest.values() if edit.weakening), None)
