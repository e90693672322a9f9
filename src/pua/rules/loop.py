"""A loop is a contract that sends the agent back until it is met, or until going on is pointless."""

from msgspec.structs import replace

from pua.events import Decision, Stop
from pua.rules.contract import count_deleted, find_fault, is_delivery, quote_inspection
from pua.rules.moment import Moment
from pua.rules.state import Session
from pua.rules.stop_gate import gate_stop, may_stop
from pua.rules.terms import Loop, Terms
from pua.signals.loop_markers import makes_promise, read_exit
from pua.signals.protection import Inspection
from pua.signals.reading import ReadCall

STALL_ROUNDS = 3
# Claude Code overrides the ninth send-back in a row that no tool call followed, and tells no hook.
MOST_IDLE_ROUNDS = 8
IDLE_PROGRAMS = ("echo", "printf", "true", ":")


def run_loop(moment: Moment) -> Decision | None:
    terms, event = moment.session.terms, moment.event
    if terms is None or (loop := terms.loop) is None:
        return None
    if any(map(_changes_something, moment.calls)):
        loop.repeats = 0
    if moment.agent is not moment.session.main:
        return None
    if moment.request or moment.calls or moment.prompt:
        loop.idle_rounds = 0
    if moment.prompt:
        terms.told &= not loop.paused
        loop.paused, loop.repeats = False, 0
    if not isinstance(event, Stop) or loop.paused:
        return None
    return _judge_stop(terms, loop, event, moment)


def end_loop(session: Session) -> None:
    if session.terms and session.terms.contract:
        session.terms.loop = None
    else:
        session.terms = None


def _changes_something(read: ReadCall) -> bool:
    acts = read.facts.activity == "act" and read.call.tool == "shell"
    return bool(read.facts.changes) or (acts and read.facts.gist.partition(" ")[0] not in IDLE_PROGRAMS)


def _judge_stop(terms: Terms, loop: Loop, stop: Stop, moment: Moment) -> Decision | None:
    inspection = moment.inspection or Inspection(commands=[])
    reason = _find_exit(stop, moment)
    if not reason:
        if not (moment.inspection and is_delivery(terms, stop, moment.reply)):
            return None
        reason = find_fault(inspection) or ("passed" if inspection.commands else _ask_stop_gate(loop, stop, moment))
    if reason in ("failed", "tampered", "unverified", "unfinished"):
        reason = _count_round(loop, reason, inspection, moment) or reason
    facts = {"reason": reason, "iteration": loop.iteration, "rounds": loop.max_iterations, "seconds": terms.timeout}
    facts |= count_deleted(inspection)
    quotes = {**quote_inspection(inspection), "goal": loop.task, "promise": loop.promise}
    if reason in ("pause", "idle"):
        loop.paused = True
        return Decision(trigger="loop", message="loop_paused", facts=facts, quotes=quotes)
    if reason in ("passed", "accepted", "abort", "timed_out", "lost", "damaged", "capped", "stalled"):
        end_loop(moment.session)
        return Decision(trigger="loop", message="loop_ended", facts=facts, quotes=quotes)
    loop.iteration += 1
    loop.idle_rounds += 1
    return Decision(trigger="loop", message="loop_round", hold=True, facts=facts, quotes=quotes)


def _find_exit(stop: Stop, moment: Moment) -> str:
    return read_exit(stop.text) or ("pause" if moment.reply and moment.reply.failure_report else "")


def _ask_stop_gate(loop: Loop, stop: Stop, moment: Moment) -> str:
    assert moment.reply
    declared = makes_promise(stop.text, loop.promise) if loop.promise else moment.reply.claims_done
    if not declared:
        return "pause" if may_stop(moment) and not stop.background_work else "unfinished"
    return "unverified" if gate_stop(replace(moment, reply=replace(moment.reply, claims_done=True))) else "accepted"


def _count_round(loop: Loop, reason: str, inspection: Inspection, moment: Moment) -> str:
    """Why the loop cannot go on after this failed round, if it cannot."""
    failure = inspection.failure
    way = moment.digest(repr((reason, inspection.command, inspection.breaches, failure and failure.signature)))
    loop.failure, loop.repeats = way, loop.repeats + 1 if way == loop.failure else 1
    limits = {
        "capped": loop.iteration >= loop.max_iterations,
        "stalled": loop.repeats >= STALL_ROUNDS,
        "idle": loop.idle_rounds >= MOST_IDLE_ROUNDS,
    }
    return next((name for name, reached in limits.items() if reached), "")
