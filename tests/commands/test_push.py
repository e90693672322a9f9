import json
import time

import pytest

from pua.cli.main import main
from pua.events import Call, SessionEnd, Step
from pua.receipts.phrases import PHRASES
from pua.receipts.storage.tables import SILENCE_SECONDS
from pua.receipts.wording.receipt import format_receipt
from pua.runtime.dispatch import dispatch
from tests.chat import PASSED, Chat, configure, read, shell
from tests.receipt_log import idle, written


def push(chat, line=""):
    chat.command(line)
    return chat.replies[-1].to_model


def said(number):
    return f"[PUA] {PHRASES[number - 1].text.en}"


def type_prompt(chat, prompt, request="", **fields):
    payload = {"hook_event_name": "UserPromptSubmit", "session_id": "one", "prompt": prompt, **fields}
    return dispatch(chat.engine, "claude-code", json.dumps(payload).encode(), request).decode()


def test_phrases_rotate_across_sessions_and_can_be_chosen(chat, home):
    assert [push(Chat(home, session=str(n))) for n in range(16)] == [said(n) for n in (*range(1, 16), 1)]
    choices = ("7", "evidence", "Cold", "cold --rounds 12", "—rounds=1 15", "push 2")
    assert [push(chat, line) for line in choices] == [said(n) for n in (7, 1, 7, 8, 15, 2)]
    assert len({row["id"] for row in json.loads(chat.command("list --json"))}) == 15


@pytest.mark.parametrize(
    "line", ["--rounds 0", "--rounds 13", "--rounds x", "--rounds", "7 --rounds -1", "0", "16", "-1"]
)
def test_a_bad_number_gets_the_valid_range(chat, line):
    assert ("1 to 12" if "rounds" in line else "1 to 15") in chat.command(line)
    assert (chat.heard, chat.status()["experiment"]) == ([], None)


@pytest.mark.parametrize("line", ["refactor", "7 tests fail", "evidence is missing", "push the branch", "list files"])
def test_other_text_stays_a_task(chat, line):
    assert push(chat, line).startswith(line)


def test_a_bare_prompt_pushes_and_a_retry_does_not_push_twice(chat, home):
    assert type_prompt(chat, "pua", "a") == type_prompt(chat, "pua", "a")
    assert written(home) == []
    assert said(7) in type_prompt(chat, "$pua 7", "b")


@pytest.mark.parametrize("mode", ["off", "watch", "auto", "on"])
def test_a_push_works_in_every_mode_and_when_muted_and_changes_neither(chat, home, mode):
    configure(home, mode=mode)
    chat.command("mute")
    assert push(chat) == said(1)
    idle(chat, 3)
    assert [receipt.after.steps for receipt in written(home)] == [3]
    assert (chat.status()["mode"], chat.status()["muted"]) == (mode, True)


def test_a_matching_session_gives_the_sample_receipt(chat, home):
    chat.command("mute")
    same = [Call(tool="search", name="Grep", input={"pattern": "x", "description": str(n)}) for n in range(4)]
    calls = [*same, *(read(f"a{n}.py") for n in range(8))]
    for step in range(3):
        chat.step(*calls[step::3])
    push(chat, "evidence")
    for step, check in enumerate(("pytest", "git diff", "git status")):
        chat.step(shell(check, PASSED), read(f"b{step}.py"), read(f"c{step}.py"))
    [receipt] = written(home)
    assert format_receipt(receipt, "zh").splitlines()[2:7] == [
        "判定：改变了做法（窗口 3/3 → 3/3 轮）",
        "前：工具 12 · 验证 0 · 重复峰值 4 · 失败 0 · 文本 0",
        "后：工具 9 · 验证 3 · 重复峰值 0 · 失败 0 · 文本 0",
        "Δ：工具 -3 · 验证 +3",
        "依据：验证类步骤 0→3；重复调用峰值 4→0。做法变了，但这不证明是这句话导致的。",
    ]
    assert format_receipt(receipt, "en") == chat.replies[-1].to_user


def test_the_ranking_is_shown_once_when_the_turn_ends(chat):
    push(chat, "--rounds 1")
    idle(chat, 1)
    chat.stop("Here is the list.")
    chat.stop("Here is the list.")
    assert ["1. Output counts" in reply.to_user for reply in chat.replies[-3:]] == [False, True, False]


@pytest.mark.parametrize(
    ("before", "after", "state"), [(3, 3, "complete"), (2, 3, "partial"), (0, 3, "partial"), (3, 2, "insufficient")]
)
def test_short_windows_are_marked(chat, home, before, after, state):
    idle(chat, before)
    push(chat)
    idle(Chat(home), after)  # another engine, as after a restart
    chat.send(SessionEnd())
    [receipt] = written(home)
    assert (receipt.state, receipt.before.steps, receipt.after.steps) == (state, before, after)
    assert (receipt.verdict is None) == (state == "insufficient")


def test_a_second_push_and_off_cancel_and_a_host_can_refuse(chat, home):
    push(chat)
    push(chat)
    assert "/pua:off" in chat.command("off")
    assert "No experiment" in chat.command("off")
    push(chat)
    assert "refused by the host" in type_prompt(chat, "", hook_event_name="PuaRefused")
    assert [(each.state, each.verdict) for each in written(home)] == [("cancelled", None)] * 2 + [("refused", None)]
    assert chat.status()["mode"] == "auto"


def test_a_silent_session_settles_as_insufficient(chat, home, monkeypatch):
    push(chat)
    now = time.time()
    for silence, states in ((SILENCE_SECONDS - 60, []), (SILENCE_SECONDS + 60, ["insufficient"])):
        monkeypatch.setattr(time, "time", lambda silence=silence: now + silence)
        chat.engine.receipts.flush()
        assert [receipt.state for receipt in written(home)] == states
    assert chat.engine.receipts.open_experiments() == []


def test_parts_add_up_to_their_step_and_a_sub_agents_steps_do_not_count(chat, home):
    push(chat)
    calls = [shell("ls", "a", id="1"), shell("pwd", "/", id="2")]
    for call in calls:
        chat.send(Step([call], "Looking.", partial=True))
    idle(Chat(home, agent="helper"), 3)
    chat.step(*calls, text="Looking.")
    after = chat.status()["experiment"]["after"]
    assert (after["steps"], after["calls"], after["text_length"]) == (1, 2, 8)
    assert "1/3 steps" in chat.command("status")


@pytest.mark.parametrize(
    ("requested", "working", "steps"), [(False, None, 2), (True, None, 1), (False, True, 1), (True, False, 2)]
)
def test_a_step_under_way_does_not_count_as_after(chat, requested, working, steps):
    idle(chat, 1)
    if requested:
        chat.request(shell("ls"))
    type_prompt(chat, "/pua", pua_working=working)
    idle(chat, 2)
    experiment = chat.status()["experiment"]
    assert (experiment["before"]["steps"], experiment["after"]["steps"]) == (1, steps)


def test_a_shell_pushes_the_live_session_at_its_next_event(home, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["push"]) == 2
    one, two = (Chat(home, session=name, cwd=tmp_path) for name in ("one", "two"))
    idle(one, 1), idle(two, 1)
    label = one.status()["session"]
    assert main(["push"]) == 2
    assert label in capsys.readouterr().err
    assert main(["push", "7", "--session", label]) == 0
    assert idle(two, 1) + idle(Chat(home, agent="helper"), 1) == ["", ""]
    assert [one.send(Step([]), request_id="retried") for _ in range(2)] + idle(one, 1) == [said(7), said(7), ""]

    one.send(SessionEnd())
    assert main(["push", "2"]) == 0
    assert two.stop("Here is the list.") == said(2)
    assert two.replies[-1].hold
