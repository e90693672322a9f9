"""What the user is told when their files have a mistake, or pua a fault."""

import json
import shutil

import pytest

from pua.cli.main import main
from pua.engine import Engine
from pua.runtime.dispatch import dispatch
from pua.runtime.outage import answer_without_engine
from tests.chat import Chat, configure
from tests.hosts.claude_code.samples import failure, prompt, sample

TASK = "Please fix the total of the cart"


def play(home, mode="", task=TASK, session="one"):
    """The lines about pua itself in a session with two failures, and whether the model was told anything."""
    payloads = [sample("SessionStart.startup"), prompt(task), failure(1), failure(2), prompt(task)]
    outputs = []
    for payload in payloads:
        engine = Engine(home)
        body = json.dumps(payload | {"session_id": session}).encode()
        outputs.append(json.loads(dispatch(engine, "claude-code", body, "", mode) or "{}"))
        engine.database.close()
    lines = [line for output in outputs for line in output.get("systemMessage", "").splitlines()]
    return [line for line in lines if line.startswith("[PUA] ")], any("hookSpecificOutput" in each for each in outputs)


def write(home, name, text):
    (home / name).parent.mkdir(parents=True, exist_ok=True)
    (home / name).write_text(text)


@pytest.mark.parametrize(
    ("name", "text", "told"),
    [
        ("config.json", '{"language": "ja"}', "auto, en, zh"),
        ("config.json", '{"flavor": "huawie"}', '"huawei"?'),
        ("config.json", '{"flavour": "huawei"}', '"flavor"?'),
        ("config.json", '{"disabled": ["unverifed"]}', '"unverified"?'),
        ("runners.toml", "[zig", "runners.toml"),
        ("persona/plain.yaml", "en: [", "plain.yaml, line"),
    ],
)
def test_a_mistake_is_told_once_a_session_and_by_status_and_doctor(home, capsys, name, text, told):
    write(home, name, text)
    for session in ("one", "two"):
        [line], supervised = play(home, session=session)
        assert (told in line, supervised) == (True, True)
    for command in ("status", "doctor"):
        main([command])
        assert told in capsys.readouterr().out


@pytest.mark.parametrize("text", ['{"mode": "auto", // mine\n}', '{"flavor": "华为", "model": "auto", "offline": 1}'])
def test_sound_settings_get_no_line(home, text):
    write(home, "config.json", text)
    assert play(home) == ([], True)


def test_a_wrong_variable_is_told_and_the_file_decides(home):
    [line], supervised = play(home, "wach")
    assert ("PUA_MODE" in line, '"watch"?' in line, supervised) == (True, True, True)


@pytest.mark.parametrize("text", ['{\n"mode": off}', '{\n"mode": "of"}', '{\n"Mode": "off"}'])
@pytest.mark.parametrize(("task", "place"), [(TASK, "line 2"), ("请修复购物车的总价", "第 2 行")])
def test_settings_that_may_mean_off_reach_only_the_user(home, text, task, place):
    write(home, "config.json", text)
    [line], supervised = play(home, task=task)
    assert (place in line, supervised) == (True, False)


def test_off_is_silent_whatever_else_is_wrong(home):
    configure(home, mode="off", language="ja")
    assert play(home) == ([], False)
    write(home, "config.json", "{oops")
    assert play(home, "off") == ([], False)


def test_a_loop_outlasts_broken_settings_and_can_be_cancelled(home, tmp_path):
    chat = Chat(home, cwd=tmp_path)
    chat.command("loop Fix the cart --verify false")
    write(home, "config.json", "{oops")
    chat.edit()
    assert chat.stop()
    chat.command("loop cancel")
    assert chat.engine.sessions.get(chat.source).state.terms is None


def test_a_database_that_cannot_be_opened_is_told_once(home):
    (home / "state.db").mkdir(parents=True)
    [line], supervised = play(home)
    assert ("state.db" in line, supervised) == (True, False)
    shutil.rmtree(home / "state.db")
    assert play(home) == ([], True)


@pytest.mark.parametrize("library", ["msgspec", "tree_sitter", "jinja2", "yaml"])
def test_a_missing_library_is_told_once(hook, library):
    code = hook.command.index("-c") + 1
    hook.command[code] = f"import sys; sys.modules[{library!r}] = None\n" + hook.command[code]
    piped = [failure(number) for number in range(4)]
    for payload in piped:
        payload["tool_calls"][0]["tool_input"] = {"command": "(pytest -q) && echo $(date)"}
    [output] = filter(None, [hook(payload, PUA_NO_SERVER="1") for payload in piped])
    assert (list(json.loads(output)), library in output) == (["systemMessage"], True)


def test_no_fault_is_told_in_off(home):
    configure(home, mode="off")
    assert answer_without_engine(home, "claude-code", json.dumps(prompt(TASK)).encode(), "", OSError()) == b""
