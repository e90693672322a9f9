"""The protected files as they were when a contract began: keyed hashes of each path and of its content."""

import msgspec

from pua.record.entries import Hash
from pua.signals.protection import Protection
from pua.store.database import Database, decode_row
from pua.store.failures import StoreError
from pua.store.sessions import label_session

ABSENT = 0


class BaselineDamaged(StoreError):
    """A stored hash is unreadable. Skipping it would leave its file unprotected with nobody told."""


class Original(msgspec.Struct, frozen=True, array_like=True):
    protection: Protection
    content: Hash
    blocks: tuple[Hash, ...] = ()  # of a test file
    stamp: Hash = 0  # of its checkout and the time of its last change, so that an untouched file need not be read again
    also: tuple[Hash, ...] = ()  # what else the user has left in it in some worktree; `ABSENT` for no file
    before_user: Hash | None = (
        None  # its content until the user first changed it. If they deleted it, only this is kept.
    )


class Baseline:
    def __init__(self, database: Database, session: Hash) -> None:
        self._database, self._session, self.home = database, session, database.path.parent

    def get(self, file: Hash) -> Original | None:
        original = self._select("AND file = ?", file).get(file)
        return original if original and original.content != ABSENT else None

    def all(self) -> dict[Hash, Original]:
        return {file: original for file, original in self._select("").items() if original.content != ABSENT}

    def before_user(self) -> dict[Hash, Hash]:
        """The files that the user has changed or deleted, each with its content before that."""
        return {file: each.before_user for file, each in self._select("").items() if each.before_user is not None}

    def replace(self, originals: dict[Hash, Original]) -> None:
        rows = [(self._session, file, msgspec.msgpack.encode(original)) for file, original in originals.items()]
        with self._database.writing() as connection:
            connection.execute("DELETE FROM baselines WHERE session = ?", (self._session,))
            connection.executemany("INSERT INTO baselines VALUES (?, ?, ?)", rows)

    def copy_from(self, other: Hash) -> None:
        copy = "INSERT OR IGNORE INTO baselines SELECT ?, file, original FROM baselines WHERE session = ?"
        with self._database.writing() as connection:
            connection.execute(copy, (self._session, other))

    def update(self, originals: dict[Hash, Original | None]) -> None:
        """None takes a file out."""
        with self._database.writing() as connection:
            for file, original in originals.items():
                connection.execute("DELETE FROM baselines WHERE session = ? AND file = ?", (self._session, file))
                if original:
                    values = (self._session, file, msgspec.msgpack.encode(original))
                    connection.execute("INSERT INTO baselines VALUES (?, ?, ?)", values)

    def _select(self, condition: str, *values: Hash) -> dict[Hash, Original]:
        query = f"SELECT file, original FROM baselines WHERE session = ? {condition}"
        with self._database.reading() as connection:
            rows = connection.execute(query, (self._session, *values)).fetchall()
        return {file: self._decode(original) for file, original in rows}

    def _decode(self, stored: bytes) -> Original:
        if original := decode_row(stored, Original):
            return original
        raise BaselineDamaged(
            f"the record of session {label_session(self._session)}'s protected files is damaged,"
            " so nothing is verified there; set its contract or loop again"
        )
