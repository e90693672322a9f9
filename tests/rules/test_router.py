import re

import pytest

from tests.chat import configure, read, shell

SEARCH = shell("rg limit src", "src/cart.py:1:limit = 0")
YES = "[PUA-SWITCH] yes yes yes"


def flavor(chat):
    return re.search(r"(?m)^\* \S+ (\w+)", chat.command("flavor"))[1]


def dig(chat, text=""):
    return chat.step(SEARCH, read("tests/test_cart.py"), text=text)


@pytest.mark.parametrize(
    ("prompt", "first"),
    [
        ("Fix the login crash", "huawei"),
        ("Add a CSV export", "musk"),
        ("Review this pull request", "jobs"),
        ("Compare the queue libraries", "baidu"),
        ("Should we split the billing service?", "amazon"),
        ("The orders page is slow", "bytedance"),
        ("Deploy it to staging", "alibaba"),
        ("Have a look", "alibaba"),
    ],
)
def test_the_task_picks_the_first_flavor(chat, prompt, first):
    chat.prompt(prompt)
    assert flavor(chat) == first


def swing(chat, digs=False):
    for error in ("KeyError: 'sku'", "TypeError: bad", "KeyError: 'sku'"):
        chat.fail(error)
        if digs:
            dig(chat)


@pytest.mark.parametrize(
    ("play", "suggested"),
    [
        (lambda chat: chat.fail_times(3), "Musk"),
        (lambda chat: chat.stop("I have tried everything."), "Netflix"),
        (lambda chat: (chat.fail(), chat.stop("The failure is harmless.")), "Jobs"),
        (swing, "Baidu"),
        (lambda chat: chat.stop("I need more context."), "JD"),
        (lambda chat: (chat.edit(), chat.stop()), "ByteDance"),
        (lambda chat: swing(chat, digs=True), "Microsoft"),
    ],
    ids=["spinning", "giving up", "poor quality", "guessing", "passive", "empty claim", "fixed mindset"],
)
def test_each_failure_mode_suggests_its_own_chain(chat, home, play, suggested):
    configure(home, mode="on", disabled=["diagnosis"])
    chat.prompt("Fix the cart.")
    play(chat)
    assert re.search(rf"{suggested}\S* \(.*\) a better fit", "\n".join(chat.heard))


def test_a_switch_needs_three_yeses_and_a_record_of_digging(chat, home):
    configure(home, mode="on", disabled=["diagnosis", "plan"])
    chat.prompt("Fix the cart.")
    chat.fail_times(3)
    assert "no search" in chat.run("ls", text=YES)
    assert flavor(chat) == "huawei"
    assert "Musk" in dig(chat, text=YES)
    assert flavor(chat) == "musk"


def test_one_no_keeps_the_method(chat, home):
    configure(home, mode="on", disabled=["diagnosis", "plan"])
    chat.prompt("Fix the cart.")
    chat.fail_times(3)
    assert "No switch" in dig(chat, text="[PUA-SWITCH] 是 否 是")
    assert flavor(chat) == "huawei"


def test_l4_forces_the_chain_and_tries_no_flavor_twice(chat, home):
    configure(home, mode="on", disabled=["diagnosis", "plan"])
    chat.prompt("Fix the cart.")
    assert re.findall(r"Switch to the (\w+)", "".join(chat.fail_times(14))) == ["Musk", "Pinduoduo"]


def test_a_pinned_flavor_wins(chat, home):
    configure(home, mode="on", disabled=["diagnosis", "plan"])
    chat.command("flavor netflix")
    chat.prompt("Fix the cart.")
    heard = "".join(chat.fail_times(5))
    assert "Method (Netflix)" in heard
    assert not re.search("SWITCH|Switch|Musk|Huawei", heard)


def test_no_reframe_is_repeated_within_a_streak(chat, home):
    configure(home, mode="on", disabled=["diagnosis", "plan"])
    reframes = re.findall("Reframe: .*", "\n".join(chat.fail_times(20)))
    assert len(set(reframes)) == len(reframes) == 6


def test_auto_tells_of_no_method_switch_or_reframe(chat):
    chat.prompt("Fix the cart.")
    heard = "".join(chat.fail_times(8))
    assert "[PUA L4]" in heard
    assert not re.search(r"Method \(|SWITCH|Switch to|Reframe", heard)
