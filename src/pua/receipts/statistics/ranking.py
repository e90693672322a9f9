"""Which phrases and triggers were followed by a change. A ranking describes; it shows no cause."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from operator import attrgetter
from typing import Any, NamedTuple

from pua.receipts.receipt import FINISHED, BaseRate, Phrase, Receipt
from pua.receipts.statistics.rates import estimate, weigh_base
from pua.receipts.statistics.summary import Ranking, Rate, Row

LARGEST_GAIN = 10_000  # of one receipt; only a damaged line has more


class Cell(NamedTuple):
    stratum: str
    verdict: str | None
    action_taken: bool | None
    check_passed: bool | None
    follow_up: str | None


_read_cell = attrgetter(*Cell._fields)


class _Group:
    """The running totals of one phrase or trigger."""

    def __init__(self) -> None:
        self.cells = defaultdict[tuple[Any, ...], int](int)
        self.phrase: Phrase | None = None
        self.failed_again = self.gain = 0

    def add(self, receipt: Receipt) -> None:
        self.cells[_read_cell(receipt)] += 1
        self.phrase = receipt.phrase
        self.failed_again += receipt.failed_again
        if (gain := receipt.after.verifications - receipt.before.verifications) > 0:
            self.gain += min(gain, LARGEST_GAIN)


def keep_ranked(receipts: Iterable[Receipt]) -> Iterator[Receipt]:
    return (each for each in receipts if each.verdict and each.state in FINISHED and each.arm != "withheld")


def count_cells(receipts: Iterable[Receipt]) -> Counter[tuple[Any, ...]]:
    return Counter(map(_read_cell, receipts))


def rank(receipts: Iterable[Receipt], bases: Mapping[str, BaseRate]) -> Ranking:
    """Keeps no receipt, since it runs in the resident server."""
    phrases, automatic = defaultdict[str, _Group](_Group), defaultdict[str, _Group](_Group)
    for receipt in keep_ranked(receipts):
        if receipt.trigger != "push":
            automatic[receipt.trigger].add(receipt)
        elif receipt.phrase:
            phrases[receipt.phrase.id].add(receipt)
    return Ranking(_make_rows(phrases, bases), _make_rows(automatic, bases))


class Tally:
    """The rates of receipts that were counted by `Cell`, which is all that the rates depend on."""

    def __init__(self, cells: Mapping[tuple[Any, ...], int], bases: Mapping[str, BaseRate]) -> None:
        self._cells = [(Cell(*key), n) for key, n in cells.items()]
        self._bases = bases
        self.verdicts = self._count("verdict")

    def changed_rate(self) -> Rate:
        windows = {name: (base.changed, base.windows) for name, base in self._bases.items()}
        return estimate(self.verdicts["changed"], self.verdicts.total(), weigh_base(self._count("stratum"), windows))

    def acted_rate(self) -> Rate:
        acted = self._count("action_taken", known="action_taken")
        return estimate(acted[True], acted.total())

    def passed_rate(self) -> Rate:
        if self._count("follow_up")["lost"]:  # what is left would be mostly the quick passes
            return estimate(0, 0)
        passed, strata = (self._count(field, known="check_passed") for field in ("check_passed", "stratum"))
        windows = {name: (base.passed, base.failing) for name, base in self._bases.items()}
        return estimate(passed[True], passed.total(), weigh_base(strata, windows))

    def _count(self, field: str, known: str = "verdict") -> Counter[Any]:
        counts = Counter[Any]()
        for cell, n in self._cells:
            if getattr(cell, known) is not None:
                counts[getattr(cell, field)] += n
        return counts


def _make_rows(groups: Mapping[str, _Group], bases: Mapping[str, BaseRate]) -> list[Row]:
    rows = (_make_row(key, group, bases) for key, group in groups.items())
    return sorted(rows, key=lambda row: (-row.changed, -row.verification_gain, -row.count, row.key))


def _make_row(key: str, group: _Group, bases: Mapping[str, BaseRate]) -> Row:
    tally, phrase = Tally(group.cells, bases), group.phrase
    return Row(
        key=key,
        text=phrase.text if phrase else "",
        tone=phrase.tone if phrase else "",
        count=tally.verdicts.total(),
        changed=tally.verdicts["changed"],
        restated=tally.verdicts["restated"],
        unchanged=tally.verdicts["unchanged"],
        failed_again=group.failed_again,
        verification_gain=group.gain,
        changed_rate=tally.changed_rate(),
        acted_rate=tally.acted_rate(),
        passed_rate=tally.passed_rate(),
    )
