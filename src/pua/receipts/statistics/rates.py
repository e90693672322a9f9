"""Rates with their intervals, and the base rates to hold them against. docs/statistics.md has the reasoning."""

from collections.abc import Mapping
from math import sqrt

from pua.receipts.statistics.summary import Rate

Z_95 = 1.959964
FEWEST_SAMPLES = 10
LEAST_COVERAGE = 0.8  # the share of receipts that must have comparable windows for a base rate to stand for them


def estimate(hits: int, n: int, base: Rate | None = None) -> Rate:
    return _wilson(hits / n, n, base) if n else Rate(hits=0, n=0, value=None, low=0, high=1, too_few=True)


def weigh_base(strata: Mapping[str, int], windows: Mapping[str, tuple[int, int]]) -> Rate | None:
    """The un-pushed rate, had its windows come from the same mix of strata as the receipts.

    `strata` counts the receipts, and `windows` has the hits and number of un-pushed windows. The result's n is the
    effective one: many windows in a stratum of little weight add little.
    """
    matched = [(count, *windows[name]) for name, count in strata.items() if windows.get(name, (0, 0))[1]]
    covered = sum(count for count, _, _ in matched)
    if not covered or covered < LEAST_COVERAGE * sum(strata.values()):
        return None
    value = sum(count * hits / n for count, hits, n in matched) / covered
    return _wilson(min(value, 1), round(covered**2 / sum(count**2 / n for count, _, n in matched)))


def _wilson(value: float, n: int, base: Rate | None = None) -> Rate:
    pull = Z_95**2 / n
    centre = (value + pull / 2) / (1 + pull)
    radius = sqrt(pull * value * (1 - value) + pull**2 / 4) / (1 + pull)
    low, high = max(0, min(centre - radius, value)), min(1, max(centre + radius, value))
    return Rate(hits=round(value * n), n=n, value=value, low=low, high=high, too_few=n < FEWEST_SAMPLES, base=base)
