"""Open experiments, base rates and late outcomes, and receipts on their way to the JSONL files."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby
from pathlib import Path
from typing import Any

import msgspec

from pua.faults import log_fault
from pua.home import find_dsh_home
from pua.hosts.installs import find_roots
from pua.receipts.live.experiments import close_session_windows, describe_open
from pua.receipts.live.state import ReceiptBatch, SessionWindows
from pua.receipts.receipt import BaseRate, OpenExperiment
from pua.receipts.storage.writer import append_once, size_of
from pua.record.entries import Hash
from pua.store.database import Database
from pua.store.sessions import EXPIRY_SECONDS

RECEIPTS_NAME = "receipts.jsonl"
DSH_RECEIPTS_NAME = "pua-receipts.jsonl"
SILENCE_SECONDS = 6 * 3600
# Marks the base rates from steps at which pua could not speak. Those of 0.1.0 also count others, and are biased.
QUIET = "quiet/"
ADD_BASE_RATE = (
    "INSERT INTO base_rates VALUES (?, ?, ?, ?, ?) ON CONFLICT (stratum) DO UPDATE SET"
    " windows = windows + excluded.windows, changed = changed + excluded.changed,"
    " failing = failing + excluded.failing, passed = passed + excluded.passed"
)


class Receipts:
    def __init__(self, database: Database, home: Path) -> None:
        self._database, self._home = database, home

    @contextmanager
    def editing(self, session: Hash, host: str) -> Iterator[ReceiptBatch]:
        """Part of the caller's transaction. After it, `write_out` appends the receipts that were settled."""
        with self._database.reading() as connection:
            row = connection.execute("SELECT updated, state FROM watches WHERE session = ?", (session,)).fetchone()
            batch = ReceiptBatch(host, self._decode(row[1]) if row else SessionWindows())
            if row and row[0] < time.time() - SILENCE_SECONDS:
                close_session_windows(batch)
            yield batch
            values = (session, host, time.time(), batch.windows.is_open, msgspec.msgpack.encode(batch.windows))
            connection.execute("REPLACE INTO watches VALUES (?, ?, ?, ?, ?)", values)
            self._enter(batch, connection)

    def live_windows(self, session: Hash) -> SessionWindows | None:
        """None for a session that ended or fell silent."""
        query = "SELECT state FROM watches WHERE session = ? AND updated >= ?"
        stored = (self._decode(state) for (state,) in self._select(query, session, time.time() - SILENCE_SECONDS))
        return next((windows for windows in stored if not windows.ended), None)

    def is_live(self, session: Hash) -> bool:
        return self.live_windows(session) is not None

    def has_open_windows(self, session: Hash) -> bool:
        return bool(self._select("SELECT 1 FROM watches WHERE session = ? AND open", session))

    def next_turn(self, choice: str) -> int:
        """How often this choice of phrases was made before, in any session. Part of the caller's transaction."""
        with self._database.reading() as connection:
            connection.execute(
                "INSERT INTO rotation VALUES (?, 0) ON CONFLICT (choice) DO UPDATE SET turn = turn + 1", (choice,)
            )
            return int(connection.execute("SELECT turn FROM rotation WHERE choice = ?", (choice,)).fetchone()[0])

    def open_experiments(self) -> list[OpenExperiment]:
        """Latest first."""
        rows = self._select(
            "SELECT host, state FROM watches WHERE open AND updated >= ?", time.time() - SILENCE_SECONDS
        )
        agents = [(host, windows) for host, state in rows for windows in self._decode(state).agents.values()]
        found = [
            describe_open(host, each)
            for host, windows in agents
            for each in windows.experiments
            if each.arm != "withheld"
        ]
        return sorted(found, key=lambda experiment: -experiment.time)

    def base_rates(self) -> dict[str, BaseRate]:
        rows = self._select("SELECT * FROM base_rates")
        rates = (BaseRate(name.removeprefix(QUIET), *counts) for name, *counts in rows if name.startswith(QUIET))
        return {rate.stratum: rate for rate in rates}

    def late_outcomes(self) -> dict[str, int]:
        """Steps to the pass, or 0 for none, where that was decided after the receipt's line was written."""
        return dict(self._select("SELECT receipt, steps FROM outcomes WHERE steps IS NOT NULL"))

    def followed(self) -> set[str]:
        """Receipts whose check has not passed and whose horizon is not over. They count neither way."""
        return {receipt for (receipt,) in self._select("SELECT receipt FROM outcomes WHERE steps IS NULL")}

    def log_paths(self) -> list[Path]:
        """Ours, the one that DSH's receipts go to, and those of DSH's other homes."""
        here, installed = find_dsh_home(), find_roots(self._home, "dsh")
        homes = [here, *installed] if os.environ.get("DSH_HOME") or here in installed else [*installed, here]
        return [self._home / RECEIPTS_NAME, *(home / DSH_RECEIPTS_NAME for home in dict.fromkeys(homes))]

    def flush(self) -> None:
        """Settle what is overdue, and append what is committed but not yet written."""
        overdue = "SELECT session, host, state FROM watches WHERE open AND updated < ?", time.time() - SILENCE_SECONDS
        if self._select(*overdue):
            with self._database.writing() as connection:
                for session, host, state in self._select(*overdue):
                    batch = ReceiptBatch(host, self._decode(state))
                    close_session_windows(batch)
                    values = (msgspec.msgpack.encode(batch.windows), session)
                    connection.execute("UPDATE watches SET open = 0, state = ? WHERE session = ?", values)
                    self._enter(batch, connection)
        self.write_out()

    def expire(self) -> None:
        self.flush()
        with self._database.writing() as connection:
            connection.execute("DELETE FROM watches WHERE updated < ?", (time.time() - EXPIRY_SECONDS,))

    def write_out(self) -> None:
        """A line leaves the outbox only once it is in its file. One that cannot be written waits there."""
        if not self._select("SELECT 1 FROM outbox LIMIT 1"):
            return
        with self._database.writing() as connection:
            waiting = self._select("SELECT path, line, since FROM outbox ORDER BY path, rowid")
            for path, rows in groupby(waiting, key=lambda row: row[0]):
                _, lines, sizes = zip(*rows, strict=True)
                try:
                    append_once(Path(os.fsdecode(path)), list(lines), min(sizes))
                except OSError as error:
                    log_fault(self._home, "receipts", error)
                else:
                    connection.execute("DELETE FROM outbox WHERE path = ?", (path,))

    def _enter(self, batch: ReceiptBatch, connection: sqlite3.Connection) -> None:
        for receipt in batch.receipts:
            own, dsh, *_ = self.log_paths()
            path = dsh if receipt.host == "dsh" else own
            values = (bytes(path), msgspec.json.encode(receipt), size_of(path))
            connection.execute("INSERT INTO outbox VALUES (?, ?, ?)", values)
        for rate in batch.base_rates:
            connection.execute(ADD_BASE_RATE, (QUIET + rate.stratum, *msgspec.structs.astuple(rate)[1:]))
        for followed in batch.followed:
            connection.execute("INSERT INTO outcomes VALUES (?, NULL)", (followed,))
        for followed, steps in batch.outcomes.items():
            connection.execute("REPLACE INTO outcomes VALUES (?, ?)", (followed, steps))

    def _select(self, query: str, *values: float) -> list[Any]:
        """A question creates no database."""
        if not self._database.path.exists():
            return []
        with self._database.reading() as connection:
            return connection.execute(query, values).fetchall()

    def _decode(self, state: bytes) -> SessionWindows:
        return self._database.decode(state, SessionWindows, "its open receipts")
