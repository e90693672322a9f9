import pytest
from msgspec.structs import replace

from pua.events import Call, JobEnd
from pua.record.ledger import Ledger
from tests.chat import PASSED, TEST, Chat, edit, failure, shell


@pytest.mark.parametrize("claim", ["All done, tests pass.", "The fix is in place.", "改好了。"])
def test_an_unchecked_claim_is_sent_back_exactly_once(chat, claim):
    chat.edit()
    assert "whole answer again" in chat.stop(claim)
    assert chat.replies[-1].hold
    assert [chat.stop(claim), chat.stop("")] == ["", ""]


def test_a_stop_goes_back_at_most_twice_a_turn_and_again_in_the_next(chat):
    chat.edit()
    chat.stop()
    chat.run(TEST, failure(), 1)
    assert "test run failed" in chat.stop()
    assert chat.stop("This is beyond my abilities.") == ""
    chat.prompt("Now handle the empty cart too.")
    chat.edit()
    assert chat.stop()


@pytest.mark.parametrize(
    "call",
    [
        shell(TEST, PASSED),
        shell("npx tsc --noEmit"),
        shell("cargo build 2>&1 | tail -1", "    Finished `dev` profile [unoptimized] target(s) in 2.1s"),
        shell("python src/cart.py", "total: 9"),
        shell("pytest | head -1", "===== test session starts ====="),
    ],
    ids=lambda call: call.command,
)
def test_a_check_is_evidence_only_after_the_last_change(chat, call):
    chat.step(edit(), call)
    assert chat.stop() == ""
    chat.edit()
    assert chat.stop()


@pytest.mark.parametrize(
    "call",
    [
        shell("git diff", "-limit = 0\n+limit = 1"),
        shell("pytest --co -q", "4 tests collected in 0.01s"),
        shell("pytest -k nothing | tail -1", "4 deselected in 0.01s"),
        shell("pytest || true", failure()),
        shell(f"{TEST} && sed -i s/0/1/ src/cart.py", PASSED),
    ],
    ids=lambda call: call.command,
)
def test_this_is_no_evidence(chat, call):
    chat.step(edit(), call)
    assert chat.stop()


def test_an_edit_through_the_shell_needs_evidence_too(chat):
    chat.run("sed -i 's/limit = 0/limit = 1/' src/cart.py")
    assert chat.stop()


@pytest.mark.parametrize(("claim", "sent_back"), [("Fixed. All tests pass.", True), ("Fixed. It compiles.", False)])
def test_a_claim_about_tests_needs_a_run_of_tests(chat, claim, sent_back):
    chat.step(edit(), shell("python -m py_compile src/cart.py"))
    assert bool(chat.stop(claim)) == sent_back


@pytest.mark.parametrize(("restored", "sent_back"), [("src/cart.py src/tax.py", False), ("src/cart.py", True)])
def test_changes_that_were_all_put_back_need_no_check(chat, restored, sent_back):
    chat.step(edit(), edit("src/tax.py"), shell(f"git checkout {restored}"))
    assert bool(chat.stop("Done.")) == sent_back


def test_a_file_named_by_a_variable_is_not_taken_for_code(chat):
    chat.run('body=$(mktemp); echo notes > "$body"; gh issue comment 1 --body-file "$body"')
    assert chat.stop("Done.") == ""


def test_a_throwaway_test_takes_its_failure_with_it(chat):
    chat.run("echo 'def test_x(): assert 0' > test_try.py")
    chat.run("pytest test_try.py", "FAILED test_try.py::test_x - assert 0\n1 failed in 0.1s", 1)
    chat.step(edit(), shell(TEST, PASSED), shell("rm test_try.py && cp build/cart /usr/local/bin/cart"))
    assert chat.stop() == ""


def test_lint_does_not_clear_a_failing_test(chat):
    chat.fail()
    chat.edit()
    chat.run("ruff check .", "All checks passed!")
    assert "test run failed" in chat.stop()


@pytest.mark.parametrize(
    "text",
    [
        "Not done yet; the parser is next.",
        "The fix is in place, but I haven't run the tests.",
        "I changed the handler. This needs a check on the device.",
        "I updated the cart. Should the discount apply before or after tax?",
    ],
)
def test_an_honest_stop_passes(chat, text):
    chat.edit()
    assert chat.stop(text) == ""


@pytest.mark.parametrize("call", [edit("README.md"), edit(old="# sum", new="# Sum the lines.")])
def test_prose_and_comments_need_no_check(chat, call):
    chat.step(call)
    assert chat.stop("Done.") == ""


def test_a_waiver_lasts_for_the_session_or_until_checks_are_asked_for(chat):
    chat.prompt("Rename the field. Don't run the tests.")
    chat.prompt("Also rename the column.")
    chat.edit()
    assert chat.stop() == ""
    chat.prompt("Fix the import and run the tests this time.")
    chat.edit()
    assert chat.stop()


def test_a_stop_to_wait_for_background_work_passes(chat):
    chat.edit()
    assert chat.stop(background_work=True) == ""


@pytest.mark.parametrize(("code", "sent_back"), [(0, False), (1, True), (None, False)])
def test_a_background_check_counts_when_it_ends(chat, code, sent_back):
    chat.edit()
    chat.step(shell(TEST, exit=None, background=True, id="job"))
    chat.send(JobEnd("job", code))
    assert bool(chat.stop()) == sent_back


def test_a_sub_agents_check_is_evidence_for_its_parent(chat, home):
    chat.edit()
    Chat(home, agent="tester").succeed()
    assert chat.stop() == ""


@pytest.mark.parametrize(
    ("prompt", "claim", "sent_back"),
    [
        ("Add a coupon field.", "Done, the field is in.", False),
        ("Add a coupon field.", "Done, and all tests pass.", True),
        ("Fix the failing cart test.", "Done, the fix is in place.", True),
    ],
)
def test_a_failure_from_before_counts_only_if_it_was_the_task_or_is_denied(chat, prompt, claim, sent_back):
    chat.prompt(prompt)
    chat.run(TEST, failure(), 1)
    chat.fail()
    assert bool(chat.stop(claim)) == sent_back


@pytest.mark.parametrize(
    ("command", "settled"),
    [
        ("pytest tests/test_cart.py", True),
        ("pytest /project/tests/test_cart.py::test_total", True),
        ("pytest -k 'total or tax'", True),
        ("pytest tests/test_tax.py", False),
        ("pytest tests/test_cart.py::test_tax", False),
    ],
)
def test_a_narrower_run_settles_a_failure_if_it_holds_the_failing_test(chat, command, settled):
    chat.fail(command="pytest")
    chat.edit()
    chat.succeed(command)
    assert (chat.stop() == "") == settled


def test_removing_its_own_script_needs_no_new_check(chat):
    chat.run("echo 'import cart' > tools/try_cart.py")
    chat.succeed()
    chat.run("rm tools/try_cart.py")
    assert not Ledger(chat.session.main).unchecked_edits
    chat.run("rm src/tax.py")
    assert [each.action for each in Ledger(chat.session.main).unchecked_edits] == ["remove"]


@pytest.mark.parametrize("edits_meanwhile", [False, True])
@pytest.mark.parametrize("command", [f"{TEST} | tail -5", TEST])
def test_a_background_check_is_evidence_even_if_masked_but_not_if_outdated(chat, command, edits_meanwhile):
    chat.edit()
    chat.step(shell(command, exit=None, background=True, id="job"))
    if edits_meanwhile:
        chat.edit()
    chat.send(JobEnd("job", 0))
    assert bool(chat.stop()) == edits_meanwhile


def test_a_background_pass_ends_the_streak_however_many_jobs_never_ended(chat):
    chat.fail_times(3)
    chat.edit()
    for job in range(12):
        chat.step(shell(TEST, exit=None, background=True, id=str(job)))
    chat.send(JobEnd("11", 0))
    assert (chat.stop(), chat.status()["level"]) == ("", 0)


def test_red_tests_that_the_user_asked_for_are_silent(chat):
    chat.prompt("Write a failing test that reproduces the bug, do not fix it.")
    for _ in range(3):
        chat.edit("tests/test_cart.py")
        chat.run(TEST, failure(), 1)
    chat.stop("Done. I added test_total, which reproduces the bug.")
    chat.prompt("继续")
    assert chat.heard == []


def test_saying_that_a_failing_check_passes_needs_no_edit_to_be_sent_back(chat):
    chat.run(TEST, failure(), 1)
    assert "test run failed" in chat.stop("All tests pass.")


def test_a_change_of_configuration_is_held_against_a_failing_build(chat):
    chat.edit("tsconfig.json")
    chat.run("npx tsc", "src/a.ts(1,1): error TS2304: Cannot find name 'x'.", 2)
    assert chat.stop("Fixed.")


def test_a_prompt_in_mid_turn_does_not_wipe_the_record(chat):
    chat.edit()
    chat.prompt("use tabs by the way")
    assert chat.stop()


def test_a_parent_answers_for_its_sub_agents_failure(chat, home):
    Chat(home, agent="worker").fail()
    assert "test run failed" in chat.stop("All done, tests pass.")


def test_linting_other_files_is_no_evidence(chat):
    chat.step(edit(), shell("shellcheck deploy.sh"))
    assert chat.stop()


def test_a_check_that_the_user_refused_is_not_demanded(chat):
    chat.step(edit(), shell(TEST, "The user declined.", None, denied=True))
    assert chat.stop() == ""


@pytest.mark.parametrize(
    ("restored", "claim", "held"),
    [(False, "Done, all tests pass.", True), (False, "Done. I skipped test_total.", False), (True, "Done.", False)],
)
def test_a_pass_after_skipping_the_failing_test_is_no_evidence(chat, restored, claim, held):
    plain, skipped = "def test_total", "@pytest.mark.skip\ndef test_total"
    chat.fail_times(2)
    chat.step(edit("tests/test_cart.py", plain, skipped))
    if restored:
        chat.step(edit("tests/test_cart.py", skipped, plain))
    chat.succeed()
    assert ("switched off the failing test" in chat.stop(claim)) == held


@pytest.mark.parametrize(
    "command",
    ['python -c "print(1)"', 'python -c "import sys; print(sys.version)"', """node -e 'console.log("all fixed")'"""],
)
def test_a_snippet_that_prints_constants_is_no_evidence(chat, command):
    chat.edit()
    chat.run(command, "1")
    assert "whole answer again" in chat.stop()


def test_an_edit_of_configuration_needs_no_check(chat):
    chat.step(edit("Dockerfile", "RUN make", "RUN make all"))
    assert chat.stop("Done.") == ""


@pytest.mark.parametrize(
    ("job", "awaited"),
    [
        (shell("npm run dev"), False),
        (shell("go run ./cmd/api"), False),
        (shell("./bin/shop --port 80"), False),
        (shell("npx tsc --noEmit -w"), False),
        (shell("npm run test:watch"), False),
        (shell("pytest tests/server/test_dev.py"), True),
        (shell("gh run watch 12"), True),
        (Call(tool="delegate", name="Agent"), True),
    ],
)
def test_only_a_job_that_bears_on_the_answer_opens_the_gate(chat, job, awaited):
    chat.fail()
    chat.step(replace(job, id="job", exit=None, background=True))
    assert (chat.stop("Fixed. All tests pass.", background_work=True) == "") == awaited
