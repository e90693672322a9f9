import json
import subprocess
import tomllib

import pytest

from pua.faults import UserError
from pua.hosts import json_text, load_host
from pua.runtime.launch import client_command

host = load_host("gemini")
THEIRS = [
    None,
    "{}",
    '{\r\n  // mine\r\n  "skills": {"disabled": ["other"]}, /* and */\r\n'
    '  "hooks": {"AfterTool": [{"hooks": [{"type": "command", "name": "pua", "command": "mine"}]}]}\r\n}\r\n',
    '{"skills": {"disabled": ["plan-select"]}}',
    '{"skills": {"disabled": []}, "hooks": {}}',
]


@pytest.fixture
def root(home, monkeypatch, tmp_path):
    monkeypatch.setenv("GEMINI_CLI_HOME", str(home.with_name("elsewhere")))
    monkeypatch.setenv("GEMINI_CLI_SYSTEM_SETTINGS_PATH", str(tmp_path / "system.json"))
    monkeypatch.delenv("GEMINI_CLI_TRUSTED_FOLDERS_PATH", raising=False)
    monkeypatch.chdir(tmp_path)
    folder = home.with_name("elsewhere") / ".gemini"
    folder.mkdir(parents=True)
    return folder


@pytest.fixture
def client(home):
    return client_command("gemini", home)


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def settings(root):
    return json_text.parse((root / "settings.json").read_text())


@pytest.mark.parametrize("text", THEIRS)
def test_installing_twice_and_uninstalling_leaves_every_byte(root, home, client, text):
    if text:
        (root / "settings.json").write_bytes(text.encode())
    before = files(root)
    notes = host.install(client, home)
    once = files(root)
    host.install(client, home)

    assert (files(root), host.installed_client(), host.diagnose(client)) == (once, client, [])
    assert settings(root)["skills"]["disabled"].count("plan-select") == 1
    assert "trust" in notes[-1] and root / "trustedFolders.json" not in once
    assert tomllib.loads((root / "commands/pua/on.toml").read_text())["prompt"] == "[pua command] mode on {{args}}"
    assert host.uninstall(home)
    assert (files(root), host.installed_client(), host.uninstall(home)) == (before, None, [])


def test_settings_that_cannot_be_parsed_are_left_alone(root, home, client):
    (root / "settings.json").write_text('{"hooks": ')
    before = files(root)
    with pytest.raises(UserError, match="left as it is"):
        host.install(client, home)
    assert files(root) == before


def test_someone_elses_command_and_skill_stay_in_use(root, home, client):
    for path in (root / "commands/pua.toml", home.with_name(".agents") / "skills/plan-select/SKILL.md"):
        path.parent.mkdir(parents=True)
        path.write_text("theirs")
    assert any("someone else's" in note for note in host.install(client, home))
    assert ("skills" in settings(root), host.diagnose(client)) == (False, [])
    host.uninstall(home)
    assert (root / "commands/pua.toml").read_text() == "theirs"


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        (".gemini/settings.json", {"hooksConfig": {"disabled": ["pua"]}}, "/hooks enable pua"),
        ("system.json", {"hooksConfig": {"enabled": False}}, "hooksConfig.enabled"),
        ("ROOT/trustedFolders.json", {"/": "DO_NOT_TRUST"}, "untrusted"),
        ("ROOT/settings.json", {}, "SessionStart hook"),
        ("ROOT/settings.json", [], "JSON object"),
    ],
)
def test_the_doctor_names_what_keeps_the_hooks_from_running(root, home, client, tmp_path, name, content, cause):
    host.install(client, home)
    path = tmp_path / name.replace("ROOT", str(root))
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps(content))
    [problem] = host.diagnose(client)
    assert cause in problem and str(path) in problem


def test_a_closer_rule_of_trust_wins(root, home, client, tmp_path):
    host.install(client, home)
    (root / "trustedFolders.json").write_text(json.dumps({"/": "DO_NOT_TRUST", str(tmp_path / "a"): "TRUST_PARENT"}))
    assert host.diagnose(client) == []


def test_the_hook_takes_odd_paths_as_they_are_and_is_silent_with_no_interpreter(root, home, tmp_path):
    program = tmp_path / "it's $HOME"
    program.write_text('#!/bin/sh\necho "$2"\n')
    program.chmod(0o755)
    host.install([str(program), "pua.runtime.client", "${USER}"], home)
    [group] = settings(root)["hooks"]["BeforeTool"]
    command = group["hooks"][0]["command"]

    def run():
        done = subprocess.run(["bash", "-c", command], capture_output=True, text=True)
        return done.returncode, done.stdout, done.stderr

    assert "$HOME" not in command and "${" not in command
    assert run() == (0, "${USER}\n", "")
    program.unlink()
    assert run() == (0, "", "")
