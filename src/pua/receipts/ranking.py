"""Which phrases and triggers were followed by a change. A ranking describes; it shows no cause."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from operator import attrgetter
from typing import Any, NamedTuple

from pua.receipts.rates import estimate, weigh_base
from pua.receipts.record import FINISHED, BaseRate, Receipt
from pua.receipts.summary import Ranking, Rate, Row

LARGEST_GAIN = 10_000  # of one receipt; only a damaged line has more


class Cell(NamedTuple):
    stratum: str
    verdict: str | None
    action_taken: bool | None
    check_passed: bool | None


def keep_ranked(receipts: Iterable[Receipt]) -> list[Receipt]:
    return [each for each in receipts if each.verdict and each.state in FINISHED and each.arm != "withheld"]


def rank(receipts: Iterable[Receipt], bases: Mapping[str, BaseRate]) -> Ranking:
    phrases, automatic = defaultdict[str, list[Receipt]](list), defaultdict[str, list[Receipt]](list)
    for receipt in keep_ranked(receipts):
        if receipt.trigger != "push":
            automatic[receipt.trigger].append(receipt)
        elif receipt.phrase:
            phrases[receipt.phrase.id].append(receipt)
    return Ranking(_make_rows(phrases, bases), _make_rows(automatic, bases))


class Tally:
    """Receipts counted in one pass by all that their rates depend on."""

    def __init__(self, receipts: Iterable[Receipt], bases: Mapping[str, BaseRate]) -> None:
        self._cells = [(Cell(*key), n) for key, n in Counter(map(attrgetter(*Cell._fields), receipts)).items()]
        self._bases = bases
        self.verdicts = self._count("verdict")

    def changed_rate(self) -> Rate:
        windows = {name: (base.changed, base.windows) for name, base in self._bases.items()}
        return estimate(self.verdicts["changed"], self.verdicts.total(), weigh_base(self._count("stratum"), windows))

    def acted_rate(self) -> Rate:
        acted = self._count("action_taken", known="action_taken")
        return estimate(acted[True], acted.total())

    def passed_rate(self) -> Rate:
        passed, strata = (self._count(field, known="check_passed") for field in ("check_passed", "stratum"))
        windows = {name: (base.passed, base.failing) for name, base in self._bases.items()}
        return estimate(passed[True], passed.total(), weigh_base(strata, windows))

    def _count(self, field: str, known: str = "verdict") -> Counter[Any]:
        counts = Counter[Any]()
        for cell, n in self._cells:
            if getattr(cell, known) is not None:
                counts[getattr(cell, field)] += n
        return counts


def _make_rows(groups: Mapping[str, list[Receipt]], bases: Mapping[str, BaseRate]) -> list[Row]:
    rows = (_make_row(key, receipts, bases) for key, receipts in groups.items())
    return sorted(rows, key=lambda row: (-row.changed, -row.verification_gain, -row.count, row.key))


def _make_row(key: str, receipts: list[Receipt], bases: Mapping[str, BaseRate]) -> Row:
    tally, phrase = Tally(receipts, bases), receipts[-1].phrase
    gains = Counter([receipt.after.verifications - receipt.before.verifications for receipt in receipts])
    return Row(
        key=key,
        text=phrase.text if phrase else "",
        tone=phrase.tone if phrase else "",
        count=len(receipts),
        changed=tally.verdicts["changed"],
        restated=tally.verdicts["restated"],
        unchanged=tally.verdicts["unchanged"],
        failed_again=sum(receipt.failed_again for receipt in receipts),
        verification_gain=sum(min(gain, LARGEST_GAIN) * n for gain, n in gains.items() if gain > 0),
        changed_rate=tally.changed_rate(),
        acted_rate=tally.acted_rate(),
        passed_rate=tally.passed_rate(),
    )
