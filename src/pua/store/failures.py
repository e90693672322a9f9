"""What SQLite's errors mean to a user."""

import sqlite3
from pathlib import Path

from pua.faults import UserError

# Python raises the second when SQLite's message quotes damaged bytes.
DATABASE_ERRORS = (sqlite3.Error, UnicodeDecodeError)
NOT_WRITABLE = "cannot be written; make it and its folder writable, or set PUA_HOME"
# Faults of the surroundings. The file itself is sound, or cannot be judged now.
SURROUNDINGS = {
    sqlite3.SQLITE_BUSY: "is locked by another process; end that process (`fuser -v` on the file names it)",
    sqlite3.SQLITE_PROTOCOL: "is locked by other processes; try again",
    sqlite3.SQLITE_FULL: "cannot grow, because the disk is full; free some space",
    sqlite3.SQLITE_IOERR: "cannot be written, because the disk is full or failing; free some space, or set PUA_HOME",
    sqlite3.SQLITE_READONLY: NOT_WRITABLE,
    sqlite3.SQLITE_CANTOPEN: NOT_WRITABLE,
    sqlite3.SQLITE_PERM: NOT_WRITABLE,
}


class StoreError(UserError):
    pass


class DatabaseReplaced(StoreError):
    """Nothing was saved, and the same work will succeed on the new file."""


def primary_code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def explain(path: Path, error: Exception) -> StoreError:
    cause = SURROUNDINGS.get(primary_code(error), f"gave an error ({error}); move it away if this keeps happening")
    return StoreError(f"{path} {cause}")
