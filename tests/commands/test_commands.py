import json

import pytest

from pua.cli.main import main
from pua.commands.chat import is_command
from tests.chat import Chat


def test_mode_holds_for_all_sessions(chat, home):
    assert "off" in chat.command("mode off")
    assert not any(Chat(home, session="two").fail_times(3))


def test_mute_silences_one_session_with_its_sub_agents_until_undone(chat, home):
    chat.command("mute")
    assert not any(chat.fail_times(2) + Chat(home, agent="helper").fail_times(2))
    assert Chat(home, session="two").fail_times(2)[-1]
    chat.command("mute off")
    assert chat.fail().startswith("[PUA L2]")


def test_why_gives_the_rule_the_facts_and_the_way_out(chat):
    assert "has not spoken" in chat.command("why")
    chat.fail_times(3)
    text = chat.command("why")
    assert all(part in text for part in ("Rule: failures", "failures 3", "SPINNING", "pua mute"))


def test_answers_follow_the_users_language(chat):
    chat.prompt("请帮我修复购物车的总价计算")
    assert "模式" in chat.command("status")


@pytest.mark.parametrize(
    ("line", "cause"), [("mode loud", "choose from"), ("mode 'on", "quotation"), ("why -h", "usage")]
)
def test_a_bad_chat_command_is_answered_without_the_model(chat, line, cause):
    assert cause in chat.command(line)
    assert chat.replies[-1].hold
    assert chat.heard == []


def test_only_valid_arguments_make_a_bare_prompt_a_command():
    assert [is_command(line) for line in ("status", "mode on", "why is it so loud", "isn't it")] == [1, 1, 0, 0]


def test_a_shell_finds_the_session_of_its_directory(home, tmp_path, monkeypatch, capsys):
    Chat(home, cwd=tmp_path).fail_times(3)
    Chat(home, session="elsewhere").fail()
    (tmp_path / "src").mkdir()
    monkeypatch.chdir(tmp_path / "src")
    assert main(["status", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["level"] == 2


@pytest.mark.parametrize(
    ("argv", "cause"), [(["mute"], "No supervised session"), (["mode", "x"], "choose from"), (["sing"], "no command")]
)
def test_a_bad_shell_command_names_the_cause(argv, cause, capsys):
    assert main(argv) == 2
    assert cause in capsys.readouterr().err
