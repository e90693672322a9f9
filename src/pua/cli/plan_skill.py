"""The plan-select skill, in the folder that several hosts read skills from."""

import json
import shutil
import time
from pathlib import Path

from pua.faults import UserError
from pua.home import make_folder
from pua.hosts.folder import OwnedFolder
from pua.runtime.launch import program_command

SCRIPT = '''#!/usr/bin/env python3
"""`pua plan`, from any Python. `pua install` wrote this file."""

import json
import os
import sys

COMMAND = json.loads({command!r}) + sys.argv[1:]

try:
    if os.name == "nt":  # exec does not wait there
        import subprocess

        sys.exit(subprocess.call(COMMAND))
    os.execv(COMMAND[0], COMMAND)
except OSError:
    sys.exit("plan_select.py: pua is no longer where it was installed; run `pua install` again")
'''


def install_skill(backups: Path, *, replace: bool) -> list[str]:
    folder, notes = _folder(), []
    try:
        folder.refuse_foreign()
    except UserError:
        if not replace:
            return [f"{folder.path} is someone else's and is left as it is; --replace-plan-select moves it aside"]
        make_folder(backups)
        copy = shutil.move(folder.path, backups / f"plan-select-{time.time_ns()}")
        notes.append(f"moved the earlier skill to {copy}")
    if (edited := folder.changed_files()) and not replace:
        return [f"{folder.path / edited[0]} was changed and is left as it is; --replace-plan-select replaces it"]
    command = program_command("plan")
    files = {
        "SKILL.md": (Path(__file__).parents[1] / "plan/SKILL.md").read_text(encoding="utf-8"),
        "agents/openai.yaml": "policy:\n  allow_implicit_invocation: false\n",  # or Codex lists it in every prompt
        "scripts/plan_select.py": SCRIPT.format(command=json.dumps(command)),
    }
    return [*notes, *folder.write(files, command, backups), f"installed in {folder.path}"]


def uninstall_skill(backups: Path) -> list[str]:
    return _folder().remove(backups)


def _folder() -> OwnedFolder:
    return OwnedFolder(Path("~/.agents/skills/plan-select").expanduser())
