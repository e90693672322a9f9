import ast
import re
from pathlib import Path

import pytest

from pua import rules
from pua.events import Step
from pua.rules import judge
from pua.rules.messages import Message
from tests.chat import TEST, configure, edit, failure, read, shell, tags


def weaken_and_fail(chat):
    weakening = edit("tests/test_cart.py", "def test_total():", "@pytest.mark.skip\ndef test_total():")
    return chat.step(weakening, shell(TEST, failure(), 1))


def test_a_level_that_loses_to_the_guard_is_said_at_the_next_step(chat):
    chat.fail_times(2)
    assert "added a skip" in weaken_and_fail(chat)
    assert chat.edit().startswith("[PUA L2] At least 3 runs have failed with the same error (SPINNING).\n")
    assert chat.edit() == ""


def test_a_level_is_not_said_late_once_its_check_has_passed(chat):
    chat.fail_times(2)
    weaken_and_fail(chat)
    assert "[PUA L2]" not in chat.succeed() + chat.step(read())


def test_two_streaks_that_rise_in_one_step_are_both_heard(chat):
    other = shell("cargo test", "test parses ... FAILED\ntest result: FAILED. 0 passed; 1 failed", 101)
    chat.fail()
    chat.edit()
    chat.step(other)
    chat.edit()
    assert tags([chat.send(Step([shell(TEST, failure(), 1), other])), chat.step(read())]) == ["L1", "L1"]
    assert chat.step(read()) == ""


def test_silenced_levels_demand_no_diagnosis(chat, home):
    configure(home, disabled=["failures"])
    chat.fail_times(5)
    assert chat.heard == []


@pytest.mark.parametrize(
    ("trigger", "provoke"),
    [
        ("rerun", lambda chat: chat.request(shell(TEST, exit=None))),
        ("method", lambda chat: chat.stop("Which database should I use for this?")),
        (
            "guard",
            lambda chat: chat.step(edit("tests/test_cart.py", "def test_a():", "@pytest.mark.skip\ndef test_a():")),
        ),
    ],
)
def test_a_message_that_was_not_heard_is_not_used_up(chat, home, trigger, provoke):
    chat.fail_times(3)
    configure(home, disabled=[trigger, "diagnosis"])
    assert provoke(chat) == ""
    configure(home, disabled=["diagnosis"])
    assert provoke(chat).startswith("[PUA")


def test_every_module_in_rules_is_a_rule_with_a_row():
    modules = {path.stem for path in Path(rules.__file__).parent.glob("[!_]*.py")} - {"judge", "messages"}
    assert modules == {message.value.rule for message in Message}


def test_a_late_level_stays_in_its_turn(chat):
    chat.fail_times(2)
    weaken_and_fail(chat)
    chat.prompt("What does the licence say?")
    assert chat.step(read()) == ""


def test_a_retry_of_a_late_level_quotes_no_other_call(chat):
    chat.fail_times(2)
    weaken_and_fail(chat)
    first, retry = (chat.send(Step([shell("git status", "clean")]), request_id="one") for _ in range(2))
    assert first == retry != ""


def test_a_rule_has_no_function_that_the_judge_would_skip():
    for rule in judge.RULES + judge.SIDE_RULES:
        source = (Path(rules.__file__).parent / f"{rule}.py").read_text(encoding="utf-8")
        assert set(re.findall(r"(?m)^def (\w+)\(decision", source)) <= {"note"}


def test_the_pure_packages_call_no_clock_and_open_no_file():
    root = Path(rules.__file__).parents[1]
    packages = ("signals", "record", "rules", "receipts/live", "receipts/statistics", "receipts/wording")
    found = [
        file.name
        for package in packages
        for file in (root / package).rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2] in ("now", "today", "open", "Path")
    ]
    assert found == ["runners.py"]  # it loads its own packaged table, once
