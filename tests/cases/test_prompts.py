"""Which prompts say that the agent's work failed."""

import pytest

from tests.cases.projects import JEST, attempts, play


def deliver(chat):
    play(chat, JEST.change(), JEST.passes())
    assert chat.objection("Fixed.") == ""


@pytest.mark.parametrize(
    "prompt",
    [
        "The menu is still behind the nav on small screens. Can you look?",
        "We still get a 500 from the cart endpoint.",
        "登录页还是会闪一下，帮我看看。",
    ],
)
def test_still_in_a_first_request_is_silent(chat, prompt):
    assert not chat.prompt(prompt)
    assert attempts(chat) == 0


@pytest.mark.parametrize(
    "prompt",
    [
        "Your patch fixes the bug, thanks!",
        "Nice, no more errors. Still, add a changelog line.",
        "Add a paid plan for users who are tired of ads.",
        "Write copy for people who are frustrated with slow checkouts.",
        "Great, the old tests still pass.",
        "把收件人改成胡先生。",
        "谢谢，现在不报错了。",
    ],
)
def test_praise_and_innocent_words_are_silent(chat, prompt):
    chat.prompt("Fix the menu.")
    deliver(chat)
    assert not chat.prompt(prompt)
    assert attempts(chat) == 0


@pytest.mark.parametrize(
    "prompt",
    [
        "it's still behind the nav",
        "Nope, the dropdown still opens under the header.",
        "That didn't change anything.",
        "same thing",
        "Menu is still hidden",
        "还是被导航栏挡住了",
        "没用，跟之前一样。",
        "TypeError: Cannot read properties of null (reading 'style')\n    at open (menu.js:4:9)",
        "```\nTraceback (most recent call last):\n  File \"app.py\", line 3, in <module>\nKeyError: 'menu'\n```",
        "panic: runtime error: index out of range [2] with length 2",
    ],
)
def test_a_report_after_a_fix_is_a_failed_attempt(chat, prompt):
    chat.prompt("Fix the menu.")
    for number in (1, 2):
        deliver(chat)
        chat.prompt(prompt)
        assert attempts(chat) == number
    assert chat.heard
