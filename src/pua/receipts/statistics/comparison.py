"""Sent against withheld nudges: the one comparison that chance decides, and so the one that can show an effect."""

from collections import Counter
from collections.abc import Container, Iterable
from math import log, sqrt

from pua.receipts.receipt import Receipt
from pua.receipts.statistics.rates import estimate
from pua.receipts.statistics.summary import Effect, Finding, Outcome, Rate

FALSE_ALARMS = 0.05  # over all comparisons and all looks
FEWEST_IN_AN_ARM = 20
LIKELY_EFFECT = 0.25  # the size of effect to which the interval is tuned; it holds for any other too


def compare_arms(receipts: Iterable[Receipt], followed: Container[str]) -> list[Effect]:
    """A receipt counts in any state: a nudge that works may end the session before its window is full."""
    seen = Counter(
        (receipt.trigger, receipt.arm, receipt.check_passed, receipt.action_taken, receipt.follow_up)
        for receipt in receipts
        if receipt.first_of_lot and receipt.arm and receipt.id not in followed
    )
    tally: dict[tuple[str, Outcome], Counter[tuple[str, bool]]] = {}
    lost = {trigger for trigger, *_, follow_up in seen if follow_up == "lost"}  # mostly quick passes would be left
    for (trigger, arm, passed, acted, _), count in seen.items():
        outcomes: dict[Outcome, bool | None] = {"passed": None if trigger in lost else passed, "acted": acted}
        for outcome, happened in outcomes.items():
            if happened is not None:
                tally.setdefault((trigger, outcome), Counter())[arm, happened] += count
    return [_compare(*key, tally[key], FALSE_ALARMS / len(tally)) for key in sorted(tally)]


def _compare(trigger: str, outcome: Outcome, tally: Counter[tuple[str, bool]], alpha: float) -> Effect:
    sent, withheld = (estimate(tally[arm, True], tally[arm, True] + tally[arm, False]) for arm in ("sent", "withheld"))
    difference, radius = 0.0, 1.0
    if sent.value is not None and withheld.value is not None:
        difference, radius = sent.value - withheld.value, _radius(_variance(sent) + _variance(withheld), alpha)
    low, high = max(-1, difference - radius), min(1, difference + radius)
    finding: Finding = "helps" if low > 0 else "harms" if high < 0 else "unclear"
    return Effect(
        trigger=trigger,
        outcome=outcome,
        sent=sent,
        withheld=withheld,
        difference=difference,
        low=low,
        high=high,
        finding="too_few" if min(sent.n, withheld.n) < FEWEST_IN_AN_ARM else finding,
    )


def _variance(rate: Rate) -> float:
    """With one hit and one miss added (Agresti and Caffo), so that 0% or 100% does not pass for certainty."""
    share = (rate.hits + 1) / (rate.n + 2)
    return share * (1 - share) / (rate.n + 2)


def _radius(variance: float, alpha: float) -> float:
    """Robbins's normal-mixture confidence sequence, which holds however often one looks."""
    spread = 1 + variance / LIKELY_EFFECT**2
    return sqrt(variance * spread * (log(1 + LIKELY_EFFECT**2 / variance) - 2 * log(alpha)))
