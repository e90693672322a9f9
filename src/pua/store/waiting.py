"""Waiting for other processes that use the database, for a bounded time."""

import contextlib
import os
import sqlite3
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

from pua.home import open_private
from pua.store.failures import SURROUNDINGS, StoreError, primary_code

if sys.platform != "win32":
    import fcntl

LOCK_WAIT_SECONDS = 3.0
GAVE_UP = ".locked"  # an empty file, touched when a wait was in vain

T = TypeVar("T")


def patiently(path: Path, attempt: Callable[[], T]) -> T:
    """A lock that one hook waited for in vain is not waited for again, until something has been written."""
    deadline = time.monotonic() + LOCK_WAIT_SECONDS
    while True:
        try:
            return attempt()
        except (sqlite3.OperationalError, BlockingIOError) as error:
            if isinstance(error, sqlite3.Error) and primary_code(error) != sqlite3.SQLITE_BUSY:
                raise
        if time.monotonic() > deadline or _changed(path, GAVE_UP) > max(_changed(path, ""), _changed(path, "-wal")):
            with contextlib.suppress(OSError):
                os.close(open_private(f"{path}{GAVE_UP}", os.O_CREAT | os.O_WRONLY | os.O_TRUNC))
            raise StoreError(f"{path} {SURROUNDINGS[sqlite3.SQLITE_BUSY]}")
        time.sleep(0.005)


@contextlib.contextmanager
def holding_name(path: Path, *, alone: bool) -> Iterator[None]:
    """Keeps opening the database apart from replacing it. Windows does that itself: it renames no open file."""
    if sys.platform == "win32":
        yield
        return
    folder = os.open(path.parent, os.O_RDONLY)
    try:
        patiently(path, lambda: fcntl.flock(folder, (fcntl.LOCK_EX if alone else fcntl.LOCK_SH) | fcntl.LOCK_NB))
        yield
    finally:
        os.close(folder)


def _changed(path: Path, suffix: str) -> int:
    try:
        return Path(f"{path}{suffix}").stat().st_mtime_ns
    except FileNotFoundError:
        return 0
