"""The `statusLine` entry of Claude Code's settings. It is spliced in and out, so every other byte stays as it is."""

import json
import shlex
from pathlib import Path

from pua.faults import UserError
from pua.hosts import json_text
from pua.hosts.claude_code.installer import Installer
from pua.hosts.settings_file import SettingsFile

KEY = "statusLine"
CODE = """import sys
sys.path += sys.argv[3:]
try:
    from pua.cli.statusline import show
    show(sys.argv[2])
except BaseException:
    pass"""


class StatusLine:
    def __init__(self, root: Path | None = None) -> None:
        self.path = Installer(root).root / "settings.json"
        self._file = SettingsFile(self.path, "claude")

    def is_installed(self) -> bool:
        try:
            return _is_ours(json_text.parse(self._file.read()).get(KEY))
        except UserError:
            return False

    def install(self, client: list[str], backups: Path) -> list[str]:
        """It starts as the hook's client does, with other code."""
        code = client.index("-c") + 1
        command = shlex.join([*client[:code], CODE, *client[code + 1 :]])
        text = self._file.read()
        settings = json_text.parse(text)
        if KEY in settings and not _is_ours(settings[KEY]):
            return ["your own status line stays; pipe its input to `pua statusline` to add pua to it"]
        entry = settings.get(KEY, {}) | {"type": "command", "command": command}
        if entry == settings.get(KEY):
            return []
        notes, value = self._file.back_up(backups), json.dumps(entry)
        self._file.write(
            json_text.replace(text, (KEY,), value) if KEY in settings else json_text.append(text, (), value, KEY)
        )
        return [*notes, f"set the status line in {self.path}"]

    def uninstall(self) -> list[str]:
        if not self.is_installed():
            return []
        self._file.write(json_text.remove(self._file.read(), (KEY,)))
        return [f"removed the status line from {self.path}"]


def _is_ours(entry: object) -> bool:
    """A line of the user's that holds our command among others is theirs."""
    command = entry.get("command") if isinstance(entry, dict) else None
    if not isinstance(command, str):
        return False
    try:
        words = shlex.split(command)
    except ValueError:
        return False
    return CODE in words and shlex.join(words) == command
