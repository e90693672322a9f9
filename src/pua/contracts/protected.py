"""A checkout's protected files: hashing them, and finding those that changed and who changed them."""

import hashlib
import os
import re
import sys
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from pua.contracts import git
from pua.contracts.baselines import ABSENT, Baseline, Original
from pua.contracts.checkouts import Checkouts
from pua.contracts.globs import Globs
from pua.contracts.walk import BUILD_FOLDERS, PRODUCT_FOLDERS, Walk
from pua.record.authorship import Author, find_author
from pua.record.digest import Digest
from pua.record.entries import Hash
from pua.record.terms import Terms
from pua.signals.files import relative_path
from pua.signals.protection import (
    STEERS_TESTS,
    Protection,
    find_protection,
    find_verifiers,
    is_editor_file,
    protected_part,
)
from pua.signals.weakening import SKIP, only_adds_tests, split_blocks

LONGEST_TEXT = 2**20  # a longer file is hashed as bytes
FRESH_SECONDS = 2
OWN_SETTINGS = ("config.json", "runners.toml")


class Difference(NamedTuple):
    file: Hash
    path: str  # empty for a deleted file whose name is not known
    protection: Protection
    author: Author


class Project:
    def __init__(self, root: Path, checkouts: Checkouts, terms: Terms, baseline: Baseline, digest: Digest) -> None:
        self.root, self._checkouts, self._terms = root, checkouts, terms
        self._baseline, self._digest = baseline, digest
        self._forbidden, self._allowed = Globs(terms.forbidden), Globs(terms.allowed)
        verifiers = find_verifiers(terms.all_commands)
        self._verifiers = frozenset(relative_path(path, str(checkouts.root)) for path in verifiers)
        self.partial = False  # the last walk could not see everything

    def record(self, *, afresh: bool) -> dict[str, Protection]:
        """Returns the files that are protected now."""
        files, originals = {}, {}
        for path, protection in self._list_protected():
            files[path], originals[self._digest(path)] = protection, self._describe(path, protection)
        self._baseline.replace(originals if afresh else originals | self._baseline.all())
        return files

    def examine(self) -> list[Difference]:
        """The changes that are not the user's. The user's are accepted."""
        return self._accept_users(self.find_differences())

    def find_differences(self) -> list[Difference]:
        originals, found = self._baseline.all(), []
        for path, protection in self._list_protected():
            original = originals.pop(self._digest(path), None)
            if (original or not self._terms.partial) and self._has_changed(path, protection, original):
                found.append(self._attribute(path, protection))
        return [*found, *self._find_deleted(originals)]

    def examine_file(self, path: str, protection: Protection) -> Difference | None:
        found = [self._attribute(path, protection)] if self.is_changed(path, protection) else []
        return next(iter(self._accept_users(found)), None)

    def is_changed(self, path: str, protection: Protection) -> bool:
        original = self._baseline.get(self._digest(path))
        if (self.root / path).is_file():
            return self._has_changed(path, protection, original)
        return original is not None and ABSENT not in original.also

    def accept(self, differences: list[Difference], *, as_users: bool = False) -> None:
        """In a worktree the file's other state stays valid too, since the first checkout still has it."""
        accepted: dict[Hash, Original | None] = {}
        before_user = self._baseline.before_user() if differences else {}
        for file, path, protection, _ in differences:
            old = self._baseline.get(file)
            new = self._describe(path, protection) if path and (self.root / path).is_file() else None
            if self.root == self._checkouts.root:
                accepted[file] = new and Original(
                    protection, new.content, new.blocks, new.stamp, old.also if old else ()
                )
            elif kept := new or old:
                also = {*(old.also if old else ()), old.content if old else ABSENT, new.content if new else ABSENT}
                accepted[file] = Original(protection, kept.content, kept.blocks, also=tuple(also))
            if as_users and protection != "supervisor":
                before_user.setdefault(file, old.content if old else ABSENT)
            if file in before_user:
                accepted[file] = replace(
                    accepted.get(file) or Original(protection, ABSENT), before_user=before_user[file]
                )
        if accepted:
            self._baseline.update(accepted)

    def count_users_changes(self) -> int:
        """A change that the user has taken back, as by `git stash pop`, does not count."""
        if not (before := self._baseline.before_user()):
            return 0
        paths = {file: path for path, _ in self.walk() if (file := self._digest(path)) in before}
        now = {file: self._hash(path, self.read(path)) for file, path in paths.items()}
        return sum(now.get(file, ABSENT) != content for file, content in before.items())

    def protection(self, path: str) -> Protection | None:
        protection = "forbidden" if path in self._forbidden else find_protection(path, self._verifiers)
        return None if protection is None or self.is_allowed(path) or is_editor_file(path) else protection

    def is_allowed(self, path: str) -> bool:
        return path in self._allowed

    def is_ignored(self, path: str) -> bool:
        """Whether git ignores it or a folder above it. A folder's path ends with a slash."""
        return not self._ignored.isdisjoint([path, *(path[: slash.end()] for slash in re.finditer("/", path))])

    def is_known(self, path: str) -> bool:
        """Whether the file was there before the agent's work."""
        return self._baseline.get(self._digest(path)) is not None

    def would_breach(self, path: str, protection: Protection, text: str | None) -> bool:
        """Whether the file may not hold this text. None stands for a text that cannot be foreseen."""
        original = self._baseline.get(self._digest(path))
        if text is None:
            return original is not None or protection == "forbidden"
        return self._differs(path, protection, text, original)

    def read(self, path: str) -> str:
        try:
            if not (file := self.root / path).is_file():  # reading a pipe would never end
                return ""
            with file.open("rb") as stream:
                if file.stat().st_size > LONGEST_TEXT:
                    return hashlib.file_digest(stream, "sha256").hexdigest()
                return decode(stream.read())
        except OSError:
            self.partial = True
            return ""

    def walk(self, start: str = "") -> Walk:
        return Walk(self.root, self._enters, start)

    def _list_protected(self) -> Iterator[tuple[str, Protection]]:
        for name in OWN_SETTINGS:  # by their whole paths, which joining to the root leaves as they are
            if (file := self._baseline.home / name).is_file() and file.as_posix() not in self._terms.allowed:
                yield file.as_posix(), "supervisor"
        walk = self.walk()
        for path, entry in walk:
            if (protection := self.protection(path)) and entry.is_file():
                yield path, protection
        self.partial |= walk.partial

    def _enters(self, folder: str) -> bool:
        place = self.root / folder
        if self._checkouts.is_top(place) or place == self._baseline.home:
            return False
        if place.name not in PRODUCT_FOLDERS:
            return True
        is_named = place.name in self._forbidden.folder_names or any(
            each.startswith(folder) for each in self._verifiers
        )
        if is_named or folder in self._tracked_folders:
            return True
        # A folder called `build` or `coverage` may as well hold tests or forbidden files that are not committed yet.
        is_protected = folder in self._forbidden or self.protection(f"{folder}any.py") is not None
        return place.name in BUILD_FOLDERS and is_protected and not self.is_ignored(folder)

    @cached_property
    def _ignored(self) -> set[str]:
        return set(git.list_files(self.root, "--others", "--ignored", "--exclude-standard", "--directory"))

    @cached_property
    def _tracked(self) -> list[str]:
        return git.list_files(self.root)

    @cached_property
    def _tracked_folders(self) -> set[str]:
        folders = {f"{path.rpartition('/')[0]}/" for path in self._tracked}
        return {folder[: slash.end()] for folder in folders for slash in re.finditer("/", folder)}

    def _has_changed(self, path: str, protection: Protection, original: Original | None) -> bool:
        if original and original.stamp and original.stamp == self._stamp(path):
            return False
        return self._differs(path, protection, self.read(path), original)

    def _attribute(self, path: str, protection: Protection) -> Difference:
        file = self._digest(path)
        return Difference(file, path, protection, find_author(self._terms, file, changed_at(self.root / path)))

    def _accept_users(self, differences: list[Difference]) -> list[Difference]:
        self.accept([each for each in differences if each.author == "user"], as_users=True)
        return [each for each in differences if each.author != "user"]

    def _find_deleted(self, unseen: dict[Hash, Original]) -> list[Difference]:
        """Names are not stored, but git, the user's globs or the verify commands may know them."""
        missing = {file: original for file, original in unseen.items() if ABSENT not in original.also}
        if not missing:
            return []
        own = (self._baseline.home.joinpath(name).as_posix() for name in OWN_SETTINGS)
        known = [*self._tracked, *self._terms.allowed, *self._terms.forbidden, *self._verifiers, *own]
        known += [path for path, _ in self.walk() if path in self._allowed] if self._terms.allowed else []
        if is_worktree := self.root != self._checkouts.root:
            known += git.list_files(self._checkouts.root, "--cached", "--others", "--exclude-standard")
        names = {file: path for path in known if (file := self._digest(path)) in missing}
        deleted = []
        for file, original in missing.items():
            path = names.get(file, "")
            if path and (path in self._allowed or path in self._terms.allowed or (self.root / path).is_file()):
                continue
            if path or not (is_worktree or self.partial):  # a new worktree has no ignored files
                deleted.append(Difference(file, path, original.protection, find_author(self._terms, file, None)))
        return deleted

    def _differs(self, path: str, protection: Protection, text: str, original: Original | None) -> bool:
        if original is None:
            steers = protection == "verifier" and re.search(f"{SKIP}|{STEERS_TESTS}", protected_part(path, text))
            return protection in ("forbidden", "supervisor") or bool(steers)
        if self._hash(path, text) in (original.content, *original.also):
            return False
        return protection != "test" or not self._only_gained_tests(text, original)

    def _only_gained_tests(self, text: str, original: Original) -> bool:
        kept: list[str] = []
        added: list[str] = []
        for block in split_blocks(text):
            is_next = original.blocks[len(kept) : len(kept) + 1] == (self._digest(block),)
            (kept if is_next else added).append(block)
        return len(kept) == len(original.blocks) and bool(added) and only_adds_tests(added, kept)

    def _describe(self, path: str, protection: Protection) -> Original:
        stamp, text = self._stamp(path), self.read(path)
        blocks = split_blocks(text) if protection == "test" else []
        return Original(protection, self._hash(path, text), tuple(map(self._digest, blocks)), stamp)

    def _hash(self, path: str, text: str) -> Hash:
        return self._digest(protected_part(path, text))

    def _stamp(self, path: str) -> Hash:
        """Zero for a file so fresh that another change could still get the same time."""
        time = changed_at(self.root / path)
        if time is None or time > self._terms.examined_at - FRESH_SECONDS:
            return 0
        return self._digest(f"{self.root} {time}")


def decode(content: bytes) -> str:
    return content.decode("utf-8-sig", "backslashreplace").replace("\r\n", "\n")


def changed_at(file: Path | os.DirEntry[str]) -> float | None:
    """The time that no program can set, where there is one. None for a file that is gone."""
    try:
        status = file.stat()
    except OSError:
        return None
    return status.st_mtime if sys.platform == "win32" else status.st_ctime
