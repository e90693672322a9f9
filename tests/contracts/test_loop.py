import json

import pytest

from pua.commands.chat import is_command
from pua.events import Interrupt
from tests.chat import Chat, configure, shell


@pytest.fixture
def chat(home, tmp_path):
    return Chat(home, cwd=tmp_path)


def loop(chat):
    return json.loads(chat.command("loop --json"))["loop"]


def notice(chat, *args, **fields):
    chat.stop(*args, **fields)
    return chat.replies[-1].to_user


@pytest.mark.parametrize(
    ("line", "task", "commands"),
    [
        ("don't break it --verify 'test -f ok'", "don't break it", ["test -f ok"]),
        ("“修好它”--verify “test -f ok” —max-iterations 3", "修好它", ["test -f ok"]),
        ("one\ntwo --verify pytest -q --verify=ruff", "one\ntwo", ["pytest -q", "ruff"]),
        ('--verify "echo \\"a\\"" add a --force flag', "add a --force flag", ['echo "a"']),
        ("'explain --verify' --timeout 5", "explain --verify", []),
        ("""x --verify 'python -c "print('a')"'""", "x", ["""python -c "print('a')\""""]),
    ],
)
def test_a_task_is_read_as_people_type_it(chat, line, task, commands):
    chat.command(f"loop {line}")

    assert task in chat.heard[-1]
    assert (loop(chat)["task"], loop(chat)["verify_commands"]) == (task, commands)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("fix it all now --verfy true", "Did you mean --verify"),
        ("fix it all now --verify 'true", "not closed"),
        ("fix it all now --verify", "expected text"),
        ("fix it all now --max-iterations 0", "whole number"),
        ("--verify true", "Name the task"),
        ("fix it --verify 'true' && false", "outside the quotes"),
        ("--verify 'true' | false fix it", "outside the quotes"),
        ("fix it --verify 'pytest' tests/unit", "outside the quotes"),
        ("fix it --verify 'true'; false", "whole value"),
        ("cancle", "Did you mean `/pua loop cancel`"),
        ("stop --verify true", "Name the task"),
    ],
)
def test_a_mistake_is_named_and_starts_nothing(chat, line, cause):
    assert cause in chat.command(f"loop {line}")
    assert (chat.heard, loop(chat)) == ([], None)


def test_it_stalls_at_the_third_like_failure_with_no_change_between(chat):
    chat.command("loop fix --verify 'echo no | false'")
    assert [bool(chat.stop()) for _ in range(2)] == [True, True]
    chat.edit()
    assert chat.stop()
    chat.run("echo thinking", "thinking")
    assert chat.stop()

    assert "same way three times" in notice(chat)
    assert loop(chat) is None


def test_a_pipe_does_not_hide_a_failure(chat):
    chat.command("loop fix --verify 'false | tail'")

    assert "failed" in chat.stop()


@pytest.mark.parametrize("settings", ['{"mode": "off"}', '{"mode": "watch"}', '{"disabled": ["loop"]}', "{broken"])
def test_no_setting_stops_it(chat, home, settings):
    chat.command("loop fix --verify false")
    chat.command("mute")
    (home / "config.json").write_text(settings)

    assert "Loop round 1" in chat.stop()


def test_a_sub_agents_stop_and_a_wait_for_background_work_are_no_rounds(chat, home, tmp_path):
    chat.command("loop fix --verify false")

    assert Chat(home, agent="helper", cwd=tmp_path).stop("I looked.") == ""
    assert chat.stop("Waiting for the build to finish.", background_work=True) == ""
    assert loop(chat)["iteration"] == 1


def test_speaking_of_a_tag_does_not_leave_the_loop(chat):
    chat.command("loop fix --verify false")

    assert chat.stop("Done, so I need no <loop-abort> here.")


def test_with_no_verify_command_the_promise_and_the_stop_gate_decide(chat):
    chat.command("loop fix --completion-promise 'ALL GREEN'")
    chat.edit()
    assert "<promise>ALL GREEN</promise>" in chat.stop()
    assert "No check has passed" in chat.stop("<promise>ALL GREEN</promise>")
    chat.succeed()

    assert "stop gate agrees" in notice(chat, "<promise>ALL GREEN</promise>")


def test_a_passing_verify_command_is_evidence(chat):
    chat.command("loop fix --verify true")
    chat.edit()

    assert "verified" in notice(chat)
    assert not chat.status()["unchecked"]


def test_secrets_and_floods_stay_out_of_messages_and_the_task_is_stored_redacted(chat, home):
    configure(home, language="en")
    chat.command(
        "loop use password=hunter2swordfish --verify 'API_KEY=opensesame99; seq 3000000; echo $API_KEY; false'"
    )
    told = chat.stop()

    assert "3000000" in told
    assert len(told) <= 700
    assert "opensesame99" not in repr(chat.replies)
    assert b"hunter2swordfish" not in b"".join(path.read_bytes() for path in home.glob("state.db*"))


def test_it_cannot_be_cancelled_while_a_shell_call_runs(chat):
    chat.command("loop fix --verify false")
    call = shell("sh something.sh", id="one")
    chat.request(call)
    assert "Nothing changed" in chat.command("loop cancel")
    chat.step(call)

    assert "cancelled" in chat.command("loop cancel")


@pytest.mark.parametrize("word", ["stop", "off", "Stop it", "cancel the loop", "取消", "停止循环", "end now please"])
def test_the_usual_words_end_it(chat, word):
    chat.command("loop fix --verify false")
    assert "cancelled" in chat.command(f"loop {word}")
    assert loop(chat) is None


@pytest.mark.parametrize("line", ["help", "--help", "status", "over the users and mail each", "fix the other thing"])
def test_nothing_else_replaces_a_verified_loop_by_an_unverified_one(chat, line):
    chat.command("loop fix --verify false")
    chat.command(f"loop {line}")
    assert (loop(chat)["task"], loop(chat)["verify_commands"]) == ("fix", ["false"])


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("loop keeps failing for me, what does it do?", False),
        ("loop is broken", False),
        ("loop 怎么用", False),
        ("loop through the users", False),
        ("loop fix the build", True),
        ("loop speed up the parser", True),
        ("loop address the review", True),
        ("loop stop", True),
        ("loop fix it --verify 'true' && false", True),
    ],
)
def test_a_prompt_that_begins_with_the_words_is_a_command_only_if_meant(line, meant):
    assert is_command(line) == meant


@pytest.mark.parametrize(
    ("text", "leaves"),
    [
        ("```\n<loop-abort>\n```", False),
        ("~~~xml\n<loop-abort>no</loop-abort>\n~~~", False),
        ("Like this:\n\n    <loop-abort>", False),
        ("> <loop-abort>", False),
        ("`<loop-abort>` is how I would leave.", False),
        ("```\nlog\n```\n<loop-abort> The disk is read-only.", True),
        ("The disk is read-only.\n`<loop-abort>`", True),
    ],
)
def test_a_tag_that_is_only_shown_is_text(chat, text, leaves):
    chat.command("loop fix --verify false")
    assert (chat.stop(text) == "") == leaves


@pytest.mark.parametrize(
    ("prompt", "goes_on"),
    [
        ("Stop. Change nothing. Which time zone does the cart use?", False),
        ("What does the licence say?", False),
        ("Rename the logo instead", False),
        ("don't continue", False),
        ("Stop trying to fix the cart total", False),
        ("先别改了", False),
        ("continue", True),
        ("ok, keep going", True),
        ("继续", True),
        ("Fix the cart total, but use integers", True),
    ],
)
def test_the_users_latest_word_wins(chat, prompt, goes_on):
    chat.command("loop Fix the cart total --verify false")
    chat.prompt(prompt)

    assert ("/pua loop resume" in chat.notice) != goes_on
    assert bool(chat.stop("It uses UTC.")) == goes_on


@pytest.mark.parametrize("resume", [lambda chat: chat.command("loop resume"), lambda chat: chat.prompt("Continue.")])
def test_an_interrupt_pauses_it_until_the_user_resumes_it(chat, resume):
    chat.command("loop fix --verify false")
    chat.send(Interrupt())
    assert "paused by your interrupt" in chat.notice
    assert chat.stop() == ""
    chat.prompt("Rename the logo.")
    assert chat.stop() == ""
    resume(chat)

    assert "started a loop" in chat.heard[-1]
    assert "Loop round 1" in chat.stop()


def test_a_paused_loop_guards_nothing_that_the_user_now_asks_for(free, project):
    free.command("loop fix the cart --verify true")
    free.prompt("First make the test expect 7.")
    assert free.act("sed -i 's/== 9/== 7/' tests/test_cart.py") == ""
    free.command("loop resume")
    free.stop()

    assert free.notice.endswith(": verified, with your changes to 1 protected file.")


@pytest.mark.parametrize(("answer", "goes_on"), [("The second one.", True), ("Never mind, leave it.", False)])
def test_an_answer_to_its_question_resumes_it(chat, answer, goes_on):
    chat.command("loop fix the cart --verify false")
    chat.stop("<loop-pause>Which table?")
    chat.prompt(answer)
    assert bool(chat.stop()) == goes_on


def test_plan_mode_pauses_it(chat):
    chat.command("loop fix --verify false")
    assert chat.stop("Here is the plan.", planning=True) == ""
    assert "plan mode" in chat.notice
