"""Our entries in Codex's `hooks.json`.

The user's trust in a hook holds for one definition at one position. So ours carry no version, and nobody's are moved.
"""

import json
import re
import shlex
from contextlib import suppress
from pathlib import Path

from pua.hosts.codex.home import find_codex_home
from pua.hosts.codex.trust import diagnose_trust
from pua.hosts.hook_file import HookFile, Json
from pua.hosts.installer import BaseInstaller
from pua.hosts.json_text import STRING
from pua.limits import HOOK_SECONDS, PROMPT_SECONDS, STOP_SECONDS

HOOKS = {
    "SessionStart": HOOK_SECONDS,
    "UserPromptSubmit": PROMPT_SECONDS,
    "PreToolUse": HOOK_SECONDS,
    "PostToolUse": HOOK_SECONDS,
    "Stop": STOP_SECONDS,
    "SubagentStart": HOOK_SECONDS,
    "SubagentStop": HOOK_SECONDS,
    "PreCompact": HOOK_SECONDS,
    "SessionEnd": 3,  # the most that Codex allows
}
CLIENT_MARK = "from pua.runtime.client import"
SPACER = {"type": "command", "command": "exit 0"}


class Installer(BaseInstaller):
    PROGRAM = "codex"

    def __init__(self, root: Path | None = None) -> None:
        self.root = root or find_codex_home()
        self.file = HookFile(self.root / "hooks.json", "codex", _is_ours, SPACER)

    def install(self, client: list[str], backups: Path) -> list[str]:
        return self.file.install(_groups(client), backups) or [f"our hooks are already in {self.file.path}"]

    def uninstall(self, backups: Path) -> list[str]:
        return self.file.uninstall(backups)

    def installed_client(self) -> list[str] | None:
        """Found in the bare text, so that `doctor` can say why ours no longer run from a file that broke."""
        with suppress(OSError, ValueError):
            strings = re.findall(rf'"command"\s*:\s*({STRING})', self.file.path.read_text("utf-8", "replace"))
            commands = (json.loads(string) for string in strings if CLIENT_MARK in string)
            return next(filter(None, map(_client_of, commands)), None)
        return None

    def diagnose(self, client: list[str]) -> list[str]:
        try:
            json.loads(self.file.path.read_bytes().decode())
        except ValueError:
            return [f"Codex runs no hook from {self.file.path} until it is plain JSON, with no comment or BOM"]
        if events := self.file.differences(_groups(client)):
            return [f"our {events[0]} hook in {self.file.path} is missing, changed or out of date; run `pua install`"]
        return diagnose_trust(self.root / "config.toml", self.file.path, self.file.entries())


def _groups(client: list[str]) -> dict[str, Json]:
    command = shlex.join(client)
    return {
        event: {"hooks": [{"type": "command", "command": command, "timeout": seconds}]}
        for event, seconds in HOOKS.items()
    }


def _is_ours(handler: Json) -> bool:
    return bool(_client_of(str(handler.get("command"))))


def _client_of(command: str) -> list[str] | None:
    """A hook is ours only if it runs our command alone. The user may have written one that includes it."""
    try:
        words = shlex.split(command)
    except ValueError:
        return None
    return words if CLIENT_MARK in command and shlex.join(words) == command else None
