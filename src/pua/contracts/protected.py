"""Hashing a project's protected files, and comparing them with how they were."""

import os
import re
import subprocess
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from pua.contracts.baselines import Baseline, Original
from pua.record.moment import Digest
from pua.record.state import Hash
from pua.record.terms import Terms
from pua.signals.files import relative_path
from pua.signals.protection import (
    STEERS_TESTS,
    Breach,
    Protection,
    find_protection,
    find_verifiers,
    matches,
    protected_part,
)
from pua.signals.weakening import SKIP, only_adds_tests, split_blocks

MOST_ENTRIES = 100_000
MOST_FILES = 10_000
MOST_BYTES = 48 * 2**20
LONGEST_FILE = 2**20  # of a longer one, the size and this much are hashed
GIT_SECONDS = 5
# Dependencies, caches and build products. Entered only where a forbidden glob names them.
UNWALKED = frozenset(
    (
        *(".git", ".hg", ".venv", "venv", "site-packages", "node_modules", "vendor", ".tox", ".nox", ".claude"),
        *("__pycache__", ".pytest_cache", ".mypy_cache", ".ruff_cache", ".hypothesis", ".cache", ".gradle", ".next"),
        *("target", "build", "_build", "dist", "obj", "coverage"),
    )
)


def find_root(place: Hash, digest: Digest, hints: Iterable[str | Path]) -> Path | None:
    """Only a hash of the session's directory is stored, so it is looked for at and above the hints."""
    paths = (Path(os.path.realpath(hint)) for hint in hints if hint)
    return next((each for path in paths for each in (path, *path.parents) if digest(str(each)) == place), None)


class Project:
    def __init__(self, root: Path, terms: Terms, baseline: Baseline, digest: Digest) -> None:
        self.root, self._terms, self._baseline, self._digest = root, terms, baseline, digest

    def record(self, *, afresh: bool) -> tuple[int, bool]:
        """How many files are protected now, and whether the project was too large to see them all."""
        files, partial = self._walk()
        originals = {self._digest(path): self._describe(path, protection) for path, protection in files.items()}
        self._baseline.replace(originals if afresh else originals | self._baseline.all())
        return len(originals), partial

    def find_breaches(self) -> tuple[Breach, ...]:
        changed, deleted = self._compare()
        names = self._name_deleted(deleted) if deleted else {}
        breaches = [*changed, *(Breach(names.get(file, ""), was.protection) for file, was in deleted.items())]
        return tuple(breach for breach in breaches if not matches(breach.path, self._terms.allowed))

    def accept_changes(self) -> None:
        """For changes that are not the agent's: the user's between turns, and a verify command's."""
        changed, deleted = self._compare()
        if changed or deleted:
            kept = {file: original for file, original in self._baseline.all().items() if file not in deleted}
            accepted = {self._digest(each.path): self._describe(each.path, each.protection) for each in changed}
            self._baseline.replace(kept | accepted)

    def protection(self, path: str) -> Protection | None:
        if matches(path, self._terms.allowed):
            return None
        return find_protection(path, self._terms.forbidden, self._verifiers)

    def would_breach(self, path: str, protection: Protection, text: str | None) -> bool:
        """Whether the file may not hold this text. None stands for a text that cannot be foreseen."""
        original = self._baseline.get(self._digest(path))
        if text is None:
            return original is not None or protection == "forbidden"
        return self._differs(path, protection, text, original)

    def is_untouched(self, path: str) -> bool:
        original, exists = self._baseline.get(self._digest(path)), (self.root / path).exists()
        return original.content == self._hash(path, self.read(path)) if original else not exists

    def read(self, path: str) -> str:
        try:
            if not (file := self.root / path).is_file():  # reading a pipe would never end
                return ""
            with file.open("rb") as stream:
                data = stream.read(LONGEST_FILE)
            size = str(file.stat().st_size) if len(data) == LONGEST_FILE else ""
        except OSError:
            return ""
        return data.decode("utf-8-sig", "backslashreplace").replace("\r\n", "\n") + size

    @cached_property
    def _verifiers(self) -> frozenset[str]:
        return frozenset(relative_path(path, str(self.root)) for path in find_verifiers(self._terms.verify_commands))

    def _compare(self) -> tuple[list[Breach], dict[Hash, Original]]:
        originals, (files, partial) = self._baseline.all(), self._walk()
        changed = []
        for path, protection in files.items():
            original = originals.pop(self._digest(path), None)
            if (original or not self._terms.partial) and self._differs(path, protection, self.read(path), original):
                changed.append(Breach(path, protection))
        return changed, {} if partial else originals

    def _differs(self, path: str, protection: Protection, text: str, original: Original | None) -> bool:
        if original is None:
            return protection == "forbidden" or (
                protection == "verifier" and bool(re.search(f"{SKIP}|{STEERS_TESTS}", protected_part(path, text)))
            )
        if self._hash(path, text) == original.content:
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
        text = self.read(path)
        blocks = split_blocks(text) if protection == "test" else []
        return Original(protection, self._hash(path, text), tuple(map(self._digest, blocks)))

    def _hash(self, path: str, text: str) -> Hash:
        return self._digest(protected_part(path, text))

    def _walk(self) -> tuple[dict[str, Protection], bool]:
        """Shallow files first, so that the limits cost the least."""
        forbidden = self._terms.forbidden
        named = {part for path in (*forbidden, *self._verifiers) for part in path.split("/")}
        files: dict[str, Protection] = {}
        folders, entries, size = [""], 0, 0
        for folder in folders:
            for entry in _list(self.root / folder):
                path, entries = folder + entry.name, entries + 1
                if entries > MOST_ENTRIES or len(files) >= MOST_FILES or size > MOST_BYTES:
                    return files, True
                if entry.is_dir(follow_symlinks=False):
                    if entry.name not in UNWALKED - (named - {"node_modules", ".venv", "venv"}):
                        folders.append(f"{path}/")
                elif (protection := find_protection(path, forbidden, self._verifiers)) and entry.is_file():
                    files[path] = protection
                    size += min(entry.stat().st_size, LONGEST_FILE)
        return files, False

    def _name_deleted(self, deleted: dict[Hash, Original]) -> dict[Hash, str]:
        """Names are not stored, but git, the user's globs or the verify commands may know them."""
        command = ["git", "-c", "core.fsmonitor=false", "ls-files", "-z"]  # a monitor is a command from the repository
        try:
            listed = subprocess.run(command, cwd=self.root, capture_output=True, timeout=GIT_SECONDS).stdout
        except (OSError, subprocess.TimeoutExpired):
            listed = b""
        known = (*os.fsdecode(listed).split("\0"), *self._terms.allowed, *self._terms.forbidden, *self._verifiers)
        return {file: path for path in known if (file := self._digest(path)) in deleted}


def _list(folder: Path) -> list[os.DirEntry[str]]:
    try:
        return sorted(os.scandir(folder), key=lambda entry: entry.name)
    except OSError:
        return []
