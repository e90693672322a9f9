"""The connection, its transactions and the schema's migrations."""

import os
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pua.faults import UserError
from pua.home import open_private

DATABASE_NAME = "state.db"
LOCK_WAIT_SECONDS = 2.0

# A released migration never changes. The schema's version is the number applied.
MIGRATIONS: list[tuple[str, ...]] = [
    (
        "CREATE TABLE secret (key BLOB NOT NULL)",
        "INSERT INTO secret VALUES (randomblob(32))",
        "CREATE TABLE sessions (id INTEGER PRIMARY KEY, host TEXT NOT NULL, place INTEGER NOT NULL,"
        " updated REAL NOT NULL, state BLOB NOT NULL)",
    ),
    (
        "CREATE TABLE lessons (id INTEGER PRIMARY KEY AUTOINCREMENT, repository INTEGER NOT NULL,"
        " created REAL NOT NULL, failures INTEGER NOT NULL, text TEXT NOT NULL)",
        "CREATE TABLE lesson_errors (error INTEGER, lesson INTEGER, PRIMARY KEY (error, lesson)) WITHOUT ROWID",
    ),
    (
        "CREATE TABLE baselines (session INTEGER, file INTEGER, original BLOB NOT NULL, PRIMARY KEY (session, file))",
        "CREATE TRIGGER expire_baselines AFTER DELETE ON sessions"
        " BEGIN DELETE FROM baselines WHERE session = old.id; END",
    ),
    (
        "CREATE TABLE watches (session INTEGER PRIMARY KEY, host TEXT NOT NULL, updated REAL NOT NULL,"
        " open INTEGER NOT NULL, state BLOB NOT NULL)",
        "CREATE TABLE outbox (path BLOB NOT NULL, line BLOB NOT NULL, since INTEGER NOT NULL)",
        "CREATE TABLE outcomes (receipt TEXT PRIMARY KEY, steps INTEGER) WITHOUT ROWID",
        "CREATE TABLE base_rates (stratum TEXT PRIMARY KEY, windows INTEGER NOT NULL, changed INTEGER NOT NULL,"
        " failing INTEGER NOT NULL, passed INTEGER NOT NULL) WITHOUT ROWID",
        "CREATE TABLE rotation (choice TEXT PRIMARY KEY, turn INTEGER NOT NULL) WITHOUT ROWID",
    ),
]


class Database:
    """One connection, opened on first use and shared by threads that take turns."""

    def __init__(self, home: Path) -> None:
        self.path = home / DATABASE_NAME
        self._lock = threading.RLock()
        self._connection: sqlite3.Connection | None = None
        self._inode = 0
        self.key = b""

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        with self._lock:
            yield self._connect()

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """A transaction that also keeps other processes' writers out."""
        with self.reading() as connection, connection:
            connection.execute("BEGIN IMMEDIATE")
            yield connection

    def close(self) -> None:
        with self._lock:
            if self._connection:
                self._connection.close()
            self._connection = None

    def _connect(self) -> sqlite3.Connection:
        # The user may delete the file while the server runs.
        if self._connection is None or self._inode != _inode_of(self.path):
            self.close()
            self._connection = self._open()
            self._inode = _inode_of(self.path)
        return self._connection

    def _open(self) -> sqlite3.Connection:
        if not self.path.exists():
            os.close(open_private(self.path, os.O_CREAT | os.O_RDWR))
        connection = sqlite3.connect(self.path, LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=False)
        try:
            connection.execute("PRAGMA synchronous = NORMAL")
            if _version(connection) != len(MIGRATIONS):
                self._migrate(connection)
            self.key = connection.execute("SELECT key FROM secret").fetchone()[0]
        except BaseException:
            connection.close()
            raise
        return connection

    def _migrate(self, connection: sqlite3.Connection) -> None:
        _enable_wal(connection)
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            version = _version(connection)
            if version > len(MIGRATIONS):
                raise UserError(f"{self.path} was written by a newer pua; upgrade pua to use it")
            for migration in MIGRATIONS[version:]:
                for statement in migration:
                    connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def _enable_wal(connection: sqlite3.Connection) -> None:
    """SQLite does not wait for the lock that this needs, and a session's first hooks race for it."""
    deadline = time.monotonic() + LOCK_WAIT_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.005)


def _version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def _inode_of(path: Path) -> int:
    try:
        return path.stat().st_ino
    except FileNotFoundError:
        return 0
