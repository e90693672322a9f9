"""Appending to a JSONL file that other tools may write to. Callers hold the database's lock."""

import os
from pathlib import Path

from pua.home import open_private
from pua.receipts.storage.lines import read_lines


def append_once(path: Path, lines: list[bytes], since: int) -> None:
    """`since` is the file's size before any of the lines existed: a writer that was killed left its own after that."""
    with open(path, "a+b", opener=open_private) as file:
        size = file.seek(0, os.SEEK_END)
        file.seek(since if since <= size else 0)
        present = set(lines).intersection(read_lines(file, max(map(len, lines))))
        file.seek(max(0, size - 1))
        unfinished = file.read(1) not in (b"", b"\n")
        file.write(b"\n" * unfinished + b"".join(line + b"\n" for line in lines if line not in present))
    path.chmod(0o600)


def size_of(path: Path) -> int:
    try:
        return path.stat().st_size
    except OSError:
        return 0
