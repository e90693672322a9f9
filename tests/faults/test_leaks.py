"""Each way out for a session's text, with a secret that only the command beside it gives away."""

import json

import pytest

from pua.cli.main import main
from pua.faults import UserError, log_fault, recent_faults
from pua.plan.trial import OUTPUT_TAIL, run_trial
from pua.redaction import MASK, redact
from pua.signals.failures import read_failure
from pua.signals.output import Output
from tests.chat import Chat, failure
from tests.plan.pools import pool

SECRET = "plumorchard"
COMMAND = f"DB_PASSWORD={SECRET} pytest tests/test_cart.py"
ERROR = f"OSError: refused {SECRET}"


def is_hidden(text):
    return MASK in text and SECRET not in text


def test_nothing_but_the_command_gives_this_secret_away():
    assert redact(ERROR) == ERROR and is_hidden(redact(ERROR, COMMAND))


@pytest.mark.parametrize("command", [COMMAND, f"pytest tests/test_cart.py {'-q ' * 2000} --password {SECRET}"])
def test_messages_and_why(home, command):
    chat = Chat(home)
    for _ in range(4):
        chat.fail(ERROR, command=command)
    chat.command("why")
    chat.command("why --json")
    assert is_hidden(repr(chat.replies))


def test_a_lesson(home):
    chat = Chat(home)
    chat.fail_times(4)
    chat.succeed()
    chat.stop(f"Fixed with `{COMMAND}`.\n\n[PUA-LESSON] The fixture never sent {SECRET} to the database")
    assert is_hidden(chat.command("lessons"))


def test_a_lesson_that_was_stored_with_its_secret(home):
    chat = Chat(home)
    chat.engine.lessons.add(1, [2], 3, f"Run {COMMAND}")
    assert is_hidden(chat.command("lessons")) and is_hidden(chat.command("lessons --json"))


def test_feedback(home):
    chat = Chat(home)
    chat.fail_times(2)
    chat.command(f"survey useful {SECRET} worked in {COMMAND}")
    assert is_hidden((home / "feedback.jsonl").read_text())


def test_verify_commands_and_their_output(home, tmp_path):
    (tmp_path / "project").mkdir()
    (tmp_path / "project/run.log").write_text(f"{ERROR}\n{'=' * 3990}\n{SECRET} was refused\n")
    chat = Chat(home, cwd=tmp_path / "project")
    chat.command(f"loop mend it --verify 'true --password {SECRET}' --verify 'cat run.log; false'")
    assert "was refused" in chat.stop()
    for line in ("loop", "loop --json", "contract show", "contract show --json", "why"):
        chat.command(line)
    assert is_hidden(repr(chat.replies))


def test_the_plan_log(home, tmp_path):
    (tmp_path / "pool.md").write_text(pool(1, 2, verify=f"`{COMMAND}` fails"))
    main(["plan", "--pool", str(tmp_path / "pool.md"), "--fail", "1", "--reason", ERROR])
    assert is_hidden((home.parent / ".agents/logs/plan_select.jsonl").read_text())


def test_the_end_of_a_plans_check():
    script = f"printf 'PASSWORD={SECRET}%{OUTPUT_TAIL - len(SECRET)}s'"
    assert is_hidden(run_trial([script], 20)["output"])


def test_the_end_of_a_long_output():
    end = f"{SECRET} is invalid\n".ljust(32_000, "\n")
    assert SECRET not in read_failure(Output("\n" * 20_000 + f"PASSWORD={end}")).headline


def test_the_log_of_faults(home):
    home.mkdir(exist_ok=True)
    log_fault(home, "hook", UserError(f"{ERROR} in {COMMAND}"))
    assert is_hidden(recent_faults(home)[0])


@pytest.mark.parametrize("options", [[], ["--full"], ["--json"]])
def test_replay(home, tmp_path, capsys, options):
    call = {"tool": "shell", "command": COMMAND, "exit": 1, "output": failure(ERROR)}
    rows = [{"type": "meta", "source": f"https://app:{SECRET}@example.com"}, {"type": COMMAND}]
    rows += [{"type": "step", "calls": [call]}] * 5
    for name in "ab":
        (tmp_path / f"{name}.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    assert main(["replay", str(tmp_path / "a.jsonl"), str(tmp_path / "b.jsonl"), *options]) == 0
    assert all(map(is_hidden, capsys.readouterr()))
