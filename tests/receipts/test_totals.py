import time
from datetime import UTC, date, datetime

import pytest

from pua.receipts.receipt import BaseRate, Metrics, OpenExperiment
from pua.receipts.statistics.comparison import compare_arms
from pua.receipts.statistics.ranking import rank
from pua.receipts.statistics.rates import estimate, weigh_base
from pua.receipts.statistics.summary import Counts, Filters
from pua.receipts.statistics.totals import Sources, add_up
from tests.receipts.samples import receipt


@pytest.mark.parametrize(
    ("hits", "n", "low", "high"), [(81, 263, 0.2553, 0.3662), (0, 20, 0, 0.1611), (1, 29, 0.0061, 0.1718)]
)
def test_intervals_match_newcombes_published_examples(hits, n, low, high):
    rate = estimate(hits, n)
    assert (rate.low, rate.high) == pytest.approx((low, high), abs=1e-4)


def test_fewer_than_ten_samples_are_too_few():
    assert [estimate(0, n).too_few for n in (0, 9, 10)] == [True, True, False]


def test_the_base_rate_follows_the_receipts_mix_of_strata():
    windows = {"failing": (9, 10), "calm": (100, 1000)}
    base = weigh_base({"failing": 3, "calm": 1}, windows)
    assert (base.value, base.n) == (pytest.approx(0.7), 18)
    assert weigh_base({"failing": 3, "unseen": 1}, windows) is None


def test_the_pass_rate_and_its_base_count_only_windows_with_a_failing_check():
    receipts = [receipt(stratum="a", check_passed=True), receipt(stratum="a", check_passed=False), receipt(stratum="b")]
    rate = rank(receipts, {"a": BaseRate("a", 50, 0, 20, 5), "b": BaseRate("b", 9, 0, 9, 9)}).phrases[0].passed_rate
    assert (rate.hits, rate.n, rate.base.value) == (1, 2, 0.25)


def test_phrases_rank_by_changes_then_gains_then_pushes():
    receipts = [receipt("a"), receipt("b"), receipt("b", verdict="restated"), receipt("d"), receipt("d")]
    receipts += [receipt("c", gain=1), receipt("c", gain=-4, verdict="unchanged"), receipt(trigger="failures")]
    ranking = rank(receipts, {})
    assert [(row.key, row.verification_gain) for row in ranking.phrases] == [("d", 0), ("c", 1), ("b", 0), ("a", 0)]
    assert [row.key for row in ranking.automatic] == ["failures"]


def test_only_finished_receipts_that_were_sent_are_ranked():
    states = ("complete", "partial", "insufficient", "cancelled", "refused")
    receipts = [*(receipt(state, state=state) for state in states), receipt(trigger="failures", arm="withheld")]
    ranking = rank(receipts, {})
    assert ([row.key for row in ranking.phrases], ranking.automatic) == (["complete", "partial"], [])


def test_today_is_the_local_day_also_when_the_clocks_change(monkeypatch):
    midnight = datetime(2026, 11, 1, 4, tzinfo=UTC).timestamp()
    offsets = (-1, 0, 25 * 3600 - 1, 25 * 3600)
    receipts = [receipt(id=str(offset), time=midnight + offset) for offset in offsets]
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "EST5EDT,M3.2.0,M11.1.0")
        time.tzset()
        summary = add_up(Sources(receipts), Filters(), date(2026, 11, 1))
    time.tzset()
    assert [each.id for each in summary.latest] == ["89999", "0"]
    assert [day.changed for day in summary.trend] == [0] * 12 + [1, 2]


def test_filters_narrow_the_counts_but_not_the_choices():
    receipts = [receipt(), receipt(state="cancelled", verdict=None), receipt(host="dsh"), receipt(trigger="failures")]
    empty = Metrics()
    running = OpenExperiment(id="o", time=0, host="claude-code", trigger="push", rounds=3, before=empty, after=empty)
    summary = add_up(Sources(receipts, [running]), Filters(host="claude-code"), date.today())
    assert summary.pushes_today == Counts(total=3, changed=1, pending=1, unranked=1)
    assert summary.automatic_today == Counts(total=1, changed=1)
    assert summary.choices.hosts == ["claude-code", "dsh"]


def draw(arm, passed, count, trigger="failures", first=True):
    return [receipt(trigger=trigger, arm=arm, check_passed=passed, first_of_lot=first) for _ in range(count)]


def test_later_nudges_of_a_lot_and_those_still_followed_are_no_samples():
    followed = draw("sent", False, 3)
    receipts = draw("sent", True, 2) + draw("sent", False, 9, first=False) + draw(None, False, 9) + followed
    (effect,) = compare_arms(receipts, {each.id for each in followed})
    assert (effect.sent.hits, effect.sent.n) == (2, 2)


@pytest.mark.parametrize(
    ("count", "passed", "finding"), [(19, True, "too_few"), (20, True, "helps"), (20, False, "harms")]
)
def test_a_finding_needs_twenty_in_each_arm(count, passed, finding):
    (effect,) = compare_arms(draw("sent", passed, 50) + draw("withheld", not passed, count), ())
    assert effect.finding == finding


def test_more_comparisons_widen_each_interval():
    receipts = draw("sent", True, 30) + draw("sent", False, 30) + draw("withheld", False, 60)
    assert compare_arms(receipts + draw("sent", True, 1, "rerun"), ())[0].low < compare_arms(receipts, ())[0].low
