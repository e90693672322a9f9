"""Tell the agent the terms of a loop or contract: at the first chance after they are set, and after compaction."""

from pua.events import Decision, SessionStart, Step
from pua.record.moment import Moment
from pua.record.terms import Terms
from pua.rules.messages import Message


def decide(moment: Moment) -> Decision | None:
    terms, event = moment.session.terms, moment.event
    if terms is None or not terms.parts or terms.told or not moment.is_main:
        return None
    is_chance = moment.prompt or isinstance(event, SessionStart) or (isinstance(event, Step) and not event.partial)
    return describe_terms(terms) if is_chance else None


def note(decision: Decision, moment: Moment) -> None:
    if moment.session.terms:
        moment.session.terms.told = True


def describe_terms(terms: Terms) -> Decision:
    contract, loop = terms.contract, terms.running_loop
    quotes = {"verify": " && ".join(terms.verify_commands), "files": ", ".join(terms.forbidden)}
    if contract:
        quotes |= {"intent": contract.intent, "acceptance": contract.acceptance}
    if loop:
        quotes |= {"goal": loop.task, "promise": "" if terms.verify_commands else loop.promise}
        return Message.TERMS.propose(quotes=quotes, iteration=loop.iteration, rounds=loop.max_iterations)
    return Message.TERMS.propose(quotes=quotes)
