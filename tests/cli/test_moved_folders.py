"""Hosts whose folder a variable moved, and homes that are another user's."""

import json
import os

import pytest

from pua.cli.main import main
from pua.hosts import is_host_file
from pua.receipts.overview import stream_receipts
from tests.receipts.samples import append, lines, receipt

MOVED = {
    "claude-code": ("CLAUDE_CONFIG_DIR", "settings.json"),
    "codex": ("CODEX_HOME", "hooks.json"),
    "dsh": ("DSH_HOME", "cordis.patch.yml"),
    "gemini": ("GEMINI_CLI_HOME", ".gemini/settings.json"),
    "opencode": ("XDG_CONFIG_HOME", "opencode/plugins/other.json"),
}


def install_in(folder, name):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(MOVED[name][0], str(folder))
        assert main(["install", name, "--status-line"]) == 0


def add_settings(folder, name):
    path = folder / MOVED[name][1]
    path.parent.mkdir(parents=True)
    path.write_text("- token: hunter2\n" if name == "dsh" else '{"token": "hunter2"}')
    return path


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("name", MOVED)
def test_every_install_is_seen_and_purged_without_its_variable(home, tmp_path, capsys, name):
    folders = [tmp_path / "work", tmp_path / "私人"]
    for folder in folders:
        add_settings(folder, name)
    before = contents(tmp_path)
    for folder in folders:
        install_in(folder, name)
    capsys.readouterr()
    main(["doctor", "--json"])
    assert len(json.loads(capsys.readouterr().out)["folders"][name]) == 2
    assert main(["uninstall", "--purge"]) == 0
    assert (contents(tmp_path), contents(home.parent)) == (before, {})


@pytest.mark.parametrize(
    ("name", "file"),
    [
        ("claude-code", "settings.local.json"),
        ("codex", "config.toml"),
        ("dsh", "profiles/web/cordis.patch.yml"),
        ("gemini", ".gemini/settings.json"),
        ("opencode", "opencode/plugins/pua/shim.js"),
    ],
)
def test_a_moved_folder_is_protected_behind_a_link_too(home, tmp_path, name, file):
    real = tmp_path / "real [1]"
    real.mkdir()
    (tmp_path / "link").symlink_to(real)
    install_in(tmp_path / "link", name)
    assert is_host_file(f"{real}/{file}", home)
    assert not is_host_file(f"{real}/notes.md", home)


def test_settings_that_are_a_link_or_named_by_the_variable_are_protected(home, tmp_path):
    (tmp_path / "dotfile.toml").touch()
    install_in(tmp_path / "moved", "codex")
    (tmp_path / "moved/config.toml").symlink_to(tmp_path / "dotfile.toml")
    assert is_host_file(f"{tmp_path}/dotfile.toml", home)
    assert is_host_file("/project/${CODEX_HOME}/hooks.json", home)
    assert not is_host_file("/project/config.toml", home)


def test_receipts_of_a_moved_dsh_are_found_without_its_variable(chat, tmp_path):
    install_in(tmp_path, "dsh")
    append(tmp_path / "pua-receipts.jsonl", lines(receipt(id="moved")))
    assert [each.id for each in stream_receipts(chat.engine.receipts)] == ["moved"]


def test_an_install_from_a_cache_is_warned_of(tmp_path, monkeypatch, capsys):
    (tmp_path / "CACHEDIR.TAG").touch()
    monkeypatch.setattr("sys.prefix", str(tmp_path / "archive/venv"))
    main(["install", "opencode"])
    assert f"the cache {tmp_path}" in capsys.readouterr().out


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a file away")
@pytest.mark.parametrize("name", MOVED)
def test_root_leaves_everything_to_the_owner_of_the_home(home, name):
    user = home.parent
    settings = add_settings(user / "moved", name)
    for path in (user, *user.rglob("*")):
        os.chown(path, 4321, 4321)
    os.chown(settings, 4321, 99)
    settings.chmod(0o640)
    install_in(user / "moved", name)
    main(["mode", "on"])
    assert {path.stat().st_uid for path in user.rglob("*")} == {4321}
    main(["uninstall"])
    assert (settings.stat().st_uid, settings.stat().st_gid, settings.stat().st_mode & 0o777) == (4321, 99, 0o640)
