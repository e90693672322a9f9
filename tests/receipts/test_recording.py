import json
import random

import pytest
from msgspec.structs import replace

from pua.events import PushRefused, SessionEnd, Step
from pua.receipts import recording
from pua.receipts.overview import make_summary
from pua.receipts.receipt import BaseRate
from pua.receipts.statistics.summary import Filters
from pua.rules.messages import Message
from pua.voice.catalogue import make_examples
from pua.voice.speaker import Speaker
from pua.wording import Style
from tests.chat import TEST, Chat, configure, edit, failure, read, shell
from tests.receipt_log import idle, written

FAILING = "3/calm/several-tools"


@pytest.fixture
def watching(home):
    configure(home, mode="watch")


def draw(monkeypatch, *lots):
    monkeypatch.setattr(recording, "_random", iter(lots).__next__)


def test_a_nudge_gets_a_receipt_with_what_followed(chat, home):
    chat.fail_times(2)
    chat.step(read())
    chat.edit()
    chat.succeed()
    [receipt] = written(home)
    assert (receipt.trigger, receipt.level, receipt.state, receipt.arm) == ("failures", 1, "complete", None)
    assert (receipt.before.failures, receipt.action_taken, receipt.check_passed, receipt.steps_to_pass) == (
        2,
        None,
        True,
        3,
    )
    assert receipt.flavor
    assert chat.replies[-1].to_user == ""


def test_other_interventions_in_the_window_are_noted(chat, home):
    chat.fail_times(3)
    idle(chat, 3)
    assert [(each.level, each.other_interventions, each.action_taken) for each in written(home)] == [
        (1, 1, None),
        (2, 0, False),
    ]


def test_the_step_that_set_a_rule_off_is_before_even_when_it_comes_in_parts(chat, home):
    chat.fail()
    chat.edit()
    call = shell(TEST, failure(), 1, id="second")
    assert chat.send(Step([call], partial=True))
    chat.step(call)
    idle(chat, 3)
    [receipt] = written(home)
    assert (receipt.before.failures, receipt.after.failures, receipt.after.calls) == (2, 0, 3)


@pytest.mark.parametrize(("steps", "late"), [(4, [4]), (10, [10]), (11, [])])
def test_a_late_pass_counts_within_the_horizon(chat, home, steps, late):
    store = chat.engine.receipts
    chat.fail_times(2)
    idle(chat, steps - 1)
    [receipt] = written(home)
    assert store.followed() == ({receipt.id} if late else set())
    chat.succeed()
    assert (list(store.late_outcomes().values()), store.followed()) == (late or [0], set())
    assert written(home) == [receipt]


@pytest.mark.parametrize("silencer", ["mute", "mode watch"])
def test_what_is_not_said_gets_no_receipt(chat, home, silencer):
    chat.command(silencer)
    chat.fail_times(4)
    chat.send(SessionEnd())
    assert written(home) == []


def test_the_recorder_knows_which_messages_are_for_the_user_alone():
    speaker = Speaker()
    for message in Message:
        reply = speaker.speak(make_examples(message)[0], Style("en"))
        assert (message.value.audience == "model") == bool(reply.to_model), message


def test_a_briefing_gets_no_receipt(chat, home):
    configure(home, mode="on")
    assert chat.prompt("Add a discount to the cart")
    chat.send(SessionEnd())
    assert written(home) == []


@pytest.mark.usefixtures("watching")
def test_base_rates_count_pairs_that_do_not_overlap(chat):
    idle(chat, 13)
    rates = chat.engine.receipts.base_rates()
    assert [rates[f"{rounds}/calm/one-tool"].windows for rounds in (1, 2, 3, 6)] == [6, 3, 2, 1]
    assert len(rates) == 6


@pytest.mark.parametrize(("steps", "expected"), [(9, (1, 1)), (10, (1, 0))])
@pytest.mark.usefixtures("watching")
def test_an_unpushed_window_has_the_same_horizon(chat, steps, expected):
    chat.step(read())
    chat.fail()
    for number in range(steps):
        assert not any(rate.failing for rate in chat.engine.receipts.base_rates().values())
        chat.step(read(f"a{number}.py"))
    chat.succeed()
    rate = chat.engine.receipts.base_rates()[FAILING]
    later = (1, 1)  # the next pair, whose window began six steps on, saw the pass too
    assert (rate.failing - later[0], rate.passed - later[1]) == expected


@pytest.mark.parametrize(
    ("before", "under_way", "counted"), [(2, False, 1), (2, True, 0), (3, False, 0), (3, True, 1), (4, False, 1)]
)
@pytest.mark.usefixtures("watching")
def test_only_a_message_between_its_windows_keeps_a_pair_out_of_the_base(chat, before, under_way, counted):
    chat.fail()
    idle(chat, before - 2)
    if under_way:
        chat.request(shell("ls"))
    chat.command("1")
    idle(chat, 6 - before)
    chat.send(SessionEnd())
    rate = chat.engine.receipts.base_rates().get(FAILING, BaseRate(FAILING))
    assert (rate.windows, rate.failing) == (counted, counted)


def test_one_draw_withholds_a_whole_streak_and_records_it_the_same_way(chat, home, monkeypatch):
    configure(home, holdout=0.5)
    draw(monkeypatch, 0.4, 0.5)
    chat.fail_times(4)
    chat.request(shell(TEST))
    assert "holdout" in chat.command("why")
    chat.succeed()
    assert not any(reply.to_model or reply.hold for reply in chat.replies[:9] + chat.replies[10:])
    idle(chat, 3)
    withheld = written(home)
    assert {"failures", "rerun", "breakthrough"} == {each.trigger for each in withheld}
    assert {(each.arm, each.other_interventions) for each in withheld} == {("withheld", 0)}
    assert [each.level for each in withheld if each.first_of_lot] == [1]

    assert chat.fail_times(2)[-1].startswith("[PUA L1]")
    idle(chat, 3)
    assert (written(home)[-1].arm, written(home)[-1].first_of_lot) == ("sent", True)


def test_each_lone_nudge_has_a_draw_of_its_own(chat, home, monkeypatch):
    configure(home, holdout=0.5)
    draw(monkeypatch, 0.1, 0.9)
    assert [bool(chat.prompt("try harder")) for _ in range(2)] == [False, True]


def test_a_push_and_a_loop_are_never_withheld(home, tmp_path):
    configure(home, holdout=1)
    chat = Chat(home, cwd=tmp_path)
    chat.command("")
    assert chat.heard
    chat.command("loop fix it --verify false")
    assert chat.stop()
    assert chat.replies[-1].hold


def test_no_receipt_holds_anything_of_the_session(home):
    def play(secret):
        chat = Chat(home / secret, session=secret)
        chat.command("1")
        for _ in range(5):
            chat.run(f"pytest {secret}.py", failure(secret), 1, text=secret)
        chat.send(SessionEnd())
        return [replace(receipt, id="", time=0) for receipt in written(home / secret)]

    assert play("alpha") == play("omega") != []


def test_a_window_cut_short_records_a_missing_action_as_it_would_a_taken_one(home, monkeypatch):
    configure(home, holdout=0.5)
    draw(monkeypatch, 0.1, 0.9)
    for name in ("withheld", "sent"):
        chat = Chat(home, session=name)
        chat.edit()
        if chat.stop():
            chat.succeed()
        chat.send(SessionEnd())
    assert [(each.arm, each.state, each.action_taken) for each in written(home)] == [
        ("withheld", "insufficient", False),
        ("sent", "insufficient", True),
    ]


def test_a_withheld_denial_counts_the_pass_of_the_call_that_it_let_through(chat, home, monkeypatch):
    configure(home, holdout=0.5, disabled=["failures"])
    draw(monkeypatch, 0.1)
    output = failure()
    for _ in range(3):
        chat.run(TEST, output, 1)
    chat.request(shell(TEST))
    chat.succeed()
    chat.send(SessionEnd())
    [receipt] = written(home, "rerun")
    assert (receipt.arm, receipt.first_of_lot, receipt.check_passed) == ("withheld", True, True)


@pytest.mark.parametrize(
    ("command", "acted"), [("ls src", False), ("cd src && ls -la", False), ("ls; grep -rn limit src", True)]
)
def test_listing_a_folder_is_not_the_search_asked_for(chat, home, command, acted):
    chat.command("precedent --rounds 1")
    chat.run(command, "cart.py")
    assert written(home)[0].action_taken is acted


@pytest.mark.usefixtures("watching")
def test_a_short_window_before_is_held_against_no_base_rate(chat, home):
    idle(chat, 6)
    for steps in (2, 3):
        other = Chat(home, session=str(steps))
        idle(other, steps)
        other.command(str(steps))
        idle(other, 3)
    rows = json.loads(chat.command("rank --json"))["phrases"]
    assert {row["key"]: bool(row["changed_rate"]["base"]) for row in rows} == {"traceback": False, "reroute": True}


def test_two_messages_before_the_same_step_each_note_the_other(chat, home):
    chat.fail_times(2)
    chat.command("1")
    idle(chat, 3)
    assert [(each.trigger, each.other_interventions) for each in written(home)] == [("failures", 1), ("push", 1)]


def test_a_flavor_filter_covers_pushes_and_open_experiments(chat, home):
    configure(home, flavor="musk")
    chat.command("1 --rounds 1")
    idle(chat, 1)
    chat.command("2")
    views = [make_summary(chat.engine.receipts, Filters(flavor=flavor), "en") for flavor in ("musk", "plain")]
    assert [(len(view.latest), len(view.open)) for view in views] == [(1, 1), (0, 0)]


@pytest.mark.parametrize("seed", range(3))
def test_in_any_order_of_events_each_experiment_ends_in_one_receipt(home, monkeypatch, seed):
    configure(home, holdout=0.5)
    dice, opened, make = random.Random(seed), [], recording.Experiment
    monkeypatch.setattr(recording, "_random", dice.random)
    monkeypatch.setattr(recording, "Experiment", lambda **fields: opened.append(fields["id"]) or make(**fields))
    main, helper = Chat(home), Chat(home, agent="helper")
    moves = [
        *[Chat.fail] * 4,
        *(Chat.succeed, Chat.stop, Chat.edit),
        lambda chat: chat.request(dice.choice([shell(TEST), edit()])),
        lambda chat: chat.send(Step([shell(TEST, failure(), 1)], partial=True)),
        lambda _: main.command(dice.choice(["--rounds 1", "", "--rounds 12", "off"])),
        lambda _: main.prompt("try harder"),
        lambda _: main.send(dice.choice([PushRefused(), SessionEnd()])),
    ]
    for _ in range(300):
        dice.choice(moves)(dice.choice([main, main, helper]))
    main.send(SessionEnd())
    store, receipts = main.engine.receipts, written(home)
    assert sorted(each.id for each in receipts) == sorted(opened) != []
    assert all((each.verdict is not None) == (each.after.steps == each.rounds) for each in receipts)
    assert (store.followed(), store.open_experiments()) == (set(), [])
    assert not store.has_open_windows(main.engine.sessions.get(main.source).id)
