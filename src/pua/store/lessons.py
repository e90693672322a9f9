"""Lessons, by repository and error. They stay until the user deletes them."""

import time
from collections.abc import Iterable

from msgspec import Struct

from pua.events import Lesson
from pua.record.entries import Hash
from pua.store.database import Database


class StoredLesson(Struct):
    id: int
    created: float
    failures: int
    text: str
    here: bool


class Lessons:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, repository: Hash, errors: Iterable[Hash], failures: int, text: str) -> int:
        """Part of the caller's transaction."""
        with self._database.reading() as connection:
            insert = "INSERT INTO lessons (repository, created, failures, text) VALUES (?, ?, ?, ?)"
            lesson = connection.execute(insert, (repository, time.time(), failures, text)).lastrowid or 0
            connection.executemany("INSERT INTO lesson_errors VALUES (?, ?)", [(error, lesson) for error in errors])
        return lesson

    def find(self, repository: Hash, error: Hash) -> Lesson | None:
        query = (
            "SELECT id, text FROM lesson_errors JOIN lessons ON id = lesson"
            " WHERE error = ? AND repository = ? ORDER BY id DESC LIMIT 1"
        )
        with self._database.reading() as connection:
            row = connection.execute(query, (error, repository)).fetchone()
        return Lesson(*row) if row else None

    def all(self, repository: Hash) -> list[StoredLesson]:
        with self._database.reading() as connection:
            rows = connection.execute("SELECT id, created, failures, text, repository FROM lessons ORDER BY id")
            return [
                StoredLesson(key, when, failures, text, own == repository) for key, when, failures, text, own in rows
            ]

    def forget(self, lesson: int) -> bool:
        with self._database.writing() as connection:
            connection.execute("PRAGMA secure_delete = ON")
            connection.execute("DELETE FROM lesson_errors WHERE lesson = ?", (lesson,))
            found = connection.execute("DELETE FROM lessons WHERE id = ?", (lesson,)).rowcount > 0
        with self._database.reading() as connection:
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")  # the log still holds the text
        return found
