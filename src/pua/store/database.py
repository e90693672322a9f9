"""The connection and its transactions. A failure leaves here as a `StoreError` that names the cause and the cure."""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import msgspec

from pua.faults import log_fault
from pua.home import make_folder, open_private
from pua.store.failures import DATABASE_ERRORS, SURROUNDINGS, DatabaseReplaced, StoreError, explain, primary_code
from pua.store.schema import MIGRATIONS, decode_text, migrate, read_key, read_version
from pua.store.waiting import holding_name, patiently

DATABASE_NAME = "state.db"
ONE_TRY_SECONDS = 0.25

State = TypeVar("State")


class Database:
    """One connection, opened on first use and shared by threads that take turns."""

    def __init__(self, home: Path) -> None:
        self.path = home / DATABASE_NAME
        self._lock = threading.RLock()
        self._connection: sqlite3.Connection | None = None
        self._in_use = False
        self._inode = 0
        self.key = b""

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        with self._lock:
            if self._in_use and self._connection:  # inside another block, whose transaction must stay on its file
                yield self._connection
                return
            try:
                self._in_use = True
                yield self._connect()
            except DATABASE_ERRORS as error:
                raise self._diagnose(error) from error
            finally:
                self._in_use = False

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """A transaction that also keeps other processes' writers out."""
        with self.reading() as connection, connection:
            patiently(self.path, lambda: connection.execute("BEGIN IMMEDIATE"))
            yield connection

    def decode(self, stored: bytes, kind: type[State], loss: str) -> State:
        """An unreadable row gives a fresh state, or its session would go unsupervised for good."""
        if (state := decode_row(stored, kind)) is not None:
            return state
        self.log_loss(loss)
        return kind()

    def log_loss(self, loss: str) -> None:
        cause = f"a session's state was unreadable and starts afresh, without {loss}"
        log_fault(self.path.parent, "database", StoreError(cause))

    def repair(self) -> bool:
        """Sets the file aside if it is damaged. Returns whether it was."""
        from pua.store.repair import is_damaged, set_aside

        with self._lock:
            self.close()
            try:
                with holding_name(self.path, alone=True):
                    aside = set_aside(self.path) if is_damaged(self.path) else None
            except sqlite3.Error as error:
                raise explain(self.path, error) from error
        if aside:
            log_fault(self.path.parent, "database", StoreError(f"it was damaged, and is set aside as {aside.name}"))
        return bool(aside)

    def close(self) -> None:
        with self._lock:
            if self._connection:
                self._connection.close()
            self._connection = None

    def _diagnose(self, error: Exception) -> StoreError:
        self.close()  # the next use starts clean, for example once there is space again
        if primary_code(error) not in SURROUNDINGS and (self.repair() or self._inode != _inode_of(self.path)):
            return DatabaseReplaced(f"{self.path} was damaged and has been set aside; try again")
        return explain(self.path, error)

    def _connect(self) -> sqlite3.Connection:
        # The file may be deleted or set aside while the server runs.
        if self._connection is None or self._inode != _inode_of(self.path):
            self.close()
            make_folder(self.path.parent)
            with holding_name(self.path, alone=False):
                self._connection = patiently(self.path, self._open)
        return self._connection

    def _open(self) -> sqlite3.Connection:
        if not self.path.exists():
            os.close(open_private(self.path, os.O_CREAT | os.O_RDWR))
        self._inode = _inode_of(self.path)
        connection = sqlite3.connect(self.path, timeout=ONE_TRY_SECONDS, isolation_level=None, check_same_thread=False)
        connection.text_factory = decode_text
        try:
            connection.execute("PRAGMA synchronous = NORMAL")
            version = read_version(connection)
            if version > len(MIGRATIONS):
                raise StoreError(f"{self.path} was written by a newer pua; upgrade pua to use it")
            if version < len(MIGRATIONS):
                connection.execute("PRAGMA journal_mode = WAL")
                migrate(connection)
            self.key = read_key(connection)
        except BaseException:
            connection.close()
            raise
        return connection


def decode_row(stored: bytes, kind: type[State]) -> State | None:
    try:
        return msgspec.msgpack.decode(stored, type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError, TypeError, RecursionError):
        return None


def _inode_of(path: Path) -> int:
    try:
        return path.stat().st_ino
    except FileNotFoundError:
        return 0
