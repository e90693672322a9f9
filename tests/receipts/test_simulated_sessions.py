"""A scripted agent whose luck may depend on what it hears, played through the engine with the holdout on."""

import json
import random

import msgspec
import pytest

from pua.events import SessionEnd
from pua.receipts import recording
from pua.receipts.overview import make_summary
from pua.receipts.statistics.summary import Filters
from tests.chat import configure, read

SESSIONS = 150


def play_session(chat, dice, effect):
    """Returns whether the agent was nudged, and whether its check passed: at once, late or never."""
    heard = any(chat.fail_times(2))
    solves = dice.random() < dice.uniform(0.1, 0.5) + effect * heard
    chat.fail_times(dice.randrange(3))
    if solves:
        chat.edit()
        chat.succeed()
    for _ in range(dice.randrange(3)):
        chat.step(read())
    chat.send(SessionEnd())
    return heard, solves


@pytest.mark.parametrize(("effect", "finding"), [(0, "unclear"), (0.5, "helps")])
def test_the_holdout_counts_what_happened_and_finds_only_a_real_effect(chat, home, monkeypatch, effect, finding):
    configure(home, holdout=0.5)
    dice, truth = random.Random(0), []
    monkeypatch.setattr(recording, "_random", random.Random(1).random)
    for number in range(SESSIONS):
        chat.source = msgspec.structs.replace(chat.source, session=str(number))
        truth.append(play_session(chat, dice, effect))
    effects = make_summary(chat.engine.receipts, Filters(), "en").effects
    (passing,) = (each for each in effects if (each.trigger, each.outcome) == ("failures", "passed"))
    for arm, heard in ((passing.sent, True), (passing.withheld, False)):
        assert (arm.hits, arm.n - arm.hits) == (truth.count((heard, True)), truth.count((heard, False)))
    assert passing.finding == finding
    assert json.loads(chat.command("rank --json"))["effects"] == msgspec.to_builtins(effects)


def test_a_check_that_may_still_pass_counts_neither_way(chat):
    chat.fail_times(2)
    for _ in range(4):
        chat.step(read())
    assert json.loads(chat.command("rank --json"))["automatic"][0]["passed_rate"]["n"] == 0
    chat.edit()
    chat.succeed()
    chat.step(read())
    assert json.loads(chat.command("rank --json"))["automatic"][0]["passed_rate"]["hits"] == 1
