from pua.process import run_bounded


def test_a_check_does_not_go_through_the_launcher_of_wsl(tmp_path, monkeypatch):
    launcher = tmp_path / "System32" / "bash"
    launcher.parent.mkdir()
    launcher.write_text("#!/bin/sh\necho elsewhere\n")
    launcher.chmod(0o755)
    monkeypatch.setenv("PATH", str(launcher.parent))
    assert run_bounded("echo here", tmp_path, 30) == (0, "here\n")
