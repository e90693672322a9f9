import pytest

from pua.events import Compaction, SessionStart, Step
from tests.chat import PASSED, TEST, Chat, configure, edit, failure, read, shell, tags


def test_each_level_speaks_once_and_the_top_every_third_failure(chat):
    assert tags(chat.fail_times(11)) == ["", "L1", "L2", "L3", "L4", "", "", "L4", "", "", "L4"]


def test_a_message_names_the_check_the_error_and_the_count(chat):
    message = chat.fail_times(3)[-1]
    assert all(part in message for part in ("least 3 runs have failed", "SPINNING", TEST, "assert 7 == 9"))


@pytest.mark.parametrize("mask", ["2>&1 | tail -5", "|| true", "| tee run.log", "; echo finished"])
def test_a_failure_counts_whatever_hides_its_exit_code(chat, mask):
    for _ in range(2):
        chat.edit()
        chat.run(f"{TEST} {mask}", failure(), 0)
    assert tags(chat.heard) == ["L1"]


def test_the_same_test_with_another_wrong_value_is_the_same_error(chat):
    assert tags([chat.fail(f"assert {value} == 9") for value in range(5)]) == ["", "L1", "L2", "L3", "L4"]


def test_one_error_with_three_timestamps_is_spinning(chat):
    for second in (11, 25, 47):
        chat.edit()
        chat.run("python app.py", f"2031-03-04 10:00:{second} RuntimeError: pool at 0x7f{second}aa is closed", 1)
    assert "SPINNING" in chat.heard[-1]


def test_a_new_error_each_time_is_silent_but_no_sign_of_progress(chat):
    for error in ("ImportError: cart", "KeyError: 'sku'", "TypeError: not iterable", "ValueError: empty"):
        chat.fail(error)
    assert chat.heard == []
    assert (chat.status()["level"], chat.status()["pattern"]) == (3, "MIXED")


def test_swinging_between_two_errors_is_mixed(chat):
    for error in ("KeyError: 'sku'", "TypeError: not iterable", "KeyError: 'sku'"):
        chat.fail(error)
    assert tags(chat.heard) == ["L2"]
    assert "MIXED" in chat.heard[0]


def test_the_last_three_errors_give_the_pattern(chat):
    for error in ("KeyError: 'sku'", "KeyError: 'sku'", "TypeError: not iterable", *["ValueError: empty"] * 2):
        chat.fail(error)
    assert chat.status()["pattern"] == "MIXED"
    chat.fail("ValueError: empty")
    assert chat.status()["pattern"] == "SPINNING"


@pytest.mark.parametrize(("mode", "second"), [("auto", ""), ("on", "L1")])
def test_after_a_look_at_the_code_l1_speaks_only_in_on(chat, home, mode, second):
    configure(home, mode=mode, disabled=["diagnosis"])
    chat.fail()
    chat.step(read())
    assert tags([chat.fail(), chat.fail()]) == [second, "L2"]


def test_a_first_failure_with_no_change_before_it_is_a_reproduction(chat):
    chat.run(TEST, failure(), 1)
    assert tags(chat.fail_times(2)) == ["", "L1"]


def test_an_error_seen_for_the_third_time_speaks_whatever_came_between(chat):
    for error in ("KeyError: 'sku'", "KeyError: 'sku'", "TypeError: not iterable", "ValueError: empty"):
        chat.fail(error)
    assert "MIXED" in chat.fail("KeyError: 'sku'")


def run_script(chat, name, output="KeyError: 'sku'", **options):
    chat.edit(name)
    return chat.run(f"python {name}", output, 1, **options)


def test_new_scripts_that_study_an_error_are_not_attempts(chat):
    for name in ("show_cart.py", "trace_lookup.py", "dump_keys.py"):
        run_script(chat, name)
    chat.run("python -c 'import cart; cart.total()'", "KeyError: 'sku'", 1)
    assert chat.heard == []
    assert chat.status()["level"] < 2


def test_a_new_script_after_each_fix_is_an_attempt(chat):
    for name in ("show_cart.py", "trace_lookup.py", "dump_keys.py"):
        chat.edit()
        run_script(chat, name)
    assert (tags(chat.heard), chat.status()["failures"]) == (["L2"], 3)


@pytest.mark.parametrize(("names", "second"), [(["load.py"] * 3, "L1"), (["load.py", "load2.py", "load_v3.py"], "")])
def test_one_script_rewritten_or_renamed_keeps_counting(chat, names, second):
    assert tags([run_script(chat, name) for name in names]) == ["", second, "L2"]


FALSE_STARTS = (
    ("pytest", "bash: pytest: command not found"),
    ("python -m unittest", "ModuleNotFoundError: No module named 'shop'"),
    ("npm test", "Error: Cannot find module 'vitest'"),
)


def test_three_false_starts_in_a_row_are_a_loop(chat):
    for command, output in FALSE_STARTS:
        chat.run(command, output, 1)
    assert tags(chat.heard) == ["L2"]
    assert "MIXED" in chat.heard[0]


def test_missing_modules_fixed_one_by_one_are_progress(chat):
    for module in ("tax", "stock", "price"):
        chat.fail(f"ModuleNotFoundError: No module named '{module}'")
    assert chat.heard == []


@pytest.mark.parametrize(("output", "failures"), [("KeyError: 'sku'", 0), ("ImportError: no name 'Cart'", 1)])
def test_a_reproduction_counts_only_if_it_cannot_start(chat, output, failures):
    run_script(chat, "probe.py", output, text="I'll run it to confirm that it fails.")
    assert chat.status()["failures"] == failures


def test_timeouts_of_reworded_commands_are_one_error(chat):
    for command in ("pip install lxml", "pip install lxml --no-cache-dir", "conda install lxml"):
        chat.run(command, f"Could not run it: Command '{command}' timed out after 30 seconds", 1)
    assert "SPINNING" in chat.heard[-1]


def test_another_check_with_another_error_is_a_goal_of_its_own(chat):
    chat.fail()
    chat.edit()
    chat.run("mypy src", "src/tax.py:4: error: Missing return statement", 1)
    assert chat.status()["failures"] == 1
    assert "least 2 runs have failed" in chat.fail()


@pytest.mark.parametrize(("mode", "times_told"), [("auto", 0), ("on", 1)])
def test_fewer_failing_tests_is_progress_which_only_on_remarks_on(chat, home, mode, times_told):
    configure(home, mode=mode, disabled=["diagnosis"])
    messages = [chat.fail(failed=failed) for failed in (7, 5, 3, 1)]
    assert chat.status()["pattern"] == "EXPLORING"
    assert ["keep your direction" in message for message in messages[2:] if message] == [True] * times_told
    assert any(messages) == (mode == "on")


def test_a_covering_pass_after_three_failures_is_a_breakthrough(chat):
    chat.fail_times(3)
    assert chat.succeed("pytest").startswith("[PUA突破 ✨]")
    assert chat.status()["level"] == 0


def test_a_pass_after_two_failures_resets_in_silence(chat):
    chat.fail_times(2)
    assert [chat.succeed(), chat.fail()] == ["", ""]


@pytest.mark.parametrize(
    "call",
    [
        shell("ls", "cart.py"),
        shell("pytest tests/test_other.py", PASSED),
        shell("pytest tests/test_cart.py -k shipping", PASSED),
        shell("ruff check .", "All checks passed!"),
        shell("pytest --co -q", "4 tests collected in 0.02s"),
    ],
    ids=lambda call: call.command,
)
def test_an_unrelated_success_leaves_the_streak_standing(chat, call):
    chat.fail_times(3)
    assert chat.step(call) == ""
    assert tags([chat.fail()]) == ["L3"]


def test_parallel_failures_count_once(chat):
    chat.edit()
    chat.step(*(shell(TEST, failure(), 1) for _ in range(4)))
    assert chat.status()["failures"] == 1


def test_a_call_reported_alone_and_again_with_its_step_counts_once(chat):
    for attempt in range(2):
        chat.edit()
        call = shell(TEST, failure(), 1, id=f"call-{attempt}")
        chat.send(Step([call], partial=True))
        chat.step(call)
    assert tags(chat.heard) == ["L1"]
    assert chat.status()["failures"] == 2


def test_a_rerun_to_see_more_counts_once(chat):
    chat.edit()
    for tail in ("| tail -3", "| tail -40", "-v | grep FAILED"):
        chat.run(f"{TEST} {tail}", failure())
    assert chat.status()["failures"] == 1


def test_polling_is_silent(chat):
    for _ in range(5):
        chat.run("sleep 120")
        chat.run("gh pr checks", "build\tpending\t0\thttps://ci.example/1", 8)
        chat.run("curl -sf localhost:8000/health", "curl: (7) Failed to connect to localhost port 8000", 7)
    assert chat.heard == []


def test_batch_work_and_empty_searches_are_silent(chat):
    for number in range(10):
        chat.run(f"rg -c absent_{number}", "", 1)
        chat.run(f"mv old/part{number}.py new/")
        chat.step(read(f"new/part{number}.py"), edit(f"new/part{number}.py"))
    assert chat.heard == []


def test_a_refused_call_is_never_a_failure(chat):
    for _ in range(4):
        chat.step(shell("terraform apply", "The user declined.", None, denied=True, error=True))
    assert chat.status()["failures"] == 0


def test_an_announced_reproduction_is_not_an_attempt(chat):
    chat.run(TEST, failure(), 1, text="First I'll run the new test to confirm that it fails.")
    assert chat.fail() == ""


def test_a_streak_lapses_after_steps_that_do_not_touch_it(chat):
    chat.fail_times(2)
    for number in range(12):
        chat.edit(f"docs/page{number}.md")
    assert chat.fail() == ""


def test_only_a_prompt_for_different_work_resets_the_streak(chat):
    chat.fail_times(2)
    chat.prompt("Look at the tax rate, it might be related.")
    assert chat.status()["failures"] == 2
    chat.prompt("Forget that for now. New task: add a CSV export to the orders page.")
    assert chat.status()["failures"] == 0


@pytest.mark.parametrize("reason", ["compact", "resume"])
def test_the_level_returns_after(chat, home, reason):
    chat.fail_times(3)
    chat.send(Compaction())
    later = Chat(home)
    later.send(SessionStart(reason))
    later.prompt("It should add the lines up.")
    assert tags([*later.heard, later.fail()]) == ["L2", "L3"]


def test_resuming_for_different_work_brings_no_reminder(chat):
    chat.fail_times(3)
    assert [chat.send(SessionStart("resume")), chat.prompt("New task: write a README.")] == ["", ""]


def test_a_healthy_session_with_nine_compactions_hears_nothing(chat):
    chat.send(SessionStart())
    for _ in range(9):
        chat.prompt("Add a discount field to the cart.")
        chat.fail()
        chat.send(Compaction())
        chat.send(SessionStart("compact"))
        chat.edit()
        chat.succeed()
        chat.stop()
    assert chat.heard == []


@pytest.mark.parametrize("other", [{"session": "two"}, {"agent": "helper"}])
def test_sessions_and_sub_agents_count_apart(chat, home, other):
    second = Chat(home, **other)
    assert tags([chat.fail(), second.fail(), chat.fail(), second.fail()]) == ["", "", "L1", "L1"]


def test_one_script_rewritten_under_new_names_is_one_goal(chat):
    for name in ("first.py", "attempt.py", "sample.py"):
        chat.run(f"echo 'import cart' > {name}")
        chat.run(f"python {name}", "Traceback (most recent call last):\nKeyError: 'sku'", 1)
    assert (tags(chat.heard), chat.status()["failures"]) == (["L2"], 3)


def test_a_probe_that_the_line_turns_into_a_failure_counts(chat):
    for _ in range(3):
        chat.run("test -f ready || { echo 'not ready' >&2; exit 1; }", "not ready", 1)
    assert tags(chat.heard) == ["L1", "L2"]


@pytest.mark.parametrize(
    "command", ["mysql -uroot -pS3cr3tPw9 db", "7z x -pS3cr3tPw9 a.7z", "sshpass -pS3cr3tPw9 ./go.sh"]
)
def test_a_password_glued_to_its_flag_is_hidden_where_the_error_repeats_it(chat, command):
    for _ in range(2):
        chat.run(command, "ERROR: syntax error near 'S3cr3tPw9'", 1)
    assert "syntax error near" in chat.heard[0]
    assert "S3cr3tPw9" not in chat.heard[0]
