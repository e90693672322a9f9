"""Seeded worlds in which the truth is known. docs/statistics.md quotes their figures."""

import random
from datetime import date

from pua.receipts.receipt import FORMAT, BaseRate, Metrics, Receipt
from pua.receipts.statistics.comparison import compare_arms
from pua.receipts.statistics.summary import Filters
from pua.receipts.statistics.totals import Sources, add_up

RUNS = 1000
STATED_STREAKS = 400
EMPTY = Metrics()


def play_streak(dice, effect, holdout):
    """A streak's receipts. Only a task that has just failed twice is nudged, so the next try looks better anyway."""
    ease = dice.uniform(0.1, 0.75)
    while dice.random() < ease or dice.random() < ease:
        ease = dice.uniform(0.1, 0.75)
    arm = "withheld" if dice.random() < holdout else "sent"
    chance = ease + effect * (arm == "sent")
    # Some streaks earn a second trigger. Hard ones are nudged again and again, all under the one lot.
    triggers = ["failures", "rerun"] if dice.random() < 0.3 else ["failures"]
    receipts = []
    for nudge in range(4):
        passed = dice.random() < chance
        ended = passed and dice.random() < 0.5  # success often ends the session before the window is full
        receipts += [
            Receipt(
                format=FORMAT,
                id="r",
                time=1,
                host="claude-code",
                trigger=trigger,
                state="insufficient" if ended else "complete",
                verdict=None if ended else "changed" if dice.random() < 0.9 else "unchanged",
                before=EMPTY,
                after=EMPTY,
                stratum="failing",
                check_passed=passed,
                action_taken=dice.random() < ease,
                arm=arm,
                first_of_lot=nudge == 0,
            )
            for trigger in triggers
        ]
        if passed:
            break
    return receipts


def play(seed, effect, streaks=STATED_STREAKS, holdout=0.5):
    dice = random.Random(seed)
    return [receipt for _ in range(streaks) for receipt in play_streak(dice, effect, holdout)]


def summarise(receipts, bases=None):
    return add_up(Sources(receipts, bases=bases or {}), Filters(), date(2026, 1, 1))


def claims_any(effects):
    return any(effect.finding in ("helps", "harms") for effect in effects)


def finds_it(effects):
    return any((each.trigger, each.outcome, each.finding) == ("failures", "passed", "helps") for each in effects)


def test_a_useless_nudge_is_seldom_called_effective_however_often_one_looks():
    alarms = 0
    for seed in range(RUNS):
        receipts = play(seed, effect=0)
        looks = (compare_arms(receipts[:end], ()) for end in range(100, len(receipts), 100))
        alarms += claims_any(summarise(receipts).effects) or any(map(claims_any, looks))
    print(f"{alarms} false alarms")
    assert alarms <= 0.05 * RUNS


def test_an_effect_of_25_points_is_found_at_the_stated_size():
    found = sum(finds_it(summarise(play(seed, effect=0.25)).effects) for seed in range(RUNS))
    print(f"found in {found}")
    assert found >= 0.8 * RUNS


def test_a_useless_nudge_looks_good_until_it_is_held_against_comparable_windows():
    bases = {"failing": BaseRate("failing", 1000, 900), "calm": BaseRate("calm", 9000, 2700)}
    summary = add_up(Sources(play(0, effect=0), bases=bases), Filters(days=0), date(2026, 1, 1))
    rate = summary.ranking.automatic[0].changed_rate
    assert rate.low > (900 + 2700) / 10_000 + 0.4
    assert rate.low < rate.base.value < rate.high
    assert not claims_any(summary.effects)
