"""The `statusLine` entry of Claude Code's settings. It is spliced in and out, so every other byte stays as it is."""

import json
import re
import shlex
from hashlib import sha256
from pathlib import Path
from typing import Any

from pua.faults import UserError
from pua.home import write_private
from pua.hosts.claude_code.plugin import Plugin

KEY = "statusLine"
CODE = """import sys
sys.path += sys.argv[3:]
try:
    from pua.cli.statusline import show
    show(sys.argv[2])
except BaseException:
    pass"""
NEW_FILE = "{\n}\n"  # nobody else writes an empty object like this, so finding it again means that the file is ours


class StatusLine:
    def __init__(self) -> None:
        self.path = Plugin().root / "settings.json"

    def is_installed(self) -> bool:
        try:
            return _is_ours(self._read()[1].get(KEY))
        except UserError:
            return False

    def install(self, client: list[str], backups: Path) -> list[str]:
        """It starts as the hook's client does, with other code."""
        code = client.index("-c") + 1
        command = shlex.join([*client[:code], CODE, *client[code + 1 :]])
        text, settings = self._read()
        if KEY in settings and not _is_ours(settings[KEY]):
            return ["your own status line stays; pipe its input to `pua statusline` to add pua to it"]
        entry = settings.get(KEY, {}) | {"type": "command", "command": command}
        if entry == settings.get(KEY):
            return []
        notes = self._back_up(backups)
        self._write(_insert(_cut(text, settings) if KEY in settings else text, entry))
        return [*notes, f"set the status line in {self.path}"]

    def uninstall(self) -> list[str]:
        if not self.is_installed():
            return []
        text = _cut(*self._read())
        if text == NEW_FILE and not self.path.is_symlink():
            self.path.unlink()
        else:
            self._write(text)
        return [f"removed the status line from {self.path}"]

    def _read(self) -> tuple[str, dict[str, Any]]:
        try:
            text = self.path.read_bytes().decode() if self.path.exists() else ""
            text = text if text.strip() else NEW_FILE
            settings = _parse(text)
        except ValueError as error:
            raise UserError(f"{self.path} is not valid JSON in UTF-8 ({error}), and is left as it is") from None
        if not isinstance(settings, dict):
            raise UserError(f"{self.path} does not hold a JSON object, and is left as it is")
        return text, settings

    def _back_up(self, backups: Path) -> list[str]:
        if not self.path.exists():
            return []
        content = self.path.read_bytes()
        copy = backups / f"claude-{sha256(content).hexdigest()[:8]}-{self.path.name}"
        write_private(copy, content.decode())
        return [f"a copy of {self.path} is at {copy}"]

    def _write(self, text: str) -> None:
        mode = self.path.stat().st_mode if self.path.exists() else 0o600
        write_private(self.path, text)
        self.path.chmod(mode)


def _parse(text: str) -> Any:
    return json.loads(text.removeprefix("\ufeff"))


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


def _insert(text: str, entry: dict[str, Any]) -> str:
    head, _, rest = text.partition("{")
    indent = rest[: len(rest) - len(rest.lstrip())]
    comma = "" if rest.lstrip().startswith("}") else ","
    return f'{head}{{{indent}"{KEY}": {json.dumps(entry)}{comma}{rest}'


def _cut(text: str, settings: dict[str, Any]) -> str:
    """The host may have rewritten the file since. The right cut is the one that leaves all the other settings."""
    wanted = {name: value for name, value in settings.items() if name != KEY}
    for key in re.finditer(rf'"{KEY}"\s*:\s*', text):
        before, after = text[: key.start()].rstrip(), text[json.JSONDecoder().raw_decode(text, key.end())[1] :]
        is_last = not after.lstrip().startswith(",")
        cut = before.removesuffix(",") + after if is_last else before + after.lstrip()[1:]
        if _parse(cut) == wanted:
            return cut
    raise UserError(f"{KEY} is set twice in Claude Code's settings.json; remove one by hand")
