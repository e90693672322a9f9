"""A folder that pua puts among a host's files. A manifest in it tells what is ours, and what the user has changed."""

import contextlib
import json
import os
import shutil
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path

import msgspec

from pua.faults import UserError
from pua.home import write_private

MANIFEST_NAME = ".pua-install.json"


class Manifest(msgspec.Struct):
    client: list[str] = []
    files: dict[str, str] = {}  # name: digest


class OwnedFolder:
    def __init__(self, path: Path) -> None:
        self.path = path

    def manifest(self) -> Manifest | None:
        """None where the folder is not ours. A damaged manifest still marks it as ours."""
        try:
            return msgspec.json.decode((self.path / MANIFEST_NAME).read_bytes(), type=Manifest)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except (msgspec.DecodeError, UnicodeDecodeError):
            return Manifest()

    def refuse_foreign(self) -> None:
        is_taken = any(self.path.iterdir()) if self.path.is_dir() else os.path.lexists(self.path)
        if is_taken and self.manifest() is None:
            raise UserError(f"{self.path} was not put there by pua and is left as it is; move it away and try again")

    def may_write(self, name: str, text: str) -> bool:
        """For a file beside the folder: whether its place is free, or it is ours."""
        is_recorded = name in (self.manifest() or Manifest()).files
        return is_recorded or not os.path.lexists(self._file(name)) or not self.differences({name: text})

    def write(self, files: dict[str, str], client: list[str], backups: Path) -> list[str]:
        """Returns a line for each backup made."""
        old = self.manifest() or Manifest()
        new = Manifest(client, {name: _digest(text.encode()) for name, text in files.items()})
        notes = self._back_up_changes(old, new, backups)
        if old != new:  # first, so that an interrupted install leaves a folder that is known to be ours
            write_private(self.path / MANIFEST_NAME, json.dumps(msgspec.to_builtins(new), indent=2) + "\n")
        for name in old.files.keys() - files.keys():
            self._file(name).unlink(missing_ok=True)
        for name in self.differences(files):
            write_private(self._file(name), files[name])
        return notes

    def differences(self, files: dict[str, str]) -> list[str]:
        return [name for name, text in files.items() if self._digest_of(name) != _digest(text.encode())]

    def stale_paths(self, files: dict[str, str]) -> list[Path]:
        return [self._file(name) for name in self.differences(files)]

    def changed_files(self) -> list[str]:
        """Our files that someone has since replaced or edited."""
        files = (self.manifest() or Manifest()).files
        return [name for name, digest in files.items() if self._digest_of(name) not in ("", digest)]

    def remove(self, backups: Path) -> list[str]:
        """Files that the user added stay, and so does the folder then."""
        manifest = self.manifest()
        if manifest is None:
            return []
        if not manifest.files:
            return [f"{self.path} stays: its list of our files is damaged; run `pua install`, and uninstall again"]
        notes = self._back_up_changes(manifest, Manifest(), backups)
        for name in [*manifest.files, MANIFEST_NAME]:
            self._file(name).unlink(missing_ok=True)
        for folder in [*sorted(self.path.rglob("*"), reverse=True), self.path]:
            with contextlib.suppress(OSError):
                folder.rmdir()
        return [*notes, f"removed our files from {self.path}" if self.path.exists() else f"removed {self.path}"]

    def _back_up_changes(self, old: Manifest, new: Manifest, backups: Path) -> list[str]:
        notes = []
        for name in old.files | new.files:
            digest = self._digest_of(name)
            if digest and digest not in (old.files.get(name), new.files.get(name)):
                copy = backups / f"{self.path.name}-{digest[:8]}-{Path(name).name}"
                write_private(copy, "")
                shutil.copyfile(self._file(name), copy)
                notes.append(f"{self._file(name)} had been changed; a copy is at {copy}")
        return notes

    def _file(self, name: str) -> Path:
        """A name with `..` lies beside the folder, even if that is missing or a link."""
        return Path(os.path.normpath(self.path / name))

    def _digest_of(self, name: str) -> str:
        path = self._file(name)
        return _digest(path.read_bytes()) if path.is_file() else ""


def describe_stale(stale: Sequence[object]) -> list[str]:
    """Names only the first stale file, since `pua install` mends them all."""
    return [f"{what} is missing, changed or from another version; run `pua install`" for what in stale[:1]]


def _digest(content: bytes) -> str:
    return sha256(content.replace(b"\r\n", b"\n")).hexdigest()
