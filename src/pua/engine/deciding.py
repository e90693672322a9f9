"""Judging one live event and recording the result, inside its transaction. A retried request is judged only once."""

import time

from msgspec.structs import replace

from pua.events import Decision, Source
from pua.receipts.live.state import ReceiptBatch
from pua.receipts.recording import record_event
from pua.record.contracts import quote_inspection
from pua.record.entries import Hash
from pua.record.moment import Moment
from pua.record.state import Intervention, Session
from pua.rules.judge import judge
from pua.rules.messages import row_of
from pua.rules.terms import describe_terms
from pua.signals.reading import Reading
from pua.voice.style import choose_style


def judge_and_record(moment: Moment, batch: ReceiptBatch, source: Source, request: Hash) -> Decision | None:
    """Applies the rules and records their decision. Returns it if it is to be delivered."""
    decision = judge(moment)
    session, language = moment.session, choose_style(moment.settings, moment.session).language
    audible = decision if decision and (moment.speaks or row_of(decision).is_binding) else None
    withheld = record_event(batch, moment, audible, source, language, request)
    if decision is None:
        return None
    delivered = audible is not None and not withheld
    session.interventions += delivered
    wordless = replace(decision, quotes=dict.fromkeys(decision.quotes, ""))  # the session's text is never stored
    session.last_intervention = Intervention(time.time(), wordless, delivered, request, withheld)
    return decision if delivered else None


def recall_decision(session: Session, request: Hash, reading: Reading) -> Decision | None:
    """A hook retries when it got no answer, and must then get the answer of its first try."""
    last = session.last_intervention
    if not (last and last.delivered and last.request == request):
        return None
    quotes = describe_terms(session.terms).quotes if session.terms else {}
    quotes |= quote_inspection(reading.inspection) if reading.inspection else reading.quotes
    return replace(last.decision, quotes={name: quotes.get(name, "") for name in last.decision.quotes})
