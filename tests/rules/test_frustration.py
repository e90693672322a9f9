import pytest

from tests.chat import tags
from tests.signals.text.test_prompts import CALM


@pytest.mark.parametrize(("prompt", "word"), [("why does this still not work", "user"), ("为什么还不行", "用户")])
def test_frustration_is_answered_in_its_language(chat, prompt, word):
    message = chat.prompt(prompt)
    assert message.startswith("[PUA L1]")
    assert word in message


@pytest.mark.parametrize("prompt", ["try again", "继续", "加油"])
def test_a_weak_phrase_counts_only_after_a_failure(chat, prompt):
    assert chat.prompt(prompt) == ""
    chat.fail()
    assert tags([chat.prompt(prompt)]) == ["L1"]


def test_innocent_prompts_and_our_own_words_are_silent(chat):
    ours = chat.fail_times(3)[-1]
    assert [chat.prompt("add a try again button"), chat.prompt(ours)] == ["", ""]


@pytest.mark.parametrize("prompt", ["The menu is still broken.", "侧栏还是不行"])
def test_an_unlisted_complaint_counts_only_after_the_agents_work(chat, prompt):
    assert chat.prompt(prompt) == ""
    chat.edit()
    chat.succeed()
    chat.stop()
    assert tags([chat.prompt(prompt)]) == ["L1"]


@pytest.mark.parametrize("prompt", CALM)
def test_an_innocent_prompt_after_a_delivery_is_silent(chat, prompt):
    chat.prompt("Add a discount field.")
    chat.edit()
    chat.succeed()
    chat.stop()
    assert (chat.prompt(prompt), chat.status()["failures"]) == ("", 0)


def report_after_fix(chat):
    chat.edit()
    chat.run("npm run build", "built in 1.2s")
    chat.stop()
    return chat.prompt("It's still broken, the menu still flickers.")


def test_reports_of_a_failed_fix_climb_the_ladder_and_ask_for_instrumentation(chat):
    messages = [report_after_fix(chat) for _ in range(4)]
    assert tags(messages) == ["L1", "L1", "L2", "L3"]
    assert ["logging" in message for message in messages] == [False, False, True, True]


def test_two_reports_about_one_fix_count_once(chat):
    report_after_fix(chat)
    chat.prompt("I told you, it still doesn't work.")
    assert chat.status()["failures"] == 1


def test_the_users_confirmation_ends_such_a_loop(chat):
    for _ in range(3):
        report_after_fix(chat)
    assert chat.prompt("that fixed it, thanks").startswith("[PUA突破 ✨]")
    assert chat.status()["level"] == 0


def test_such_a_loop_lapses_when_the_user_moves_on(chat):
    for _ in range(2):
        report_after_fix(chat)
    for _ in range(4):
        chat.prompt("Make the footer blue.")
    assert chat.status()["level"] == 0


def test_a_go_ahead_after_a_blocker_is_silent(chat):
    chat.run("npm publish", "npm error code E401", 1)
    chat.stop("I cannot publish: the registry returns 401 and I have no credentials.")
    assert chat.prompt("ok I logged in, try again") == ""


def test_frustration_given_as_a_task_is_still_answered(chat):
    chat.prompt("Fix the cart.")
    chat.fail()
    chat.stop("I changed cart.py.")
    chat.command("why does this still not work")
    assert "[PUA L1]" in chat.replies[-1].to_model
