import re

import pytest

from pua.events import AgentStart, Call, SessionStart, Step
from tests.chat import TEST, Chat, configure, edit, failure, read, shell
from tests.rules.test_excuses import REPORT
from tests.rules.test_router import SEARCH, dig

DIAGNOSIS = "[PUA-DIAGNOSIS] The limit is wrong; the assertion error shows 7; change src/cart.py."
QUESTION = "Should the limit be per line or per cart?"
GATE = "Done, the total is fixed.\n[PUA-GATE] pytest passes; no remaining risk"


def open_items(message):
    return [int(item) for item in re.findall(r"\[ \] (\d)", message)]


def reach_l2_in_on(chat, home):
    """The mode changes last, so that no diagnosis was asked for on the way."""
    chat.fail_times(3)
    configure(home, mode="on")


def test_events_tick_what_they_can_show_and_markers_only_the_rest(chat, home):
    configure(home, mode="on", disabled=["diagnosis"])
    chat.fail_times(3)
    marks = "\n".join(f"**[PUA-CHECK {item}]** confirmed with a tool" for item in (1, 3, 6))
    chat.step(SEARCH, text=f"{marks}\n[PUA-CHECK 4] ___")
    assert open_items(chat.fail()) == [3, 4, 5, 6, 7]
    chat.step(read("tests/test_cart.py"), shell("python -c 'import cart; cart.total([7])'", "7"))
    assert open_items(chat.stop("Stopping here.")) == [4, 5]
    assert chat.stop("Stopping here.") == ""


def test_auto_names_the_open_items_in_one_line(chat):
    chat.fail_times(3)
    chat.step(SEARCH)
    (line,) = re.findall("open items of the checklist: .*", chat.fail())
    assert (line.count(";") + 1, "search for" in line) == (6, False)


@pytest.mark.parametrize("by_tool", [False, True])
def test_from_l2_an_early_question_goes_back_once(chat, by_tool):
    def ask():
        return chat.request(Call(tool="ask")) if by_tool else chat.stop(QUESTION)

    chat.fail_times(2)
    assert ask() == ""
    chat.fail()
    assert "1 list your attempts" in ask()
    assert chat.replies[-1].hold
    assert ask() == ""


def test_after_the_four_steps_a_question_passes(chat):
    chat.fail_times(3)
    dig(chat, text="[PUA-STEP 1] three changes of the limit\n- [PUA-STEP 3] I never read the test")
    chat.fail()
    assert chat.stop(QUESTION) == ""


def test_a_failure_report_ends_the_pressure_and_shows_what_it_left_open(chat):
    chat.fail_times(4)
    dig(chat)
    assert chat.stop(REPORT) == ""
    assert "Try the opposite assumption" in chat.replies[-1].to_user
    assert "Search for" not in chat.replies[-1].to_user
    assert chat.status()["level"] == 0


@pytest.mark.parametrize(
    ("text", "path", "told"),
    [
        ("", "src/cart.py", "without a diagnosis"),
        ("[PUA-DIAGNOSIS] It is wrong; I feel it; change it.", "src/cart.py", "no source"),
        (DIAGNOSIS, "src/tax.py", "`tax.py`"),
        (DIAGNOSIS, "src/cart.py", None),
        ("[PUA-DIAGNOSIS] 问题是上限算错；证据是报错原文；下一步动作是修改cart.py。", "src/cart.py", None),
    ],
)
def test_in_on_a_fix_needs_a_diagnosis_and_follows_it(chat, home, text, path, told):
    reach_l2_in_on(chat, home)
    message = chat.edit(path, text)
    assert told in message if told else message == ""
    assert chat.edit(path) == ""


def test_auto_asks_for_a_diagnosis_once_and_follows_only_one_that_was_given(chat):
    assert "[PUA-DIAGNOSIS]" in chat.fail_times(3)[-1]
    assert chat.edit() == ""
    assert "`tax.py`" in chat.edit("src/tax.py", DIAGNOSIS)


def test_a_diagnosis_that_arrives_with_the_end_of_the_step_counts(chat, home):
    reach_l2_in_on(chat, home)
    call = edit()
    call.id = "edit"
    assert [chat.send(Step([call], partial=True)), chat.step(call, text=DIAGNOSIS)] == ["", ""]


def test_on_briefs_once_routes_each_task_and_asks_for_the_review_after(chat, home):
    configure(home, mode="on", disabled=["plan"])
    assert "Three rules" in chat.send(SessionStart())
    intake = chat.prompt("Fix the cart total.")
    assert ("Method (Huawei)" in intake, "Three rules" in intake) == (True, False)
    assert chat.prompt("It is in the cart module.") == ""
    assert chat.edit(text=DIAGNOSIS) + chat.succeed() + chat.stop(GATE) == ""
    assert re.search(r"(?s)Method \(Musk\).*PUA-REVIEW", chat.prompt("Add a CSV export."))
    assert "Three rules" in chat.send(SessionStart("compact"))


def test_the_gate_lists_the_risks_in_the_record_whatever_the_agent_says(chat, home):
    configure(home, mode="on")
    chat.step(edit(), shell("npx tsc --noEmit"))
    assert "never run" in chat.stop("Done.\n[PUA-GATE] it compiles; no remaining risk")
    assert chat.stop() == ""


@pytest.mark.parametrize(("mode", "sent_back"), [("auto", False), ("on", True)])
def test_offering_a_check_is_a_question_except_in_on(chat, home, mode, sent_back):
    configure(home, mode=mode)
    chat.edit()
    assert bool(chat.stop("The fix is in place. Shall I run the tests?")) == sent_back


@pytest.mark.parametrize("mode", ["off", "watch", "auto"])
def test_one_task_runs_under_the_method_in_any_mode(chat, home, mode):
    configure(home, mode=mode, disabled=["plan"])
    chat.command("fix the user's cart")
    assert chat.heard[0].startswith("fix the user's cart\n\n[PUA] This is pua")
    assert "diagnosis" in chat.edit()
    chat.succeed()
    assert "Confidence gate" in chat.stop()
    assert chat.stop(GATE) + chat.prompt("Fix the tax too.") + chat.edit() == ""


@pytest.mark.parametrize(("mode", "failures", "briefed"), [("auto", 1, False), ("auto", 2, True), ("on", 0, True)])
def test_a_sub_agent_is_briefed_in_on_or_under_pressure(chat, home, mode, failures, briefed):
    configure(home, mode=mode)
    chat.fail_times(failures)
    assert ("run a check" in Chat(home, agent="helper").send(AgentStart())) == briefed


@pytest.mark.parametrize(
    "text",
    [
        "[PUA-DIAGNOSIS]\nProblem: the limit\nEvidence: the traceback\nNext: edit cart.py",
        "[PUA-DIAGNOSIS] total() is wrong; tests/test_cart.py:12 shows it; fix total()",
    ],
)
def test_a_diagnosis_may_take_several_lines_and_cite_the_test(chat, home, text):
    reach_l2_in_on(chat, home)
    assert chat.edit(text=text) == ""


def test_a_request_that_lost_to_the_ladder_is_still_made(chat, home):
    reach_l2_in_on(chat, home)
    assert "[PUA L3]" in chat.step(edit(), shell(TEST, failure(), 1))
    assert "without a diagnosis" in chat.edit()


def test_an_answer_ends_its_task_and_the_method_with_it(chat):
    chat.command("explain how the cart works, why does this still not work")
    assert "Three rules" in chat.heard[0]
    chat.stop("It sums the lines.")
    assert chat.prompt("Add a tax field") + chat.edit() + chat.succeed() + chat.stop() == ""


def test_idle_commands_tick_nothing(chat, home):
    configure(home, mode="on", disabled=["diagnosis"])
    chat.fail_times(3)
    chat.run("pwd; echo hi; mkdir x")
    assert 7 in open_items(chat.fail())
