from pua.cli.main import main
from pua.hosts import load_host


def test_one_hosts_broken_settings_do_not_keep_pua_from_the_others(home, capsys, monkeypatch):
    monkeypatch.setenv("PUA_NO_SERVER", "1")
    settings = home.parent / ".gemini/settings.json"
    settings.parent.mkdir()
    settings.write_text("{oops")

    assert main(["install", "gemini", "claude-code"]) == 1
    assert "gemini: not installed" in capsys.readouterr().out
    assert settings.read_text() == "{oops"
    assert load_host("claude-code").installed_client()


def test_uninstall_fails_while_a_host_keeps_its_hooks_and_clears_the_others(home, monkeypatch):
    monkeypatch.setenv("PUA_NO_SERVER", "1")
    main(["install", "gemini", "opencode"])
    settings = home.parent / ".gemini/settings.json"
    settings.write_text(settings.read_text() + "}")

    assert main(["uninstall"]) == 1
    assert load_host("opencode").installed_client() is None
