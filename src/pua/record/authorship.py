"""Who changed a protected file. The user edits files too, so the time of a change is held against the agent's calls."""

import re
from math import inf
from typing import Literal

from pua.events import Interrupt, JobEnd, Stop
from pua.record.entries import Hash
from pua.record.moment import Moment
from pua.record.terms import LEFT_BEHIND, CallSpan, Terms
from pua.signals.jobs import leaves_process, only_edits, only_serves
from pua.signals.reading import ReadCall

Author = Literal["agent", "user", "unknown"]

MOST_SPANS = 200
CLOCK_LAG = 0.012  # a file's time comes from a clock that ticks only every few milliseconds
COARSE_CLOCK_LAG = 2  # on file systems that keep whole seconds
LONGEST_EDIT = 5  # seconds; during a longer call, or its wait for permission, the user may have saved the file


def find_author(terms: Terms, file: Hash, changed_at: float | None) -> Author:
    """`changed_at` is None for a file that is gone."""
    naming = [span for span in terms.spans if file in span.named]
    if terms.settled or (changed_at is not None and not naming and _is_between_calls(terms, changed_at)):
        return "user"
    # A call with no result may never have run. One that would delete the file is denied, so a deletion is not its own.
    is_agents = changed_at is not None and any(_is_brief_edit(span) and covers(span, changed_at) for span in naming)
    return "agent" if is_agents else "unknown"


def covers(span: CallSpan, time: float) -> bool:
    return span.start - (CLOCK_LAG if time % 1 else COARSE_CLOCK_LAG) <= time <= span.end


def open_span(request: ReadCall, moment: Moment) -> None:
    terms = moment.session.terms
    if terms and terms.parts and _may_write(request):
        named = moment.screening.named if moment.screening else ()
        is_edit = bool(named) and only_edits(request.call, request.facts)
        add_span(terms, CallSpan(moment.digest(request.call.id), moment.time, named=named, only_edits=is_edit))


def close_spans(terms: Terms, moment: Moment) -> None:
    for read in (*moment.calls, *moment.refused):
        _close(read, terms, moment)
    if moment.calls and moment.screening and moment.screening.named:  # an edit that the guard did not foresee
        edit = moment.digest(moment.calls[-1].call.id)
        add_span(terms, CallSpan(edit, moment.time, moment.time, moment.screening.named))
    event = moment.event
    is_idle = moment.is_main and isinstance(event, Stop) and not event.background_work
    job = moment.digest(event.call_id) if isinstance(event, JobEnd) else None
    is_cut_short = isinstance(event, Interrupt) or moment.prompt is not None
    for span in terms.spans:
        if span.end == inf and is_cut_short:  # also if it may run on, and whatever result comes later
            span.named = ()
        is_over = is_idle or (is_cut_short and span.call not in moment.session.jobs)
        # A process that a command left behind has no call, and is assumed to end with the turn.
        if span.end == inf and (span.call == job or (moment.prompt if span.call == LEFT_BEHIND else is_over)):
            span.end, span.named = moment.time, span.named if span.call == job else ()
    terms.last_event = moment.time


def add_span(terms: Terms, span: CallSpan) -> None:
    terms.settled = False
    terms.spans.append(span)
    if len(terms.spans) > MOST_SPANS:  # two old spans become one that names nothing, which only loses certainty
        first, second = terms.spans[:2]
        terms.spans[:2] = [CallSpan(first.call, min(first.start, second.start), max(first.end, second.end))]


def _close(read: ReadCall, terms: Terms, moment: Moment) -> None:
    call, key = read.call, moment.digest(read.call.id)
    span = next((span for span in terms.spans if span.call == key and span.end == inf), None)
    if span is None:
        if read.facts.refused or not (terms.parts and _may_write(read)):
            return
        add_span(terms, span := CallSpan(key, terms.last_event))  # the host did not ask before this call
    if not call.background or only_serves(call):
        span.end = moment.time
    if read.facts.refused:  # it may have been cut short, or may never have begun
        span.named = ()
    elif leaves_process(call):
        add_span(terms, CallSpan(LEFT_BEHIND, span.start))


def _may_write(read: ReadCall) -> bool:
    """An editing tool's change is judged before it is made, and a sub-agent's calls are seen one by one."""
    if read.call.tool == "shell":
        return not re.fullmatch(r"sleep [\d.]+\w?", read.call.command.strip())
    return read.call.tool == "other" and read.facts.activity == "act"


def _is_brief_edit(span: CallSpan) -> bool:
    return span.only_edits and span.end - span.start <= LONGEST_EDIT


def _is_between_calls(terms: Terms, time: float) -> bool:
    """A change that is older than the last look was already in doubt then, or came with a renamed folder."""
    return 0 < terms.examined_at <= time + CLOCK_LAG and not any(covers(span, time) for span in terms.spans)
