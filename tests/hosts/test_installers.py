import subprocess
import sys

import pytest

from pua.cli.main import main
from pua.hosts import HOSTS, load_host
from pua.hosts.folder import MANIFEST_NAME
from pua.runtime.launch import client_command

SETTINGS = {"codex": ".codex/hooks.json", "dsh": ".dsh/cordis.patch.yml", "gemini": ".gemini/settings.json"}


def install(name, home):
    load_host(name).install(client_command(name, home), home / "backups")


def files_outside(home):
    return [path for path in home.parent.rglob("*") if path.is_file() and not path.is_relative_to(home)]


@pytest.mark.parametrize("name", SETTINGS)
def test_settings_that_broke_keep_pua_in_that_host_only_until_they_are_mended(home, capsys, name):
    install(name, home)
    install("opencode", home)
    path = home.parent / SETTINGS[name]
    whole = path.read_bytes()
    path.write_bytes(whole + b"- [oops")
    main(["uninstall"])

    assert f"{name}: not removed" in capsys.readouterr().out
    assert [each for each in HOSTS if load_host(each).installed_client()] == [name]
    assert path.read_bytes() == whole + b"- [oops"
    path.write_bytes(whole)
    main(["uninstall"])
    assert files_outside(home) == []


@pytest.mark.parametrize("name", SETTINGS)
def test_settings_that_cannot_be_opened_do_not_stop_the_other_hosts(home, capsys, name):
    (home.parent / SETTINGS[name]).mkdir(parents=True)

    assert main(["install", name, "opencode"]) == 1
    assert f"{name}: not installed" in capsys.readouterr().out
    assert load_host("opencode").installed_client()
    assert (main(["uninstall"]), files_outside(home)) == (0, [])


@pytest.mark.parametrize("damage", [b"{", b'{"client": ["\xff"]}'])
@pytest.mark.parametrize("name", ["claude-code", "dsh", "gemini", "opencode"])
def test_a_damaged_manifest_strands_no_file(home, name, damage):
    install(name, home)
    for manifest in home.parent.rglob(MANIFEST_NAME):
        manifest.write_bytes(damage)

    assert "damaged" in load_host(name).uninstall(home / "backups")[-1]
    install(name, home)
    load_host(name).uninstall(home / "backups")
    assert files_outside(home) == []


def test_a_hook_imports_no_installer():
    code = "import sys, pua.hosts as hosts; [*map(hosts.load_host, hosts.HOSTS)]; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()

    assert "pua.hosts.dsh.host" in modules
    assert [name for name in modules if name.endswith((".installer", ".folder", ".json_text"))] == []
