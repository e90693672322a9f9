"""OpenCode's two records of a session, its database and `opencode export`, as rows: the session, then each message."""

import json
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from pua.hosts.transcripts import LINE_LIMIT, Complain, NoTranscript, Row
from pua.safe_json import mend_escapes

DATABASE_START = b"SQLite format 3\0"
EXPORT_START = rb'(?:\xef\xbb\xbf)?\s*\{\s*"info"\s*:'
EXPORT_LIMIT = 4 * LINE_LIMIT
SESSIONS = """
SELECT id FROM session WHERE parent_id IS NULL AND EXISTS (SELECT 1 FROM message WHERE session_id = session.id)
ORDER BY time_created, id"""
# A step counts when it ends, so a sub-agent's steps come before the one that waited for them, as they do live.
MESSAGES = """
WITH RECURSIVE family(id) AS (SELECT ? UNION SELECT session.id FROM session JOIN family ON parent_id = family.id)
SELECT id, session_id, data FROM message WHERE session_id IN family
ORDER BY coalesce(CASE WHEN json_valid(data) THEN json_extract(data, '$.time.completed') END, time_created), id"""
# A fork's messages keep their times. Its origin shares the most of them, and of equals it is the older.
ORIGIN = """
SELECT other.session_id FROM message AS own JOIN message AS other USING (time_created)
JOIN session ON session.id = other.session_id
WHERE own.session_id = ?1 AND other.session_id != ?1
GROUP BY other.session_id ORDER BY count(*) DESC, session.time_created LIMIT 1"""
PARTS = "SELECT data FROM part WHERE message_id = ? ORDER BY id"


def list_sessions(path: Path) -> list[Path]:
    if not _start_of(path).startswith(DATABASE_START):
        return []
    try:
        with closing(_connect(path)) as database:
            return [path / name for (name,) in database.execute(SESSIONS)]
    except sqlite3.Error:
        return []  # another program's, or damaged: it is reported as no transcript


def find_origin(path: Path, fork: str) -> str:
    with closing(_connect(path)) as database:
        return next((str(origin) for (origin,) in database.execute(ORIGIN, [fork])), "")


def read_rows(path: Path, complain: Complain) -> Iterator[tuple[int, Row]]:
    """A row's number is that of its message."""
    if _start_of(path.parent).startswith(DATABASE_START):
        try:
            yield from _read_database(path.parent, path.name, complain)
        except sqlite3.Error as error:
            raise NoTranscript(f"the database cannot be read: {error}") from None
    elif re.match(EXPORT_START, _start_of(path)):
        yield from _read_export(path, complain)


def _read_database(path: Path, session: str, complain: Complain) -> Iterator[tuple[int, Row]]:
    with closing(_connect(path)) as database:
        for (directory,) in database.execute("SELECT directory FROM session WHERE id = ?", [session]):
            yield 0, {"opencode": {"id": session, "directory": directory}}
        for number, (name, owner, data) in enumerate(database.execute(MESSAGES, [session]), 1):
            try:
                info = json.loads(mend_escapes(data)) | {"id": name, "sessionID": owner}
                parts = [json.loads(mend_escapes(part)) for (part,) in database.execute(PARTS, [name])]
            except (ValueError, TypeError, RecursionError):
                complain(number, "not a JSON object")
            else:
                yield number, {"info": info, "parts": parts}


def _read_export(path: Path, complain: Complain) -> Iterator[tuple[int, Row]]:
    if path.stat().st_size > EXPORT_LIMIT:
        raise NoTranscript(f"it is over the limit of {EXPORT_LIMIT >> 20} MB; replay the database instead")
    try:
        export = json.loads(mend_escapes(path.read_text(encoding="utf-8-sig", errors="replace")))
    except (ValueError, RecursionError):
        return
    if isinstance(export.get("messages"), list):
        yield 0, {"opencode": export["info"]}
        for number, message in enumerate(export["messages"], 1):
            if isinstance(message, dict):
                yield number, message
            else:
                complain(number, "not a JSON object")


def _connect(path: Path) -> sqlite3.Connection:
    """With no log beside it the host has it closed, and even a read-only connection would leave files there."""
    is_open = Path(f"{path.resolve()}-wal").exists()
    database = sqlite3.connect(f"{path.resolve().as_uri()}?{'mode=ro' if is_open else 'immutable=1'}", uri=True)
    database.text_factory = lambda text: text.decode(errors="replace")
    return database


def _start_of(path: Path) -> bytes:
    try:
        if not path.is_file():
            return b""
        with path.open("rb") as file:
            return file.read(64)
    except OSError:
        return b""  # the default reader names the cause
