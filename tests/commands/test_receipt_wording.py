"""A receipt says no more than what happened."""

import json
import shutil

import pytest

from pua.cli.main import main
from pua.events import Call, SessionEnd
from pua.panel.query import answer_query
from pua.receipts.overview import make_summary
from pua.receipts.statistics.summary import Filters
from tests.chat import PASSED, TEST, Chat, configure, failure, read, shell
from tests.receipt_log import idle, written


def page(chat):
    return answer_query(chat.engine, {}).body


def test_spinning_keeps_its_verdict_but_does_not_read_as_success(chat, home):
    chat.fail_times(5)
    chat.edit()
    receipts = written(home)
    assert {(each.verdict, each.failed_again) for each in receipts} == {("changed", True)}
    assert "changed approach, but the same check failed the same way" in chat.command("receipts")
    assert "failed the same way in 3 of 3" in chat.command("rank")
    assert page(chat).count("Same check failed the same way") == len(receipts)
    assert page(chat).count("Same failure again in") == 1 + len({each.trigger for each in receipts})


@pytest.mark.parametrize(
    "runs", [[(failure("KeyError: 'tax'", "test_tax"), 1), (PASSED, 0)], [(failure(), 1), (PASSED, 0)]]
)
def test_a_failure_that_is_then_fixed_is_not_the_same_failure(chat, home, runs):
    chat.fail_times(2)
    chat.run(TEST, *runs[0])
    chat.edit()
    chat.run(TEST, *runs[1])
    assert not written(home)[0].failed_again


def test_another_error_is_not_the_same_failure(chat, home):
    chat.fail_times(2)
    chat.fail("KeyError: 'tax'", "test_tax")
    idle(chat, 1)
    assert not written(home)[0].failed_again


@pytest.mark.parametrize(
    ("phrase", "call", "taken"),
    [
        ("hunks", shell("git --no-pager diff | head", "+a"), True),
        ("hunks", shell("git diff --stat", "a.py"), False),
        ("hunks", shell("git status", "clean"), False),
        ("hunks", shell("pytest", PASSED), False),
        ("evidence", shell("git diff", "+a"), False),
        ("evidence", shell(TEST, PASSED), True),
        ("suite", shell(TEST, PASSED), False),
        ("suite", shell("ruff check", "All checks passed!"), False),
        ("suite", shell("pytest tests/", PASSED), True),
        ("precedent", shell("rg limit", "a.py:1"), True),
        ("precedent", shell("ls", "a.py"), False),
        ("precedent", Call(tool="search", name="WebSearch", output="x"), False),
        ("assumption", shell("git diff", "+a"), None),
        ("firsthand", read(), None),
    ],
)
def test_a_push_is_credited_only_with_its_own_action(chat, home, phrase, call, taken):
    chat.command(f"{phrase} --rounds 1")
    chat.step(call)
    assert written(home)[0].action_taken is taken


def test_a_followed_check_is_unknown_in_a_copied_log(chat, home, tmp_path):
    configure(home, holdout=1)
    chat.fail_times(2)
    idle(chat, 3)
    copy = tmp_path / "copy"
    copy.mkdir()
    shutil.copy(home / "receipts.jsonl", copy)
    idle(chat, 8)
    there, here = (make_summary(each.engine.receipts, Filters(), "en") for each in (Chat(copy), chat))
    assert (there.latest[0].check_passed, there.effects) == (None, [])
    assert (here.latest[0].check_passed, here.effects[0].withheld.n) == (False, 1)


def test_a_queued_push_says_that_it_is_unsent(home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    chat = Chat(home, cwd=tmp_path)
    idle(chat, 3)
    assert main(["push"]) == 0
    assert "has not reached the model" in chat.command("status")
    assert "Queued, not sent" in page(chat)
    chat.send(SessionEnd())
    text = chat.command("receipts")
    assert ("never reached the model" in text, "Δ" in text, "After:" in text) == (True, False, False)


def test_a_withheld_nudge_is_not_spoken_of_as_sent(chat, home):
    configure(home, holdout=1)
    chat.fail_times(3)
    idle(chat, 3)
    text = chat.command("receipts") + page(chat)
    assert ("no message sent" in text, "caused it" in text, "action asked for" in text) == (True, False, False)
    assert "2 of them finished" in chat.command("rank")
    assert make_summary(chat.engine.receipts, Filters(), "en").automatic_today.total == 0


@pytest.mark.parametrize(
    ("line", "meant"),
    [("evidnce", "evidence"), ("rnak", "rank"), ("Status", "status"), ("push coch --rounds 2", "coach")],
)
def test_a_near_miss_gets_a_suggestion_and_no_model_call(chat, line, meant):
    assert f"`/pua {meant}`?" in chat.command(line)
    assert (chat.heard, chat.replies[-1].hold) == ([], True)


@pytest.mark.parametrize("line", ["lint", "test", "debug", "continue", "push main"])
def test_a_word_that_is_like_none_of_ours_is_a_task(chat, line):
    chat.command(line)
    assert chat.heard[0].startswith(line)


@pytest.mark.parametrize(("line", "most"), [("--rounds 13", 12), ("16", 15), ("loop x --timeout 0", 540)])
def test_a_range_error_is_in_the_sessions_language(chat, home, line, most):
    configure(home, language="zh")
    assert f"1 到 {most}" in chat.command(line)


def test_the_usage_shows_only_what_applies(chat, capsys):
    usage = chat.command("off --help")
    assert ("usage: /pua off" in usage, "--session" in usage) == (True, False)
    assert main(["push", "--help"]) == 0
    assert "[--rounds N] [--session ID]" in capsys.readouterr().out


@pytest.mark.parametrize("mode", ["auto", "off"])
def test_no_session_names_the_mode_only_if_it_is_the_cause(home, capsys, mode):
    configure(home, mode=mode)
    assert main(["push"]) == 2
    assert ("`off`" in capsys.readouterr().err) == (mode == "off")


@pytest.mark.parametrize(("name", "cause"), [(".", "is a directory"), ("absent/out.csv", "does not exist")])
def test_an_export_needs_a_file_in_a_folder(tmp_path, capsys, name, cause):
    assert main(["receipts", "--export", "csv", "--force", "--output", str(tmp_path / name)]) == 2
    assert (cause in capsys.readouterr().err, (tmp_path / "absent").exists()) == (True, False)


def test_a_task_that_still_fails_is_not_shown_as_delivered(chat):
    chat.command("fix the cart total")
    chat.fail_times(2)
    for _ in range(3):
        chat.stop("Still failing.")
    assert "· Delivery" in chat.command("status")
    assert json.loads(chat.command("status --json"))["failures"] == 2
