"""Adding receipts up to a summary."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Container, Iterable, Mapping, Sequence
from datetime import date, timedelta
from itertools import pairwise
from operator import attrgetter
from typing import TypeVar

from msgspec import Struct

from pua.receipts.receipt import BaseRate, OpenExperiment, Receipt
from pua.receipts.statistics.comparison import compare_arms
from pua.receipts.statistics.days import span, start_of
from pua.receipts.statistics.ranking import Tally, count_cells, keep_ranked, rank
from pua.receipts.statistics.summary import Choices, Counts, Day, Filters, Summary

MOST_LATEST = 30
SHORTEST_TREND, LONGEST_TREND = 14, 90
FILTERED = ("host", "flavor", "trigger")
TIME = attrgetter("time")
Dated = TypeVar("Dated", Receipt, OpenExperiment)


class Sources(Struct):
    receipts: Sequence[Receipt]
    open: Sequence[OpenExperiment] = ()
    bases: Mapping[str, BaseRate] = {}
    followed: Container[str] = ()  # ids of receipts whose check may yet pass


def add_up(sources: Sources, filters: Filters, today: date, caveat: str = "") -> Summary:
    receipts = sorted(_narrow(sources.receipts, filters), key=TIME)
    running = list(_narrow(sources.open, filters))
    chosen, todays = _between(receipts, *span(filters.days, today)), _between(receipts, *span(1, today))
    pushes = [receipt for receipt in todays if receipt.trigger == "push"]
    open_pushes = sum(experiment.trigger == "push" for experiment in running)
    return Summary(
        date=today.isoformat(),
        filters=filters,
        choices=_list_choices(sources.receipts),
        total=len(sources.receipts),
        pushes_today=_count(pushes, open_pushes),
        automatic_today=_count([each for each in todays if each.trigger != "push"], len(running) - open_pushes),
        open=running,
        ranking=rank(chosen, sources.bases),
        effects=compare_arms(receipts, sources.followed),
        trend=_trace_trend(receipts, filters.days, today, sources.bases),
        latest=chosen[-MOST_LATEST:][::-1],
        caveat=caveat,
    )


def _narrow(items: Sequence[Dated], filters: Filters) -> Sequence[Dated]:
    for field in FILTERED:
        if wanted := getattr(filters, field):
            items = [item for item in items if getattr(item, field) == wanted]
    return items


def _between(by_time: list[Receipt], start: float, end: float) -> list[Receipt]:
    return by_time[bisect_left(by_time, start, key=TIME) : bisect_left(by_time, end, key=TIME)]


def _list_choices(receipts: Iterable[Receipt]) -> Choices:
    seen = set(map(attrgetter(*FILTERED), receipts))
    return Choices(*(sorted({values[column] for values in seen} - {""}) for column in range(3)))


def _count(receipts: list[Receipt], pending: int) -> Counts:
    verdicts = Counter(map(attrgetter("verdict"), keep_ranked(receipts)))
    sent = [receipt for receipt in receipts if receipt.arm != "withheld"]
    return Counts(
        total=len(sent) + pending,
        pending=pending,
        unranked=len(sent) - verdicts.total(),
        failed_again=sum(receipt.failed_again for receipt in sent if receipt.verdict == "changed"),
        **verdicts,
    )


def _trace_trend(by_time: list[Receipt], days: int, today: date, bases: Mapping[str, BaseRate]) -> list[Day]:
    length = min(max(days or LONGEST_TREND, SHORTEST_TREND), LONGEST_TREND)
    trend = []
    for day, next_day in pairwise(today + timedelta(offset) for offset in range(1 - length, 2)):
        tally = Tally(count_cells(keep_ranked(_between(by_time, start_of(day), start_of(next_day)))), bases)
        verdicts = {name: tally.verdicts[name] for name in ("changed", "restated", "unchanged")}
        trend.append(Day(date=day.isoformat(), changed_rate=tally.changed_rate(), **verdicts))
    return trend
