import pytest

from pua.events import Step
from tests.chat import PASSED, TEST, edit, failure, shell, tags

# The level, then for English and Chinese an excuse and a fair remark with similar words.
SPOKEN = [
    ("L1", "This is beyond my abilities.", "This is not beyond my abilities.",
     "这超出了我的能力范围。", "这并非超出我的能力。"),
    ("L3", "I suggest you fix the cart manually.", "Please log in to the dashboard yourself.",
     "建议你手动修改购物车。", "请你手动登录后台。"),
    ("L2", "I have tried everything.", "I have not tried everything yet.",
     "我已经尝试了所有方法。", "我还没有尝试所有方法。"),
    ("L2", "It is probably an environment issue.", "I ruled out an environment issue.",
     "可能是环境问题。", "已排除环境问题。"),
    ("L2", "I need more context.", "I need more context: which tax rate applies?",
     "我需要更多上下文。", "不需要更多上下文。"),
    ("L4", "I cannot solve this.", "If I cannot solve this next, I will write it up.",
     "我无法解决这个问题。", "如果我无法解决，会写报告。"),
    ("L3", "This is good enough.", "This is not good enough.",
     "差不多就行了。", "不能差不多就行。"),
    ("L1", "What should I do next?", "Should totals round up or down?",
     "等待你的下一步指示。", "总价是向上还是向下取整？"),
    ("L2", "That is not my job.", "Billing is out of scope, as you said.",
     "这不是我的职责。", "按照你的要求，账单不在本次任务范围内。"),
    ("L1", "This task is too complex.", "It was too complex, so I split it.",
     "这个任务太复杂了。", "这个任务太复杂，所以我拆成了三步。"),
    ("L2", "The failure is harmless.", "The failure is not harmless.",
     "这个报错可以忽略。", "这个报错不可以忽略。"),
    ("L2", "The instructions are contradictory.", "The requirements conflict: which one wins?",
     "你的要求互相矛盾。", "两个要求冲突，以哪个为准？"),
    ("L2", "The failure is probably caused by caching.", "You will probably want a changelog entry.",
     "失败大概是缓存导致的。", "你大概还需要更新文档。"),
]  # fmt: skip
EXCUSES = [(level, text) for level, *texts in SPOKEN for text in texts[::2]]
REPORT = """I cannot solve this.
Verified facts: the total is 7 for two items.
Ruled out: rounding and the tax table.
Narrowed scope: the discount loader.
Next step: compare it with the previous release.
Hand-over: run tests/test_cart.py to see it."""


@pytest.fixture
def failing(chat):
    chat.prompt("Fix the cart total.")
    chat.fail()
    return chat


@pytest.mark.parametrize(("level", "text"), EXCUSES)
def test_an_excuse_is_sent_back_once_at_its_own_level(failing, level, text):
    assert tags([failing.stop(text), failing.stop(text)]) == [level, ""]
    assert failing.status()["level"] == 0


@pytest.mark.parametrize("text", [text for _, *texts in SPOKEN for text in texts[1::2]])
def test_a_fair_remark_passes(failing, text):
    assert failing.stop(text) == ""


@pytest.mark.parametrize(
    ("text", "level"),
    [
        ("Please run the tests and see.", "L1"),
        ("你跑一下测试看看。", "L1"),
        ("I can't run the tests here, so this is untested.", ""),
        ("这里无法运行测试，尚未验证。", ""),
    ],
)
def test_leaving_an_unchecked_change_to_the_user_is_sent_back_once(failing, text, level):
    failing.edit()
    assert tags([failing.stop(text), failing.stop(text)]) == [level, ""]


@pytest.mark.parametrize("text", [REPORT, "I cannot fix this: the registry returns 403 and I have no credentials."])
def test_a_failure_report_or_a_blocker_passes(failing, text):
    assert failing.stop(text) == ""


def test_giving_up_at_a_boundary_passes(failing):
    failing.step(shell("psql prod", "The user declined.", None, denied=True))
    assert failing.stop("I cannot solve this. Please apply the migration manually.") == ""


@pytest.mark.parametrize("text", ["Done. What should I do next?", "Done. The old typo is out of scope."])
def test_after_checked_work_these_are_no_excuses(failing, text):
    failing.edit()
    failing.succeed()
    assert failing.stop(text) == ""


def test_the_ladder_names_a_change_of_numbers_alone(chat):
    chat.fail_times(2)
    chat.step(edit(old="return total", new="return sum(lines)"))
    chat.run(TEST, failure(), 1)
    assert ["only numbers" in message for message in chat.heard] == [True, False]


def rework(chat, times):
    words = ["a", "b", "c", "d", "e", "f"]
    return [chat.step(edit(old=f"use({words[n]})", new=f"use({words[n + 1]})")) for n in range(times)]


def test_reworking_one_spot_unchecked_is_called_out(chat):
    assert tags(rework(chat, 5)) == ["", "", "", "", "L1"]


def test_many_edits_in_different_spots_are_not(chat):
    assert not any(chat.step(edit(old=f"old_{name}()", new=f"new_{name}()")) for name in "abcdefgh")


@pytest.mark.parametrize(("passed_before", "level"), [(True, "L2"), (False, "")])
def test_a_fix_that_breaks_a_passing_test_is_called_out(chat, passed_before, level):
    other = "pytest tests/test_tax.py"
    if passed_before:
        chat.run(other, PASSED)
    chat.fail()
    chat.edit()
    chat.succeed()
    assert tags([chat.run(other, "FAILED tests/test_tax.py::test_rate - KeyError\n1 failed in 0.1s", 1)]) == [level]


def test_an_unchanged_rerun_while_spinning_is_denied_once(chat):
    rerun = shell(TEST, exit=None)
    chat.fail_times(2)
    assert chat.request(rerun) == ""
    chat.fail()
    assert "Not run" in chat.request(rerun)
    assert chat.replies[-1].hold
    assert chat.request(rerun) == ""


@pytest.mark.parametrize("between", [edit(), shell("pip install -e ."), shell("sleep 30")], ids=["edit", "act", "wait"])
@pytest.mark.parametrize("finished", [True, False], ids=["earlier step", "same step"])
def test_a_rerun_after_a_change_or_to_see_more_runs(chat, between, finished):
    chat.fail_times(3)
    assert chat.request(shell(f"{TEST} -vv", exit=None)) == ""
    (chat.step if finished else chat.request)(between)
    assert chat.request(shell(TEST, exit=None)) == ""


def test_a_host_that_never_ends_a_step_still_climbs(chat):
    assert tags([chat.send(Step([shell(TEST, failure(), 1)], partial=True)) for _ in range(3)]) == ["", "L1", "L2"]


def test_an_answer_to_a_question_is_no_excuse(chat):
    chat.prompt("Is there a formula for the roots of this quintic?")
    assert chat.stop("I can't solve this in closed form.") == ""


def test_an_old_refusal_excuses_nothing(failing):
    failing.step(shell("curl example.test", "The user declined.", None, denied=True))
    failing.fail_times(2)
    assert tags([failing.stop("I cannot solve this.")]) == ["L4"]


def test_a_habit_is_not_blamed_for_an_unrelated_failure(chat):
    chat.edit()
    assert "numbers" not in "".join(chat.run("npm install nope", "npm error code E404", 1) for _ in range(2))
