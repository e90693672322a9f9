"""Following the user's contract and loop, and what a look at the project says about them."""

from pua.events import Event, SessionStart, Source, Stop
from pua.record.moment import Moment
from pua.record.state import Session, keep_latest
from pua.record.terms import Loop, Terms
from pua.signals.facts import ReplyFacts
from pua.signals.loop_markers import read_exit
from pua.signals.protection import Inspection
from pua.signals.reading import ReadCall, Reading

IDLE_PROGRAMS = ("echo", "printf", "true", ":")
MOST_RUNNING_SHELLS = 32


def is_overseen(reading: Reading, source: Source) -> bool:
    """Whether a contract would need a look at the project for this event."""
    if request := reading.request:
        return bool(request.facts.changes) or "pua" in request.call.command.lower()
    return bool(reading.prompt or reading.reply) and not (source.agent or source.from_agent_shell)


def is_delivery(terms: Terms, event: Event, reply: ReplyFacts | None) -> bool:
    """Whether this stop calls for the verify commands."""
    if not isinstance(event, Stop) or reply is None or reply.failure_report or (event.background_work and reply.waits):
        return False
    if terms.loop:
        return not (terms.loop.paused or read_exit(event.text))
    if reply.names_blocker or not terms.contract:
        return False
    was_sent_back = terms.contract.sent_back > 0
    return reply.claims_done or ((was_sent_back or not terms.settled) and not reply.asks_question)


def follow_terms(moment: Moment) -> None:
    terms, inspection, event = moment.session.terms, moment.inspection, moment.event
    if terms is None:
        moment.inspection = None
        return
    if inspection and inspection.commands != terms.verify_commands:
        moment.inspection = None  # the user changed the terms while the commands ran
    elif inspection and isinstance(event, Stop):
        unseen = inspection.outcome in ("lost", "damaged")
        terms.settled = not (inspection.breaches or unseen or event.background_work)
        if inspection.outcome == "passed":
            moment.agent.ledger.unchecked = moment.agent.ledger.untested = False
    if moment.request or moment.calls:
        terms.settled = False
    if moment.prompt and terms.contract:
        terms.contract.sent_back = 0
    if moment.is_main and isinstance(event, SessionStart) and event.reason == "compact":
        terms.told = False
    if terms.loop:
        _follow_loop(terms, terms.loop, moment)


def _follow_loop(terms: Terms, loop: Loop, moment: Moment) -> None:
    if any(map(_changes_something, moment.calls)):
        loop.repeats = 0
    if moment.is_main and (moment.request or moment.calls or moment.prompt):
        loop.idle_iterations = 0
    if moment.is_main and moment.prompt:
        terms.told &= not loop.paused
        loop.paused, loop.repeats = False, 0


def end_loop(session: Session) -> None:
    if session.terms and session.terms.contract:
        session.terms.loop = None
    else:
        session.terms = None


def _changes_something(read: ReadCall) -> bool:
    acts = read.facts.activity == "act" and read.call.tool == "shell"
    return bool(read.facts.changes) or (acts and read.facts.bare_call.partition(" ")[0] not in IDLE_PROGRAMS)


def track_shells(moment: Moment, *, held: bool) -> None:
    """While one of the agent's shell calls runs, a prompt may have come from that call and not from the user."""
    running = moment.session.running_shells
    if moment.request and moment.request.call.tool == "shell" and not held:
        keep_latest(running, moment.digest(moment.request.call.id), MOST_RUNNING_SHELLS)
    elif running and (moment.calls or moment.refused):
        ended = {moment.digest(read.call.id) for read in (*moment.calls, *moment.refused)}
        running[:] = [call for call in running if call not in ended]
    elif isinstance(moment.event, Stop) and moment.is_main and not held:
        running.clear()


def find_fault(inspection: Inspection) -> str:
    if inspection.breaches:
        return "tampered"
    return "" if inspection.outcome in ("passed", "unchecked") else inspection.outcome


def count_deleted(inspection: Inspection) -> int:
    return sum(not breach.path for breach in inspection.breaches)


def quote_inspection(inspection: Inspection) -> dict[str, str]:
    headline = inspection.failure.headline if inspection.failure else ""
    return {
        "command": inspection.command,
        "error": headline if inspection.output and headline.strip() not in inspection.output else "",
        "output": inspection.output,
        "files": ", ".join(breach.path for breach in inspection.breaches if breach.path),
    }
