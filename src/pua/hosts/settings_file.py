"""A host's JSON settings, which belong to the user: read as text, and copied before they are changed."""

from hashlib import sha256
from pathlib import Path

from pua.faults import UserError
from pua.home import write_private
from pua.hosts import json_text

NEW_FILE = json_text.NEW_OBJECT + "\n"
# The names that `back_up` gives.
COPIES = tuple(f"{host}-{'[0-9a-f]' * 8}-*" for host in ("claude", "codex", "dsh", "gemini"))


class SettingsFile:
    def __init__(self, path: Path, host: str) -> None:
        self.path, self.host = path, host

    def read_bytes(self) -> bytes:
        try:
            return self.path.read_bytes() if self.path.exists() else b""
        except OSError as error:
            raise UserError(f"{self.path} cannot be read ({error.strerror})") from None

    def read(self) -> str:
        """The text of a JSON object."""
        try:
            text = self.read_bytes().decode()
            text = text if text.removeprefix("\ufeff").strip() else NEW_FILE
            settings = json_text.parse(text)
        except (ValueError, RecursionError) as error:
            raise UserError(f"{self.path} is not valid JSON in UTF-8 ({error}), and is left as it is") from None
        if not isinstance(settings, dict):
            raise UserError(f"{self.path} does not hold a JSON object, and is left as it is")
        return text

    def back_up(self, backups: Path) -> list[str]:
        if not self.path.exists():
            return []
        content = self.path.read_bytes()
        copy = backups / f"{self.host}-{sha256(content).hexdigest()[:8]}-{self.path.name}"
        write_private(copy, content.decode())
        return [f"a copy of {self.path} is at {copy}"]

    def write(self, text: str) -> None:
        """A file that pua created is deleted once it is empty again."""
        if text == NEW_FILE and not self.path.is_symlink():
            self.path.unlink()
            return
        mode = self.path.stat().st_mode if self.path.exists() else 0o600
        try:
            write_private(self.path, text)
        except OSError as error:
            raise UserError(f"{self.path} cannot be written ({error.strerror})") from None
        self.path.chmod(mode)
