import io
import json
import subprocess

import pytest

from pua.cli.main import main
from pua.faults import UserError, recent_faults
from pua.hosts.claude_code.statusline import StatusLine
from pua.runtime.launch import client_command

FILES = [
    b"{}",
    b'{"model":"opus"}',
    b'\xef\xbb\xbf{\r\n\t"env": {"statusLine": "\xe4\xb8\xad"},\r\n\t"n": 1.0\r\n}\r\n',
]


@pytest.fixture
def settings(home):
    home.with_name(".claude").mkdir()
    return StatusLine().path


def install(home):
    return StatusLine().install(client_command("claude-code", home), home / "backups")


def line(payload, monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(payload)))
    assert main(["statusline"]) == 0
    return capsys.readouterr().out


@pytest.mark.parametrize("content", FILES)
def test_it_is_added_once_and_removed_to_the_byte(home, settings, content):
    settings.write_bytes(content)
    settings.chmod(0o644)
    assert install(home) and not install(home)
    assert json.loads(settings.read_bytes()).keys() == {"statusLine", *json.loads(content)}
    assert [copy.read_bytes() for copy in (home / "backups").iterdir()] == [content]
    StatusLine().uninstall()
    assert (settings.read_bytes(), settings.stat().st_mode & 0o777) == (content, 0o644)


def test_removal_keeps_what_was_set_since(home, settings):
    install(home)
    settings.write_text(json.dumps({"env": {"statusLine": "x"}, **json.loads(settings.read_text())}, indent=2))
    StatusLine().uninstall()
    assert json.loads(settings.read_text()) == {"env": {"statusLine": "x"}}


def test_the_users_own_line_stays_even_if_it_calls_ours(home, settings):
    install(home)
    ours = json.loads(settings.read_text())["statusLine"]["command"]
    for command in ("date", f"{ours}; date", "echo it's"):
        content = json.dumps({"statusLine": {"type": "command", "command": command}})
        settings.write_text(content)
        assert "your own status line stays" in install(home)[0]
        assert (StatusLine().uninstall(), settings.read_text()) == ([], content)


@pytest.mark.parametrize("content", [b'{"a": 1,}', b"[]", b"\xff\xfe{"])
def test_an_unreadable_file_is_named_and_left_alone(home, settings, content):
    settings.write_bytes(content)
    with pytest.raises(UserError, match="left as it is"):
        install(home)
    assert (StatusLine().uninstall(), settings.read_bytes()) == ([], content)


def test_the_installed_command_shows_the_session_and_goes_with_uninstall(chat, settings):
    chat.prompt("Fix the bug in the cart total")
    chat.fail_times(3)
    assert main(["install", "--status-line"]) == 0
    command = json.loads(settings.read_text())["statusLine"]["command"]
    done = subprocess.run(command, shell=True, input=b'{"session_id": "one"}', capture_output=True)
    assert done.stdout.decode() == "pua auto · huawei · L2 · 3 failed\n"
    main(["uninstall"])
    assert not settings.exists()


def test_it_creates_nothing_and_fails_open(home, monkeypatch, capsys):
    assert (line(b'{"session_id": "new"}', monkeypatch, capsys), home.exists()) == ("pua auto · L0\n", False)
    assert line(b"{broken", monkeypatch, capsys) == ""
    assert "status line" in recent_faults(home)[0]
