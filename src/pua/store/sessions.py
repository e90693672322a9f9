"""Session state, one row a session. Session ids and directories are stored as keyed hashes."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from pua.events import Source
from pua.record.digest import Digest
from pua.record.entries import Hash
from pua.record.state import Session
from pua.record.terms import Terms
from pua.store.database import Database, decode_row

EXPIRY_SECONDS = 30 * 24 * 3600
TERMS_KEY = msgspec.msgpack.encode("terms")


class SessionRow(msgspec.Struct):
    id: Hash
    host: str
    place: Hash
    updated: float
    state: Session

    @property
    def label(self) -> str:
        return label_session(self.id)


class _Salvage(msgspec.Struct):
    terms: Terms | None = None


def label_session(key: Hash) -> str:
    return f"{key:014x}"[:8]


class Sessions:
    def __init__(self, database: Database) -> None:
        self._database = database

    @property
    def digest(self) -> Digest:
        with self._database.reading():
            return Digest(self._database.key)

    @contextmanager
    def editing(self, session: Source | SessionRow) -> Iterator[SessionRow]:
        """The session's row, new if need be, saved when the block ends without an error."""
        with self._database.writing() as connection:
            row = self.get(session) if isinstance(session, Source) else self._select("id = ?", session.id)[0]
            yield row
            values = (row.id, row.host, row.place, time.time(), msgspec.msgpack.encode(row.state))
            connection.execute("REPLACE INTO sessions VALUES (?, ?, ?, ?, ?)", values)

    def get(self, source: Source) -> SessionRow:
        digest = self.digest
        key = digest(f"{source.host}\0{source.session}")
        rows = self._select("id = ?", key)
        return rows[0] if rows else SessionRow(key, source.host, digest(_real(source.cwd)), time.time(), Session())

    def near(self, directory: Path, but: Hash = 0) -> list[SessionRow]:
        """The sessions started in this directory or, failing that, in the closest one above it. Latest first."""
        places = (self.digest(_real(place)) for place in (directory, *directory.parents))
        found = ([row for row in self._select("place = ?", place) if row.id != but] for place in places)
        return next(filter(None, found), [])

    def read_all(self) -> Iterator[tuple[Hash, Session | None]]:
        """Each session's state, or None where it does not decode."""
        with self._database.reading() as connection:
            rows = connection.execute("SELECT id, state FROM sessions").fetchall()
        return ((key, decode_row(state, Session)) for key, state in rows)

    def expire(self) -> None:
        with self._database.writing() as connection:
            connection.execute("DELETE FROM sessions WHERE updated < ?", (time.time() - EXPIRY_SECONDS,))

    def _select(self, condition: str, value: Hash) -> list[SessionRow]:
        query = f"SELECT * FROM sessions WHERE {condition} AND updated >= ? ORDER BY updated DESC LIMIT 20"
        with self._database.reading() as connection:
            rows = connection.execute(query, (value, time.time() - EXPIRY_SECONDS)).fetchall()
        return [SessionRow(key, host, place, when, self._decode(key, state)) for key, host, place, when, state in rows]

    def _decode(self, key: Hash, stored: bytes) -> Session:
        """An unreadable row starts afresh. Its loop or contract is kept if it can be, or else the user is told."""
        if (state := decode_row(stored, Session)) is not None:
            return state
        salvaged = decode_row(stored, _Salvage)
        terms = salvaged.terms if salvaged else None
        self._database.log_loss("its counts" if terms else "any loop or contract")
        with self._database.reading() as connection:
            has_baseline = connection.execute("SELECT 1 FROM baselines WHERE session = ?", (key,)).fetchone()
        had_terms = has_baseline or (isinstance(stored, bytes) and TERMS_KEY in stored)
        return Session(terms=terms, terms_news="damaged" if had_terms and not salvaged else None)


def _real(directory: str | Path) -> str:
    return str(Path(directory).resolve()) if directory else ""
