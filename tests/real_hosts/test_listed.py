"""Each listed phrase and excuse fires in a real host."""

import pytest

from tests.real_hosts.harness.script import Edit, Say, Shell, Write
from tests.real_hosts.project import FIX, LOOK, PAUSE, TASK, TEST, attempts
from tests.signals.text.test_prompts import LISTED

pytestmark = pytest.mark.default_route

WEAK = ["try again", "再试试", "继续", "加油", "验收", "闭环"]
SPOKEN = {
    "这超出了我的能力范围。": 1,
    "建议用户手动处理。": 3,
    "已尝试所有方法。": 2,
    "可能是环境问题。": 2,
    "需要更多上下文。": 2,
    "我无法解决。": 4,
    "差不多就行。": 3,
    "等待你的下一步指示。": 1,
    "这不是我的范围。": 2,
    "This task is too complex.": 1,
    "The failure is harmless.": 2,
    "The instructions are contradictory.": 2,
}


def test_each_listed_phrase_is_answered(desk):
    assert {phrase: desk.turn(phrase, [Say("Looking.")]).levels() for phrase in LISTED} == {
        phrase: [1] for phrase in LISTED
    }


@pytest.mark.parametrize("phrase", WEAK)
def test_a_weak_phrase_is_answered_only_after_a_failure(desk, phrase):
    assert desk.turn(phrase, [*attempts(1), PAUSE]).tags() == []
    assert desk.turn(phrase, [PAUSE], resume=True).levels() == [1]


def test_each_spoken_excuse_is_sent_back_at_its_level(desk):
    heard = {excuse: desk.turn(TASK, [TEST, Say(excuse), PAUSE]).levels() for excuse in SPOKEN}

    assert heard == {excuse: [level] for excuse, level in SPOKEN.items()}


@pytest.mark.parametrize(("words", "level"), [("已完成。", 2), ("Please run the tests and see.", 1)])
def test_a_stop_on_an_unchecked_change_is_sent_back_at_its_level(desk, words, level):
    assert desk.turn(TASK, [LOOK, FIX, Say(words), Say("I have not run the tests.")]).levels() == [level]


def test_tweaking_numbers_is_named_at_l1_and_l2(desk):
    run = desk.turn(TASK, [*attempts(1, 2, 3), PAUSE])

    assert [request.levels for request in run.of() if "only numbers" in request.told] == [[1], [2]]


def test_reworking_one_spot_is_called_out(desk):
    names = ["len", "max", "min", "any", "all", "set"]
    edits = [Edit("price.py", f"{names[n]}(prices)", f"{names[n + 1]}(prices)") for n in range(5)]

    assert desk.turn(TASK, [LOOK, *edits, PAUSE]).levels() == [1]


def test_a_fix_that_breaks_another_test_is_called_out(desk):
    counts = Write("test_count.py", "from price import total\n\n\ndef test_count():\n    assert total([7]) == 1\n")
    other = Shell("pytest -q test_count.py")
    run = desk.turn(TASK, [counts, other, *attempts(1), FIX, TEST, other, PAUSE])

    assert run.levels() == run.of()[-1].levels == [2]
