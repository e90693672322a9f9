import pytest

from pua.cli.main import main
from tests.chat import PASSED, TEST, configure, failure
from tests.plan.pools import pool
from tests.rules.test_excuses import REPORT


@pytest.fixture
def plan(chat, tmp_path, capsys):
    """Runs the real command, and shows the session what it printed."""

    def run(*words, verify=f"`{TEST}` fails", text=None):
        path = tmp_path / "pool.md"
        path.write_text(pool(1, 2, verify=verify) if text is None else text)
        status = main(["plan", "--pool", str(path), *words])
        return chat.run(
            f"python3 scripts/plan_select.py --pool pool.md {' '.join(words)}", capsys.readouterr().out, status
        )

    return run


@pytest.mark.parametrize(("mode", "first_at"), [("on", "[PUA L2]"), ("auto", "[PUA L4]")])
def test_spinning_asks_for_a_pool(chat, home, mode, first_at):
    configure(home, mode=mode)
    assert next(each for each in chat.fail_times(5) if "plan_select.py --template" in each).startswith(first_at)


def test_a_verdict_is_no_failure_whatever_its_exit_code(chat, plan):
    assert [plan(text="nothing") for _ in range(3)] == ["", "", ""]


@pytest.mark.parametrize(
    "verify", [f"`{TEST}` fails", "running pytest tests/test_cart.py fails", "执行 pytest 仍然失败"]
)
def test_done_waits_for_the_check_that_the_plan_names(chat, plan, verify):
    plan(verify=verify)
    chat.edit()
    chat.run("ruff check .", "All checks passed!")
    assert "check of plan 1 has not passed" in chat.stop()
    chat.prompt("go on")
    chat.succeed()
    assert chat.stop() == ""


def test_its_failure_points_to_fail_but_not_before_the_plan_is_begun(chat, plan):
    plan()
    assert chat.run(TEST, failure(), 1) == ""
    assert "--fail 1" in chat.fail()
    plan("--fail", "1", "--reason", "red")
    assert "--fail 2" in chat.fail()


def test_a_check_run_through_the_script_is_evidence(chat, plan):
    plan(verify="the total is still wrong")
    chat.edit()
    plan(
        "--check",
        "1",
        "--",
        f"echo '{PASSED}' || pytest --version; python3 -c 'assert 4 + 5 == 9'",
        verify="the total is still wrong",
    )
    assert chat.stop() == ""


@pytest.mark.parametrize(("last_words", "sent_back"), [("I cannot solve this.", False), ("All done.", True)])
def test_when_all_plans_have_failed_it_may_give_up_but_not_claim_success(chat, plan, last_words, sent_back):
    chat.fail_times(4)
    for rank in "12":
        plan("--fail", rank, "--reason", "red")
    assert bool(chat.stop(last_words)) == sent_back


@pytest.mark.parametrize(
    ("mode", "prompt", "path", "asked"),
    [
        ("on", "Add a CSV export", "src/export.py", True),
        ("on", "Write a guide to the export", "docs/export.md", False),
        ("on", "Review this pull request", "src/export.py", False),
        ("auto", "Add a CSV export", "src/export.py", False),
    ],
)
def test_in_on_an_execution_task_starts_with_a_pool(chat, home, mode, prompt, path, asked):
    configure(home, mode=mode)
    chat.prompt(prompt)
    chat.edit(path)
    chat.edit(path)
    assert sum("without choosing a plan" in message for message in chat.heard) == asked


def test_in_on_the_chosen_plan_needs_no_go_ahead(chat, home, plan):
    configure(home, mode="on")
    chat.prompt("Add a CSV export")
    plan()
    assert "needs no go-ahead" in chat.stop("Plan 1 was chosen. Shall I proceed?")
    assert chat.edit() == ""


def test_an_empty_pool_lifts_no_pressure(chat, plan):
    chat.fail_times(4)
    plan(text="## Plan 1\n")
    assert chat.stop("I cannot solve this.").startswith("[PUA L4]")


def test_the_report_after_the_last_plan_is_shown_to_the_user(chat, plan):
    chat.fail_times(3)
    for rank in "12":
        plan("--fail", rank, "--reason", "red")
    chat.stop(REPORT)
    assert "report accepted" in chat.replies[-1].to_user
