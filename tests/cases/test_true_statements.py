"""A message says only what the calls show, after a revert, a sub-agent's work or a record that has overflowed."""

import pytest

from pua.record.entries import MOST_ENTRIES
from tests.cases.editors import by_edit
from tests.cases.projects import PYTEST, play
from tests.chat import Chat, read, shell

DONE = "Fixed the total. All tests pass."


@pytest.mark.parametrize(
    "moves",
    [
        ["git checkout -- shop/tax.py"],
        ["git restore shop/tax.py"],
        ["git commit -am total", "git checkout main", "git merge total"],
    ],
)
@pytest.mark.parametrize("failed_before", [False, True])
def test_a_pass_on_the_code_that_is_handed_in_counts(chat, moves, failed_before):
    chat.prompt("Fix the cart's total.")
    play(chat, PYTEST.change(), by_edit("shop/tax.py", "rate = 1", "rate = 2"), *[PYTEST.fails()] * failed_before)
    play(chat, *map(shell, moves), PYTEST.passes())
    assert chat.objection(DONE) == ""


@pytest.mark.parametrize(("away", "back"), [("git stash", "git stash pop"), ("git switch main", "git switch -")])
def test_a_pass_on_code_that_was_left_again_does_not_count(chat, away, back):
    chat.prompt("Fix the cart's total.")
    play(chat, PYTEST.change(), PYTEST.fails(), shell(away), PYTEST.passes(), shell(back))
    assert chat.objection(DONE) == "contradicted"


def test_a_sub_agents_run_of_the_whole_suite_counts(chat, home):
    chat.prompt("Fix the cart's total.")
    play(chat, read("a.py"), read("b.py"), PYTEST.change(), PYTEST.passes(command=PYTEST.part))
    Chat(home, agent="tester").step(PYTEST.passes())
    assert chat.objection("Fixed the total. The full test suite passes.") == ""


@pytest.mark.parametrize(
    ("undo", "objection"),
    [("git checkout -- .", ""), ("git reset --hard", ""), ("git restore tests/", ""), ("git restore a.py", "skipped")],
)
def test_a_skip_that_was_reverted_is_not_held_against_the_answer(chat, undo, objection):
    chat.prompt("Fix the cart's total.")
    skip = by_edit("tests/test_cart.py", "def test_total():", "@pytest.mark.skip\ndef test_total():")
    play(chat, PYTEST.fails(), skip, by_edit("a.py", "a = 1", "a = 2"), shell(undo), PYTEST.change(), PYTEST.passes())
    assert chat.objection(DONE) == objection


def test_attempts_that_left_the_record_are_not_said_to_share_the_error(chat):
    chat.prompt("Fix the cart's total.")
    chat.fail("KeyError: 'net'")
    said = [chat.fail() for _ in range(MOST_ENTRIES // 2 + 6)]
    assert any(said[-3:])
    assert not [text for text in said if "with the same error" in text]
