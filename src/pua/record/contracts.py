"""Following the user's contract and loop, and what a look at the project says about them."""

from pua.events import Interrupt, Prompt, SessionStart, Source, Stop
from pua.record.authorship import add_span, close_spans
from pua.record.entries import Run
from pua.record.moment import Moment
from pua.record.state import Session, keep_latest
from pua.record.terms import VERIFYING, CallSpan, Loop, Terms
from pua.signals.facts import PromptFacts, ReplyFacts
from pua.signals.loop_markers import read_exit
from pua.signals.protection import Inspection
from pua.signals.reading import ReadCall, Reading

IDLE_PROGRAMS = ("echo", "printf", "true", ":")
MOST_RUNNING_SHELLS = 32


def is_overseen(reading: Reading, source: Source) -> bool:
    """Whether a contract needs a look at the project for this event."""
    if reading.request or reading.calls:
        return True
    return bool(reading.prompt or reading.reply) and not (source.agent or source.from_agent_shell)


def is_delivery(terms: Terms, stop: Stop, reply: ReplyFacts, *, changed: bool, awaits_job: bool) -> bool:
    """Whether this stop calls for the verify commands. `changed` tells whether its turn changed anything."""
    if stop.planning or reply.failure_report or (stop.background_work and reply.waits):
        return False
    if loop := terms.running_loop:
        return not (loop.paused or read_exit(stop.text) or (awaits_job and not reply.claims_done))
    if reply.names_blocker or not terms.contract:
        return False
    return reply.claims_done or (changed and not reply.asks_question)


def follow_terms(moment: Moment) -> None:
    terms, event = moment.session.terms, moment.event
    if moment.prompt or moment.calls or moment.reply:  # not every host shows a notice at a session's start
        moment.terms_news, moment.session.terms_news = moment.session.terms_news, None
    if terms is None or (moment.inspection and moment.inspection.commands != terms.verify_commands):
        moment.inspection = None  # the user changed the terms while the commands ran
    if terms is None:
        return
    close_spans(terms, moment)
    if moment.inspection:
        _take_inspection(terms, moment.inspection, moment)
    if moment.calls:
        _follow_work(terms, moment)
    if moment.prompt:
        terms.turn_start, terms.turn_changed = moment.time, False
    if moment.prompt and terms.contract:
        terms.contract.sent_back = 0
    if moment.is_main and isinstance(event, SessionStart) and event.reason == "compact":
        terms.told = False
    if terms.loop:
        _follow_loop(terms, terms.loop, moment)


def _take_inspection(terms: Terms, inspection: Inspection, moment: Moment) -> None:
    if inspection.outcome == "passed":
        moment.agent.record.add(Run(moment.agent.step, 0, "command", "ok", moment.session.code.hash, exercises=True))
    terms.turn_changed |= inspection.turn_changed
    if not inspection.examined_at:
        return
    terms.examined_at = inspection.examined_at
    if not (inspection.breaches or inspection.doubts):
        terms.spans = [span for span in terms.spans if span.end > inspection.examined_at]
        terms.settled = not terms.spans
    elif inspection.verified_until:  # or a verify command that touches a file in doubt would make it look the user's
        add_span(terms, CallSpan(VERIFYING, inspection.examined_at, inspection.verified_until))


def _follow_work(terms: Terms, moment: Moment) -> None:
    changes = [change for read in moment.calls for change in read.facts.changes]
    terms.turn_changed |= any(change.kind != "scratch" for change in changes)
    if screening := moment.screening:
        terms.changed_elsewhere |= screening.changed_elsewhere
        if moment.is_main:  # a sub-agent may have a worktree of its own, whose work its parent merges
            terms.changed_in = screening.changed_in or terms.changed_in
            terms.acted_in = screening.acted_in or terms.acted_in


def _follow_loop(terms: Terms, loop: Loop, moment: Moment) -> None:
    if any(map(_changes_something, moment.calls)):
        loop.repeats = 0
    if not moment.is_main:
        return
    if moment.request or moment.calls or moment.prompt:
        loop.idle_iterations = 0
    if isinstance(event := moment.event, Prompt) and moment.prompt:
        if _goes_on(loop, event, moment.prompt):
            terms.told &= event.for_loop or not (loop.paused or loop.suspended)
            loop.paused, loop.suspended, loop.repeats = False, False, 0
        elif not loop.suspended:
            loop.suspended, moment.suspends_loop = True, "prompt"
    elif isinstance(event, Interrupt) and not (loop.suspended or loop.paused):
        loop.suspended, moment.suspends_loop = True, "interrupt"


def _goes_on(loop: Loop, event: Prompt, prompt: PromptFacts) -> bool:
    """The user's latest word wins: the loop goes on only if they ask for the same work, or answer its question."""
    from pua.signals.loop_prompts import read_stance

    stance = "same_work" if event.for_loop else read_stance(event.text, loop.task)
    is_answer = stance == "other" and loop.paused and not (loop.suspended or prompt.new_task or event.under_method)
    return stance == "same_work" or is_answer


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
    """What stands in the way of "verified", if anything."""
    if inspection.breaches:
        return "tampered"
    if inspection.outcome not in ("passed", "unchecked"):
        return inspection.outcome
    return "unexplained" if inspection.doubts else "unexamined" if inspection.partial else ""


def count_deleted(inspection: Inspection) -> int:
    return sum(not breach.path for breach in inspection.breaches or inspection.doubts)


def quote_inspection(inspection: Inspection) -> dict[str, str]:
    headline = inspection.failure.headline if inspection.failure else ""
    return {
        "command": inspection.command,
        "error": headline if inspection.output and headline.strip() not in inspection.output else "",
        "output": inspection.output,
        "files": ", ".join(inspection.outdated_by)
        or ", ".join(breach.path for breach in inspection.breaches or inspection.doubts if breach.path),
        "path": inspection.worktree,
    }
