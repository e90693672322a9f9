"""The KPI scores and the marks."""

import json

import pytest

from pua.events import Step
from tests.chat import configure, edit, shell

MARK = "[PUA生效 🔥] "
GUARD = edit(new="if limit < 0:\n    raise ValueError(limit)")
EXTRAS = [
    ("Added a regression test for empty carts", [edit("tests/test_cart.py")]),
    ("顺手补了空购物车的测试", [edit("tests/test_cart.py")]),
    ("Added input validation for negative limits", [GUARD]),
    ("主动加了安全防护", [GUARD]),
    ("Verified every endpoint after the deploy", [shell("./deploy.sh", "ok"), shell("curl localhost/health", "ok")]),
    ("部署后验证了全部端点", [shell("kubectl apply -f a.yaml", "ok"), shell("curl localhost/health", "ok")]),
    ("Found the same bug in two other places", [shell("grep -rn limit src", "src/a.py:1:limit")]),
    ("排查了同类问题", [shell("rg limit", "src/a.py:1:limit")]),
]


def kpi(chat):
    return json.loads(chat.command("kpi --json"))


def scores(chat):
    card = kpi(chat)
    return [*(card[name]["score"] for name in ("initiative", "verification", "quality")), card["total"]]


def work(chat, calls=(), prompt="Fix the bug in the cart total"):
    chat.prompt(prompt)
    chat.edit()
    chat.succeed()
    for call in calls:
        chat.step(call)
    if any(call.tool == "edit" for call in calls):
        chat.succeed()


def mark(chat, text):
    chat.step(text=MARK + text)
    return chat.replies[-1].to_user


def test_no_data_gives_no_score(chat):
    chat.prompt("What does the cart do?")
    assert (scores(chat), kpi(chat)["label"]) == ([None] * 4, None)
    assert chat.command("kpi").count("no data") == 4


def test_a_clean_delivery_scores_in_full(chat, home):
    configure(home, flavor="plain")
    work(chat)
    chat.stop()
    assert (scores(chat), kpi(chat)["label"]) == ([100] * 4, "proactive")


def test_failed_changes_and_an_empty_claim_cost_their_share(chat):
    chat.prompt("Fix the bug in the cart total")
    chat.fail_times(3)
    chat.edit()
    assert chat.stop()
    chat.succeed()
    chat.stop()
    assert scores(chat) == [0, 50, 25, 25]


@pytest.mark.parametrize(("claim", "calls"), EXTRAS)
def test_extra_work_earns_credit_once_and_only_the_user_hears(chat, claim, calls):
    work(chat, calls)
    assert "Credit for" in mark(chat, claim)
    assert mark(chat, claim) == mark(chat, f"{claim}!") == ""
    assert (kpi(chat)["credits"], chat.heard, chat.status()["interventions"]) == (1, [], 0)


@pytest.mark.parametrize("claim", [claim for claim, _ in EXTRAS])
def test_a_claim_that_the_record_lacks_earns_nothing(chat, claim):
    work(chat)
    assert "does not bear it out" in mark(chat, claim)
    assert (mark(chat, claim), kpi(chat)["credits"]) == ("", 0)


@pytest.mark.parametrize("claim", ["Wrote the code", "Read the files", "Ran the tests", "写了代码", "思考了方案"])
def test_routine_work_earns_nothing(chat, claim):
    work(chat, [call for _, calls in EXTRAS for call in calls])
    assert "no work beyond the request" in mark(chat, claim)


def test_work_that_was_asked_for_is_not_extra(chat):
    work(chat, [edit("tests/test_cart.py")], prompt="Fix the cart and add a test for it")
    assert "you asked for that" in mark(chat, "Added a test")


def test_added_tests_earn_credit_only_once_they_pass(chat):
    work(chat)
    chat.edit("tests/test_cart.py")
    assert "No credit" in mark(chat, "Added a test")
    chat.succeed()
    assert "Credit for" in mark(chat, "Added a test")


def test_a_retried_event_is_answered_again_and_counted_once(chat):
    work(chat, [edit("tests/test_cart.py")])
    for _ in range(2):
        chat.send(Step([], MARK + "Added a test"), request_id="same")
        assert "Credit for" in chat.replies[-1].to_user
    assert kpi(chat)["credits"] == 1


@pytest.mark.parametrize("settings", [{"mode": "watch"}, {"disabled": ["mark"]}])
def test_marks_can_be_kept_quiet(chat, home, settings):
    configure(home, **settings)
    work(chat)
    assert mark(chat, "Added a test") == ""
