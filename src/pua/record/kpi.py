"""The KPI scores. Each is a share of recorded events, so with no events there is no score."""

from msgspec import Struct

from pua.record.counts import Tally

ACTIVE_FROM = 60


class Score(Struct, frozen=True):
    score: int | None
    good: int
    of: int


class Kpi(Struct, frozen=True):
    scores: dict[str, Score]
    total: int | None
    active: bool | None


def compute_kpi(tally: Tally) -> Kpi:
    own_moves = tally.uncorrected_deliveries + tally.credits
    scores = {
        "initiative": _share(own_moves, own_moves + tally.corrections),
        "verification": _share(tally.backed_claims, tally.claims),
        "quality": _share(tally.passed_trials, tally.trials + tally.slips),
    }
    known = [each.score for each in scores.values() if each.score is not None]
    initiative = scores["initiative"].score
    total = round(sum(known) / len(known)) if known else None
    return Kpi(scores, total, None if initiative is None else initiative >= ACTIVE_FROM)


def _share(good: int, of: int) -> Score:
    return Score(round(100 * good / of) if of else None, good, of)
