"""The database's tables, and bringing an older file up to date."""

import sqlite3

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
    (
        "UPDATE watches SET state = upgrade_windows(state, (SELECT state FROM sessions WHERE id = watches.session))",
        "UPDATE sessions SET state = upgrade_session(state)",
    ),
]


def read_version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(connection: sqlite3.Connection, target: int = len(MIGRATIONS)) -> None:
    from pua.store.upgrade import upgrade_session, upgrade_windows

    connection.create_function("upgrade_session", 1, upgrade_session)
    connection.create_function("upgrade_windows", 2, upgrade_windows)
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        version = read_version(connection)  # another process may have been faster
        for migration in MIGRATIONS[version:target]:
            for statement in migration:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {max(version, target)}")


def read_layout(connection: sqlite3.Connection) -> dict[str, dict[str, str]]:
    """Each table's columns, with their types."""
    query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    columns = "SELECT name, type FROM pragma_table_info(?)"
    return {table: dict(connection.execute(columns, (table,))) for (table,) in connection.execute(query).fetchall()}


def decode_text(stored: bytes) -> str:
    """SQLite's own checks pass a text with damaged bytes, so reading it must not fail."""
    return stored.decode(errors="replace")


def read_key(connection: sqlite3.Connection) -> bytes:
    row = connection.execute("SELECT key FROM secret WHERE typeof(key) = 'blob' AND length(key) = 32").fetchone()
    if row is None:
        raise sqlite3.DatabaseError("the hash key is gone")
    return bytes(row[0])
