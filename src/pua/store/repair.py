"""Setting a damaged database aside, and starting another with whatever can still be read."""

import contextlib
import os
import sqlite3
import time
from pathlib import Path

from pua.home import open_private
from pua.store.failures import DATABASE_ERRORS, SURROUNDINGS, primary_code
from pua.store.schema import MIGRATIONS, decode_text, migrate, read_key, read_layout, read_version

DAMAGED = ".damaged-"


def is_damaged(path: Path) -> bool:
    try:
        with contextlib.closing(_open_to_read(path)) as connection:
            connection.execute("BEGIN")
            if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                return True
            if (version := read_version(connection)) > len(MIGRATIONS):
                return False  # a newer pua's tables are not ours to judge
            if version:
                read_key(connection)
            return version < 0 or read_layout(connection) != _layout_at(version)
    except DATABASE_ERRORS as error:
        if primary_code(error) in SURROUNDINGS:
            raise
        return True


def set_aside(path: Path) -> Path:
    """Returns the damaged file's new name. The caller keeps other processes from opening the database meanwhile."""
    aside = path.with_name(f"{path.name}{DAMAGED}{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}")
    draft = aside.with_name(f"{aside.name}.new")
    os.close(open_private(draft, os.O_CREAT | os.O_RDWR))
    try:
        with contextlib.closing(sqlite3.connect(draft, isolation_level=None)) as fresh:
            migrate(fresh)
            _salvage(path, fresh)
            fresh.execute("PRAGMA journal_mode = WAL")
        for suffix in ("-wal", "-shm", ""):  # the new file must never meet the old one's log
            with contextlib.suppress(FileNotFoundError):
                Path(f"{path}{suffix}").rename(f"{aside}{suffix}")
        draft.rename(path)
    finally:
        draft.unlink(missing_ok=True)
    return aside


def find_set_aside(home: Path) -> list[Path]:
    return sorted(home.glob(f"*.db{DAMAGED}*"))


def _salvage(path: Path, fresh: sqlite3.Connection) -> None:
    with contextlib.closing(_open_to_read(path)) as damaged, fresh:
        damaged.text_factory = decode_text
        damaged.execute("PRAGMA writable_schema = ON")  # with it, SQLite also reads a file that was cut short
        fresh.execute("BEGIN")
        with contextlib.suppress(*DATABASE_ERRORS):
            fresh.execute("UPDATE secret SET key = ?", (read_key(damaged),))
        for table, columns in read_layout(fresh).items():
            if table != "secret":
                insert = f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(columns))})"
                fresh.executemany(insert, _readable_rows(damaged, table, columns))
        fresh.execute("DELETE FROM lesson_errors WHERE lesson NOT IN (SELECT id FROM lessons)")


def _readable_rows(damaged: sqlite3.Connection, table: str, columns: dict[str, str]) -> list[tuple[object, ...]]:
    """The table's rows up to its first damaged page."""
    typed = " AND ".join(f"typeof({name}) IN ('null', lower('{kind}'))" for name, kind in columns.items())
    rows: list[tuple[object, ...]] = []
    with contextlib.suppress(*DATABASE_ERRORS):
        rows.extend(damaged.execute(f"SELECT {', '.join(columns)} FROM {table} WHERE {typed}"))
    return rows


def _layout_at(version: int) -> dict[str, dict[str, str]]:
    with contextlib.closing(sqlite3.connect(":memory:", isolation_level=None)) as model:
        migrate(model, version)
        return read_layout(model)


def _open_to_read(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", timeout=1, isolation_level=None, uri=True)
