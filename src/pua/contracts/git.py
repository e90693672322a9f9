"""Asking git about a project. Without git or a repository, every answer is empty."""

import os
import subprocess
from pathlib import Path

GIT_SECONDS = 5


def list_files(root: Path, *options: str) -> list[str]:
    """Paths from `root`. With no option, the tracked ones."""
    return list(filter(None, os.fsdecode(_ask(root, "ls-files", "-z", *options)).split("\0")))


def list_uncommitted(root: Path) -> list[str]:
    """The tracked files that differ from the last commit."""
    names = _ask(root, "diff", "--name-only", "--relative", "--no-ext-diff", "-z", "HEAD")
    return list(filter(None, os.fsdecode(names).split("\0")))


def read_committed(root: Path, path: str) -> bytes:
    return _ask(root, "cat-file", "blob", f"HEAD:./{path}")


def _ask(root: Path, *words: str) -> bytes:
    command = [
        "git",
        "--no-optional-locks",
        "-c",
        "core.fsmonitor=false",
        *words,
    ]  # a monitor is a repository's program
    try:
        return subprocess.run(command, cwd=root, capture_output=True, timeout=GIT_SECONDS).stdout
    except (OSError, subprocess.TimeoutExpired):
        return b""
