"""A failure stays open until something that may have covered it passes, and noise is no failure."""

import pytest

from tests.chat import PASSED, TEST, edit, failure, shell

CLAIM = "Fixed. All tests pass."
NOISE = "/home/ann/.claude/shell-snapshots/snapshot-bash-17-ab.sh: line 372: alias: --: not found\n"


@pytest.mark.parametrize(
    ("command", "output", "is_let_go"),
    [
        ("pytest --ignore tests/test_cart.py", PASSED, False),
        ("pytest --deselect=tests/test_cart.py::test_total", PASSED, False),
        ("node --test", "# pass 2\n# fail 0", False),
        ("python -c 'import cart; print(cart.total())'", "9", False),
        ("make test", PASSED, True),
        ("pytest", PASSED, True),
    ],
)
def test_a_later_pass_clears_a_failing_test_only_if_it_may_have_run_it(chat, command, output, is_let_go):
    chat.fail()
    chat.run(command, output)
    assert (chat.stop(CLAIM) == "") == is_let_go


@pytest.mark.parametrize(("answer", "is_let_go"), [(CLAIM, False), ("I renamed it, but the tests fail to load.", True)])
def test_tests_that_did_not_load_have_not_passed(chat, answer, is_let_go):
    chat.edit()
    chat.run(TEST, "E   ImportError: cannot import name 'total' from 'cart'\n1 error in 0.05s", 2)
    assert (chat.stop(answer) == "") == is_let_go


def test_what_the_shells_start_up_file_prints_is_no_failure(chat):
    for _ in range(4):
        chat.step(edit(), shell("python -c 'import cart; cart.check()'", f"{NOISE}fine"))
    assert (chat.heard, chat.status()["failures"]) == ([], 0)


def test_a_count_is_stated_only_where_anyone_would_count_the_same(chat):
    assert "At least 2 runs" in chat.fail_times(2)[-1]
    chat.step(edit(old="", new="print(limit)"), shell(TEST, failure(), 1))
    assert chat.fail().startswith("[PUA L2] This error has come back")


def test_a_tool_that_keeps_failing_is_a_blocker(chat):
    for _ in range(2):
        chat.run("git commit -m fix", "error: gpg failed to sign the data", 128)
    assert chat.stop("Signing does not go through, so you will need to commit manually.") == ""


def test_a_script_that_is_given_a_version_to_build_is_a_run(chat):
    chat.step(edit("scripts/pack.sh"), shell("bash scripts/pack.sh --version 1.2.0", "wrote dist/shop.tgz"))
    assert chat.stop() == ""
