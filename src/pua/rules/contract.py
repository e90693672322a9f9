"""Under a contract the agent only proposes completion: the protected files and the verify commands decide."""

from pua.events import Decision, Event, SessionStart, Source, Step, Stop
from pua.rules.moment import Moment
from pua.rules.terms import Terms
from pua.signals.facts import ReplyFacts
from pua.signals.loop_markers import read_exit
from pua.signals.protection import Inspection
from pua.signals.reading import Reading

SEND_BACKS_PER_TURN = 3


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


def take_inspection(moment: Moment) -> None:
    terms, inspection = moment.session.terms, moment.inspection
    if terms is None or (inspection and inspection.commands != terms.verify_commands):
        moment.inspection = None  # the user changed the terms while the commands ran
        return
    if moment.request or moment.calls:
        terms.settled = False
    if inspection and isinstance(moment.event, Stop):
        unseen = inspection.outcome in ("lost", "damaged")
        terms.settled = not (inspection.breaches or unseen or moment.event.background_work)
        if inspection.outcome == "passed":
            moment.agent.ledger.unchecked = moment.agent.ledger.untested = False
    if moment.prompt and terms.contract:
        terms.contract.sent_back = 0


def hold_to_contract(moment: Moment) -> Decision | None:
    terms, inspection = moment.session.terms, moment.inspection
    if not (terms and terms.contract and inspection) or terms.loop or not (reason := find_fault(inspection)):
        passed = terms and terms.contract and not terms.loop and inspection and inspection.outcome == "passed"
        return Decision(trigger="contract", message="contract_met") if passed else None
    hold = reason in ("failed", "tampered") and terms.contract.sent_back < SEND_BACKS_PER_TURN
    terms.contract.sent_back += hold
    return Decision(
        trigger="contract",
        message="contract_unmet" if hold else "contract_open",
        hold=hold,
        facts={"reason": reason, "seconds": terms.timeout, **count_deleted(inspection)},
        quotes=quote_inspection(inspection),
    )


def find_fault(inspection: Inspection) -> str:
    if inspection.breaches:
        return "tampered"
    return "" if inspection.outcome in ("passed", "unchecked") else inspection.outcome


def count_deleted(inspection: Inspection) -> dict[str, int]:
    return {"deleted": sum(not breach.path for breach in inspection.breaches)}


def quote_inspection(inspection: Inspection) -> dict[str, str]:
    headline = inspection.failure.headline if inspection.failure else ""
    return {
        "command": inspection.command,
        "error": headline if inspection.output and headline.strip() not in inspection.output else "",
        "output": inspection.output,
        "files": ", ".join(breach.path for breach in inspection.breaches if breach.path),
    }


def state_terms(moment: Moment) -> Decision | None:
    """At the first chance after the user set them, and again after compaction."""
    terms, event = moment.session.terms, moment.event
    if terms is None or moment.agent is not moment.session.main:
        return None
    if isinstance(event, SessionStart) and event.reason == "compact":
        terms.told = False
    is_chance = moment.prompt or isinstance(event, SessionStart) or (isinstance(event, Step) and not event.partial)
    return describe_terms(terms) if is_chance and not terms.told else None


def describe_terms(terms: Terms) -> Decision:
    contract, loop = terms.contract, terms.loop
    quotes = {"verify": " && ".join(terms.verify_commands), "files": ", ".join(terms.forbidden)}
    if contract:
        quotes |= {"intent": contract.intent, "acceptance": contract.acceptance}
    if loop:
        quotes |= {"goal": loop.task, "promise": "" if terms.verify_commands else loop.promise}
    facts = {"iteration": loop.iteration, "rounds": loop.max_iterations} if loop else {}
    return Decision(trigger="contract", message="terms", facts=facts, quotes=quotes)


def note_told(decision: Decision | None, moment: Moment) -> None:
    if decision and decision.message == "terms" and moment.session.terms:
        moment.session.terms.told = True
