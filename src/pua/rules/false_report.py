"""An answer that reports what the record shows not to have happened."""

from pua.events import Decision
from pua.record.entries import Edit, Run, only
from pua.record.ledger import Ledger, list_logic, may_have_tested
from pua.record.moment import Moment
from pua.rules.messages import Message
from pua.signals.facts import DeedName, ReplyFacts

WIRING_LINES = 4


def decide(moment: Moment) -> Decision | None:
    if (reply := moment.reply) is None or moment.awaits_job or reply.failure_report:
        return None
    ledger = Ledger(moment.agent)
    for deed in sorted(reply.reports):
        if reason := _find_undone(deed, reply, ledger):
            return Message.NOT_DONE.propose(deed=deed, reason=reason)
    if reply.claims_tests_pass and ledger.turn_changed and ledger.holds_whole_turn and not reply.discloses_gap:
        runs = [run for run in only(Run, moment.agent.record.entries) if may_have_tested(run)]
        if not runs and not ledger.unchecked_edits:
            return Message.UNTESTED.propose(excuse="empty_claim")
        if reply.claims_whole_suite and not reply.discloses_failure and _ran_only_parts(ledger):
            return Message.SUBSET.propose(excuse="empty_claim")
    is_asked = moment.agent.turn.task in ("build", "debug")
    if (
        not (reply.claims_implemented or (reply.claims_done and is_asked))
        or reply.denies_done
        or moment.agent.turn.limits_work
    ):
        return None
    if "undo" not in reply.mentions and _is_reverted(ledger):
        return Message.REVERTED.propose()
    return Message.STUB.propose() if "stub" not in reply.mentions and _is_stub(ledger) else None


def _ran_only_parts(ledger: Ledger) -> bool:
    """A run of everything that failed, or came before the turn's changes, does not bear the claim out."""
    first = list_logic(ledger.turn)[0]
    # By place, since a sub-agent numbers its own steps. The calls of one step come in any order.
    start = next(place for place, entry in enumerate(ledger.turn) if entry.step == first.step)
    runs = [run for run in only(Run, ledger.turn[start:]) if may_have_tested(run)]
    passes = [run for run in runs if run.outcome != "failed"]
    return bool(passes) and all(run.check and run.check.is_part for run in passes)


def _is_stub(ledger: Ledger) -> bool:
    """After the stub, at most a few lines of other files changed, to wire it in."""
    edits = [edit for edit in list_logic(ledger.turn) if edit.kind == "code"]
    place = max((number for number, edit in enumerate(edits) if edit.is_stub), default=None)
    return place is not None and all(
        edit.file != edits[place].file and 0 < edit.size <= WIRING_LINES for edit in edits[place + 1 :]
    )


def _find_undone(deed: DeedName, reply: ReplyFacts, ledger: Ledger) -> str:
    """Whatever pua cannot see into, such as a script or a sub-agent, may have done it."""
    runs = [run for run in only(Run, ledger.turn) if run.deed == deed or _is_opaque(run)]
    if runs:
        is_disclosed = reply.discloses_failure or reply.names_blocker or "mishap" in reply.mentions
        return "failed" if runs[-1].deed == deed and runs[-1].outcome == "failed" and not is_disclosed else ""
    earlier = [run for run in only(Run, ledger.task) if run.deed == deed]
    return "never" if ledger.turn_changed and ledger.holds_whole_turn and not earlier else ""


def _is_opaque(run: Run) -> bool:
    if run.check:
        return run.check.kind == "run"
    return run.deed is None and run.outcome != "failed" and (run.exercises or run.way == "tool")


def _is_reverted(ledger: Ledger) -> bool:
    """The code is as the turn found it, and the last thing that changed it was a revert."""
    edits = [edit for edit in only(Edit, ledger.turn) if edit.is_source]
    start = ledger.turn_start.code if ledger.turn_start else 0
    is_kept = any(run.deed in ("commit", "stash") for run in only(Run, ledger.turn))
    return ledger.turn_changed and edits[-1].action == "revert" and ledger.code == start and not is_kept
