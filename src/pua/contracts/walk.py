"""Listing a project's files, within limits."""

import os
import time
from collections.abc import Callable, Iterator
from pathlib import Path

MOST_ENTRIES = 2_000_000
MOST_SECONDS = 40
BUILD_FOLDERS = ("target", "build", "_build", "dist", "obj", "coverage")
# Dependencies, caches and build products. They are entered only for a reason, such as a glob that names them.
PRODUCT_FOLDERS = frozenset(
    (
        *(".venv", "venv", "site-packages", "node_modules", "vendor", ".tox", ".nox", ".claude"),
        *("__pycache__", ".pytest_cache", ".mypy_cache", ".ruff_cache", ".hypothesis", ".cache", ".gradle", ".next"),
        *BUILD_FOLDERS,
    )
)
NEVER_ENTERED = (".git", ".hg")


class Walk:
    """Yields each file with its path from the root, shallow ones first. `partial` then tells if any was missed."""

    def __init__(self, root: Path, enters: Callable[[str], bool], start: str = "") -> None:
        self._root, self._enters, self._start = root, enters, start
        self.partial = False

    def __iter__(self) -> Iterator[tuple[str, os.DirEntry[str]]]:
        folders, entries, deadline = [self._start], 0, time.monotonic() + MOST_SECONDS
        for folder in folders:
            for entry in self._list(folder):
                entries += 1
                if entries > MOST_ENTRIES or time.monotonic() > deadline:
                    self.partial = True
                    return
                if entry.name in NEVER_ENTERED:
                    continue
                if not entry.is_dir(follow_symlinks=False):
                    yield folder + entry.name, entry
                elif self._enters(path := f"{folder}{entry.name}/"):
                    folders.append(path)

    def _list(self, folder: str) -> list[os.DirEntry[str]]:
        try:
            return sorted(os.scandir(self._root / folder), key=lambda entry: entry.name)
        except (FileNotFoundError, NotADirectoryError):
            return []
        except OSError:
            self.partial = True
            return []
