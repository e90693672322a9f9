import json

import pytest

from pua.faults import UserError
from pua.hosts import load_host
from pua.hosts.codex.trust import diagnose_trust
from pua.hosts.hook_file import Entry
from pua.runtime.launch import client_command

host = load_host("codex")
THEIRS = '{\r\n\t"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "it\'s mine"}]}]}\r\n}'
# What Codex 0.177.4 reports for this handler.
STOP = Entry("Stop", 1, 0, None, {"type": "command", "command": "my-hook", "timeout": 600})
TRUSTED = 'trusted_hash = "sha256:21356281628ce3cfb1b139f9cd8a4ff2644eb65322dcb2c3c3f9f527ecf5abcf"'


@pytest.fixture
def hooks(tmp_path, monkeypatch):
    monkeypatch.setenv("CODEX_HOME", str(tmp_path))
    return tmp_path / "hooks.json"


def test_ours_go_last_stay_the_same_and_leave_no_trace(hooks, home):
    client = client_command("codex", home)
    hooks.write_bytes(THEIRS.encode())
    host.install(client, home)
    installed = hooks.read_bytes()
    host.install(client, home)

    assert hooks.read_bytes() == installed
    assert json.loads(installed)["hooks"]["Stop"][:-1] == json.loads(THEIRS)["hooks"]["Stop"]
    assert host.installed_client() == client
    assert not hooks.with_name("config.toml").exists()
    host.uninstall(home)
    assert (hooks.read_bytes(), host.installed_client()) == (THEIRS.encode(), None)


def test_a_file_that_broke_after_the_install_is_reported_and_left_alone(hooks, home):
    client = client_command("codex", home)
    host.install(client, home)
    hooks.write_bytes(broken := hooks.read_bytes() + b",")

    assert host.installed_client() == client
    assert "plain JSON" in host.diagnose(client)[0]
    with pytest.raises(UserError, match="left as it is"):
        host.install(client, home)
    assert hooks.read_bytes() == broken


def test_a_missing_hook_is_reported(hooks, home):
    client = client_command("codex", home)
    host.install(client, home)
    hooks.write_text(hooks.read_text().replace('"PreCompact"', '"PostCompact"'))

    assert "PreCompact" in host.diagnose(client)[0]


@pytest.mark.parametrize(
    ("position", "state", "problem"),
    [
        ("1:0", TRUSTED, None),
        ("0:0", TRUSTED, "not trusted"),
        ("1:0", 'trusted_hash = "sha256:00"', "not trusted"),
        ("1:0", f"{TRUSTED}\nenabled = false", "turned off"),
        ("1:0", f"{TRUSTED}\n[features]\nhooks = false", "feature off"),
        ("1:0", "=", "cannot be read"),
    ],
)
def test_trust_holds_for_one_definition_at_one_position(hooks, position, state, problem):
    config = hooks.with_name("config.toml")
    config.write_text(f"[hooks.state.'{hooks}:stop:{position}']\n{state}\n", encoding="utf-8-sig")

    assert [problem in found for found in diagnose_trust(config, hooks, [STOP])] == [True] * bool(problem)


def test_a_key_that_is_set_twice_is_reported(hooks, home):
    client = client_command("codex", home)
    host.install(client, home)
    hooks.write_text(hooks.read_text().replace("{", '{"a": 1, "a": 2,', 1))

    assert "set twice" in host.diagnose(client)[0]
