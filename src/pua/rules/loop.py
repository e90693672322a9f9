"""A loop is a contract that sends the agent back until it is met, or until going on is pointless."""

from msgspec.structs import replace

from pua.events import Decision, Stop
from pua.record.contracts import count_deleted, end_loop, find_fault, is_delivery, quote_inspection
from pua.record.entries import Hash
from pua.record.moment import Moment
from pua.record.stops import may_stop
from pua.record.terms import Loop
from pua.rules import stop_gate
from pua.rules.messages import Message, message_of
from pua.signals.loop_markers import makes_promise, read_exit
from pua.signals.protection import Inspection

STALL_ITERATIONS = 3
# Claude Code overrides the ninth send-back in a row that no tool call followed, and tells no hook.
MOST_IDLE_ITERATIONS = 8
UNMET = ("failed", "tampered", "unverified", "unfinished")
AWAITS_USER = ("pause", "idle", "planning", "unexplained", "outdated")
NOTHING_INSPECTED = Inspection(commands=[])


def decide(moment: Moment) -> Decision | None:
    terms, stop = moment.session.terms, moment.event
    if not (terms and (loop := terms.running_loop) and moment.is_main and isinstance(stop, Stop)) or loop.paused:
        return None
    inspection = moment.inspection or NOTHING_INSPECTED
    if not (reason := _find_exit(stop, moment)):
        assert moment.reply
        if not (
            moment.inspection and is_delivery(terms, stop, moment.reply, changed=True, awaits_job=moment.awaits_job)
        ):
            return None
        reason = _find_verdict(loop, inspection, stop, moment)
    if reason in UNMET:
        reason = _find_limit(loop, reason, moment) or reason
    ending = Message.LOOP_PAUSED if reason in AWAITS_USER else Message.LOOP_ENDED
    return (Message.LOOP_ROUND if reason in UNMET else ending).propose(
        quotes={**quote_inspection(inspection), "goal": loop.task, "promise": loop.promise},
        reason=reason,
        iteration=loop.iteration,
        rounds=loop.max_iterations,
        seconds=terms.timeout,
        deleted=count_deleted(inspection),
        not_found=inspection.not_found,
        users_changes=inspection.users_changes,
    )


def note(decision: Decision, moment: Moment) -> None:
    loop = moment.session.terms and moment.session.terms.loop
    assert isinstance(loop, Loop)
    if message_of(decision) is Message.LOOP_ENDED:
        end_loop(moment.session)
    elif message_of(decision) is Message.LOOP_PAUSED:
        loop.paused = True
    else:
        loop.failure, loop.repeats = _count_repeats(loop, decision.facts["reason"], moment)
        loop.iteration += 1
        loop.idle_iterations += 1


def _find_exit(stop: Stop, moment: Moment) -> str:
    if stop.planning:
        return "planning"
    return read_exit(stop.text) or ("pause" if moment.reply and moment.reply.failure_report else "")


def _find_verdict(loop: Loop, inspection: Inspection, stop: Stop, moment: Moment) -> str:
    """A doubt about the protected files matters only once the work is otherwise done."""
    fault = find_fault(inspection)
    if inspection.commands or fault not in ("", "unexplained", "unexamined"):
        return fault or "passed"
    verdict = _ask_stop_gate(loop, stop, moment)
    return fault if fault and verdict == "accepted" else verdict


def _ask_stop_gate(loop: Loop, stop: Stop, moment: Moment) -> str:
    assert moment.reply
    declared = makes_promise(stop.text, loop.promise) if loop.promise else moment.reply.claims_done
    if not declared:
        return "pause" if may_stop(moment) and not moment.awaits_job else "unfinished"
    as_claim = replace(moment, reply=replace(moment.reply, claims_done=True))
    return "unverified" if stop_gate.decide(as_claim) else "accepted"


def _find_limit(loop: Loop, reason: str, moment: Moment) -> str:
    """Why the loop cannot go on after this failed iteration, if it cannot."""
    limits = {
        "capped": loop.iteration >= loop.max_iterations,
        "stalled": _count_repeats(loop, reason, moment)[1] >= STALL_ITERATIONS,
        "idle": loop.idle_iterations >= MOST_IDLE_ITERATIONS,
    }
    return next((name for name, reached in limits.items() if reached), "")


def _count_repeats(loop: Loop, reason: str, moment: Moment) -> tuple[Hash, int]:
    """How this iteration failed, and how many in a row have now failed that way."""
    inspection = moment.inspection or NOTHING_INSPECTED
    failure = inspection.failure
    way = moment.digest(repr((reason, inspection.command, inspection.breaches, failure and failure.signature)))
    return way, loop.repeats + 1 if way == loop.failure else 1
