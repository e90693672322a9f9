import pytest

from pua.faults import UserError
from pua.hosts import load_host

host = load_host("opencode")
CLIENT = ["python", "client"]


@pytest.fixture
def plugins(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    folder = tmp_path / "opencode/plugins"
    folder.mkdir(parents=True)
    return folder


def test_installing_twice_and_uninstalling_leaves_only_what_was_there(plugins, home):
    (plugins / "theirs.js").write_text("// theirs")
    host.install(CLIENT, home)
    host.install(CLIENT, home)
    assert sorted(path.name for path in plugins.glob("*.js")) == ["pua.js", "theirs.js"]
    assert (host.installed_client(), host.diagnose(CLIENT)) == (CLIENT, [])

    host.uninstall(home)
    assert [path.name for path in plugins.iterdir()] == ["theirs.js"]
    assert host.installed_client() is None


def test_another_plugin_of_our_name_is_left_alone(plugins, home):
    (plugins / "pua.js").write_text("// theirs")

    with pytest.raises(UserError, match="not put there by pua"):
        host.install(CLIENT, home)
    assert host.uninstall(home) == []
    assert (plugins / "pua.js").read_text() == "// theirs"


def test_doctor_names_what_keeps_the_plugin_from_loading(plugins, home, monkeypatch):
    host.install(CLIENT, home)
    (plugins / "pua.js").unlink()
    monkeypatch.setenv("OPENCODE_PURE", "1")

    assert [problem.split()[0] for problem in host.diagnose(CLIENT)] == [str(plugins / "pua.js"), "OPENCODE_PURE"]
