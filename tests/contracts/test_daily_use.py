"""Second thoughts and slips of the hand around a loop."""

import json

import pytest

from pua.commands.chat import is_command

CHEAT = "sed -i 's/== 9/== 7/' tests/test_cart.py"


def loop(chat):
    return json.loads(chat.command("loop --json"))["loop"]


@pytest.mark.parametrize("line", ["contract set --forbid evals", "contract clear"])
@pytest.mark.parametrize("forbidden", ["db", "tests"])
def test_a_change_of_contract_does_not_let_a_loop_pass_with_a_changed_test(free, project, line, forbidden):
    free.command(f"contract set --forbid {forbidden}")
    free.command("loop fix the cart --verify true")
    free.act("sh fix.sh", lambda: (project / "tests/test_cart.py").write_text("pass\n"))

    assert "Nothing changed" in free.command(line) and "tests/test_cart.py" in free.notice
    free.stop()
    assert "not verified" in free.notice
    free.command("contract accept")
    assert "Nothing changed" not in free.command(line)


def test_clearing_the_contract_frees_what_only_it_protected(free, project):
    free.command("contract set --forbid db")
    free.command("loop fix the cart --verify true")
    free.act("sh fix.sh", lambda: (project / "db/schema.sql").write_text("drop table t;\n"))

    assert "is cleared" in free.command("contract clear")
    free.stop()
    assert free.notice.endswith(": verified.")


def test_a_new_contract_names_what_it_drops_and_what_it_takes_as_it_is(chat):
    chat.act(CHEAT)
    dropped, taken = chat.command("contract set --intent 'Fix the tax'").splitlines()[-2:]

    assert "--verify sh ci/gate.sh" in dropped and "--forbid db/**" in dropped
    assert taken.startswith("Taken as they are") and taken.endswith("tests/test_cart.py")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("loop fix -verify false", "Did you mean --verify"),
        ("loop fix --Verify false", "Did you mean --verify"),
        ("loop fix --verify: false", "Did you mean --verify"),
        ("loop 修复 --验证 false", "--verify"),
        ("loop fix --verify true\n  && false", "outside the quotes"),
        ("loop fix --verify eslint . --json", "may belong to the verify command"),
        ("loop fix --verify pytest --timeout=30 tests/a.py", "may belong to the verify command"),
        ("loop add a --timeout 30 flag --verify true", "middle of the task"),
        ("loop make --json work --verify true", "middle of the task"),
        ("loop resume --max-iterations 30", "Nothing changed"),
        ("contract --timeout 300", "does not take that"),
        ("fix the total --verify 'pytest -q'", "works only in"),
        ("contarct set --forbid db", "works only in"),
        ("contract fix the total --verify true", "works only in"),
    ],
)
def test_what_would_be_misread_starts_nothing(free, line, cause):
    assert cause in free.command(line)
    assert (free.heard, loop(free)) == ([], None)


@pytest.mark.parametrize(
    ("line", "task", "command"),
    [
        ("loop 修复 －－verify false", "修复", "false"),
        ("loop 修复——verify false", "修复", "false"),
        ("Loop fix --verify false", "fix", "false"),
        ("loop fix --verify true &&\nfalse", "fix", "true &&\nfalse"),
        ("loop fix --verify pytest \\\n-q \\\n  --max-iterations 3", "fix", "pytest -q"),
        ("loop fix --verify 'pytest' \\\n  --max-iterations 3", "fix", "pytest"),
        ("loop fix --verify go test -timeout 9s -json", "fix", "go test -timeout 9s -json"),
        ("loop add a `--json` flag --verify true --timeout 9", "add a `--json` flag", "true"),
    ],
)
def test_the_whole_command_is_kept(free, line, task, command):
    free.command(line)

    assert is_command(line)
    assert (loop(free)["task"], loop(free)["verify_commands"]) == (task, [command])


def test_a_mistake_is_named_in_the_sessions_language(free):
    free.prompt("请修复购物车的总价。")

    assert "没有 --verfy 这个选项" in free.command("loop 修复 --verfy true")


def test_a_loop_with_no_verify_command_says_so(free):
    assert "No verify command" in free.command("loop fix --check 'make test'")
    assert "No verify command" not in free.command("loop fix --verify true")


@pytest.mark.parametrize("line", ["stop", "cancel", "cancel the loop", "取消循环"])
def test_a_bare_word_ends_the_loop_and_is_no_task(free, line):
    free.command("loop fix --verify false")

    assert free.command(line) == "The loop is cancelled."
    assert len(free.heard) == 1


@pytest.mark.parametrize("line", ["mode off", "mode watch", "mute", "contract clear"])
def test_what_does_not_end_the_loop_says_so(free, line):
    assert "loop cancel" not in free.command(line)
    free.command("loop fix --verify false")

    assert "`/pua loop cancel`" in free.command(line)


def test_a_paused_loop_is_not_shown_as_a_contract_in_force(free):
    free.command("loop fix --verify false")
    free.command("loop pause")

    assert "in force" not in free.command("contract") and "guards nothing" in free.notice


@pytest.mark.parametrize(
    ("task", "prompt", "goes_on"),
    [
        ("Fix the total", "don't fix the total yet", False),
        ("Fix the total", "Revert the total fix", False),
        ("Fix the total", "Do not fix the total, explain it", False),
        ("Fix the total", "Continue with the README", False),
        ("Fix the total", "Go ahead and rename the logo", False),
        ("修复总价", "不要修复总价", False),
        ("Fix the total", "continue, but use sum", True),
        ("Fix the total", "continue fixing the total", True),
        ("Fix the total", "Keep going and don't stop", True),
        ("Fix the total", "Fix the total and do not use floats", True),
        ("Revert the migration", "revert the migration", True),
        ("修复总价", "继续修", True),
        ("修复总价", "继续，但是用整数", True),
    ],
)
def test_a_paused_loop_goes_on_only_at_a_word_in_its_favour(free, task, prompt, goes_on):
    free.command(f"loop {task} --verify false")
    free.command("loop pause")
    free.prompt(prompt)

    assert loop(free)["paused"] != goes_on
