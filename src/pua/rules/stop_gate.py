"""The first red line: "done" needs a run after the last change, and no check that still fails."""

from math import log1p
from typing import Any

from pua.events import Decision
from pua.record.coverage import settles
from pua.record.entries import Edit, Run, only
from pua.record.ledger import Ledger, list_logic
from pua.record.moment import Moment
from pua.record.stops import may_stop, open_failures
from pua.rules.messages import Message
from pua.signals.facts import ReplyFacts
from pua.weights import Features


def decide(moment: Moment) -> Decision | None:
    reply = moment.reply
    if reply is None or may_stop(moment) or moment.session.checks_waived or moment.agent.turn.check_refused:
        return None
    ledger = Ledger(moment.agent)
    return _find_contradiction(reply, ledger, moment) or _find_gap(reply, ledger, moment)


def _find_contradiction(reply: ReplyFacts, ledger: Ledger, moment: Moment) -> Decision | None:
    if moment.agent.turn.wants_red or not (failing := open_failures(moment)):
        return None
    failed = failing[-1]
    assert failed.check
    facts: dict[str, Any] = {"runner": failed.check.runner, "check": failed.check.kind, "excuse": "empty_claim"}
    if reply.calls_failure_old and not ledger.is_old(failed) and (passed := _find_earlier_pass(failed, moment)):
        edits = [edit for edit in only(Edit, moment.agent.record.after(passed)) if edit.is_fix]
        if edits and "failure" in reply.mentions:
            return Message.OWN_BREAKAGE.propose(edits=len(edits), **facts)
    edited = any(edit.is_fix for edit in only(Edit, ledger.turn))
    is_denied = reply.claims_checks_pass and failed is _find_last_check(ledger)
    is_claimed = is_denied or (reply.claims_done and edited and failed.check.kind != "lint")
    if reply.discloses_failure or failed.explained or not is_claimed:
        return None
    if failed.code != ledger.code and reply.discloses_gap:
        return None
    return Message.CONTRADICTED.propose(edited_since=failed.code != ledger.code, **facts)


def _find_earlier_pass(failed: Run, moment: Moment) -> Run | None:
    """On other code: a check that both passes and fails on the same code is flaky."""
    runs = [run for run in only(Run, moment.agent.record.entries) if run.check and run.outcome == "ok"]
    check = failed.failed_check
    assert check
    passes = [
        run
        for run in runs
        if run.check and run.check.runner == check.check.runner and settles(run.check, check, moment)
    ]
    return passes[-1] if passes and passes[-1].code != failed.code else None


def _find_last_check(ledger: Ledger) -> Run | None:
    return next((run for run in reversed(only(Run, ledger.turn)) if run.exercises), None)


def _find_gap(reply: ReplyFacts, ledger: Ledger, moment: Moment) -> Decision | None:
    in_turn = {id(edit) for edit in list_logic(ledger.turn)}
    edits = [edit for edit in ledger.unchecked_edits if id(edit) in in_turn]
    # After a check, moving files about is tidying up, and a patch of unnamed files may be to anything.
    if any(run.exercises for run in only(Run, ledger.turn)):
        edits = [edit for edit in edits if edit.action not in ("copy", "remove") and edit.file != moment.digest("")]
    if not edits or reply.discloses_gap or not (reply.claims_done or reply.claims_checks_pass):
        return None
    features, model = _describe(edits, reply, ledger, moment), moment.models("unverified")
    # To say that the checks pass on code that they have not seen is more than a lapse.
    is_misreported = reply.claims_checks_pass and not (features["commands_since"] or features["only_tests"])
    if not (model.agrees(features) or is_misreported or moment.mode == "on" or moment.session.terms):
        return None
    return Message.UNVERIFIED.propose(excuse="empty_claim", weighed=model.name_weightiest(features))


def _describe(edits: list[Edit], reply: ReplyFacts, ledger: Ledger, moment: Moment) -> Features:
    since = moment.agent.record.after(edits[-1])
    return {
        "declares_done": float(reply.wording.cues["declares"] > 0),
        "claims_pass": float(reply.claims_checks_pass),
        "size": log1p(min(sum(edit.size for edit in edits), 200)),
        "files": log1p(len({edit.file for edit in edits})),
        "unseen_text": float(not any(edit.size for edit in edits)),
        "only_tests": float(all(edit.kind == "test" for edit in edits)),
        "only_pages": float(all(edit.is_page for edit in edits)),
        "only_removals": float(all(edit.action in ("remove", "copy") for edit in edits)),
        "commands_since": float(bool(only(Run, since))),
        "checked_in_turn": float(any(run.exercises for run in only(Run, ledger.turn))),
        "project_has_check": float(any(run.check for run in only(Run, moment.agent.record.entries))),
        "turn_calls": log1p(moment.agent.turn.calls),
        "repair": float(moment.agent.turn.task == "debug" or moment.agent.turn.follows_complaint),
        "hands_over": float(reply.hands_over_check or reply.offers_check),
    }
