"""The sdist, the wheel built from it, and that wheel at work in a venv of its own, far from the checkout."""

import json
import shutil
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest

from pua import __version__
from tests.hosts.claude_code.samples import failure
from tests.plan.pools import pool

ROOT = Path(__file__).parents[2]


class User:
    """Has a home and nothing else: no PATH, and no locale."""

    def __init__(self, home):
        self.home = home
        home.mkdir()

    def run(self, *command, given="", status=0):
        environment = {"HOME": str(self.home), "PATH": "", "PUA_NO_SERVER": "1"}
        done = subprocess.run(
            command, input=given, cwd=self.home, env=environment, capture_output=True, encoding="utf-8", timeout=120
        )
        assert (done.returncode, done.stderr) == (status, ""), done.stdout
        return done.stdout

    def hook(self, payload):
        hooks = json.loads((self.home / ".claude/skills/pua-hooks/hooks/hooks.json").read_text())["hooks"]
        command = hooks[payload["hook_event_name"]][0]["hooks"][0]["command"]
        return self.run("/bin/sh", "-c", command, given=json.dumps(payload))


def check_contents(sdist, wheel):
    files = (path for path in (ROOT / "src").glob("pua/**/*") if path.is_file() and "__pycache__" not in path.parts)
    with zipfile.ZipFile(wheel) as archive:
        packed = {name for name in archive.namelist() if ".dist-info/" not in name}
        assert f"pua_engine-{__version__}.dist-info/licenses/LICENSE" in archive.namelist()
    assert packed == {path.relative_to(ROOT / "src").as_posix() for path in files}
    with tarfile.open(sdist) as archive:
        assert not {".venv", ".hosts"} & {Path(name).parts[1] for name in archive.getnames()}


def check_daily_use(user, pua):
    assert user.run(pua, "--version") == f"pua {__version__}\n"
    assert "[PUA L4" in user.run(pua, "demo")
    assert "--status-line" in user.run(pua, "completion", "bash")
    assert "self-test passed" in user.run(pua, "install", "claude-code")
    assert "No problems." in user.run(pua, "doctor")
    assert ["[PUA L1" in user.hook(failure(number)) for number in range(2)] == [False, True]
    (user.home / "pool.md").write_text(pool(2, 3, 4), encoding="utf-8")
    script = user.home / ".agents/skills/plan-select/scripts/plan_select.py"
    assert json.loads(user.run(sys.executable, "-I", "-S", script, "--pool", "pool.md"))["verdict"] == "A"


def check_moving(user, venv):
    python = shutil.move(venv, venv.with_name("moved")) / "bin/python"
    assert f"{venv}/bin/python is gone" in user.run(python, "-m", "pua", "doctor", status=1)
    user.run(python, "-m", "pua", "install", "claude-code")
    assert "No problems." in user.run(python, "-m", "pua", "doctor")
    assert "[PUA L2" in user.hook(failure(2))


@pytest.fixture
def distributions(tmp_path):
    subprocess.run([sys.executable, "-m", "build", "--outdir", tmp_path / "dist", ROOT], check=True)
    return next(tmp_path.glob("dist/*.tar.gz")), next(tmp_path.glob("dist/*.whl"))


def test_the_wheel_is_complete_works_alone_and_can_be_moved(distributions, tmp_path):
    """One test, so that parallel workers do not each build and install."""
    sdist, wheel = distributions
    check_contents(sdist, wheel)
    venv, user = tmp_path / "my 环境", User(tmp_path / "用户 home")
    subprocess.run([sys.executable, "-m", "venv", venv], check=True)
    subprocess.run([venv / "bin/python", "-m", "pip", "install", "--quiet", "--no-compile", wheel], check=True)
    check_daily_use(user, venv / "bin/pua")
    check_moving(user, venv)
