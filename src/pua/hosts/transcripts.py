"""Reading a finished session from a JSON Lines file, whichever host wrote it."""

import json
from collections.abc import Callable, Iterable, Iterator
from importlib import import_module
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple, Protocol

import msgspec

from pua.events import Event
from pua.faults import UserError

# Each module has a class `Reader`.
READERS = {"trace": "pua.hosts.trace", "claude-code": "pua.hosts.claude_code.transcript"}
LINE_LIMIT = 64 * 1024 * 1024
SNIFFED_ROWS = 200

Row = dict[str, Any]
Complain = Callable[[int, str], None]


class Entry(NamedTuple):
    line: int
    event: Event
    agent: str = ""
    cwd: str = ""


class Reader(Protocol):
    @staticmethod
    def recognises(row: Row) -> bool: ...

    @staticmethod
    def find_history() -> Iterable[Path]:
        """This user's own transcripts."""

    def feed(self, line: int, row: Row) -> Iterable[Entry]:
        """Raises `msgspec.ValidationError` for a row of the wrong shape."""

    def finish(self) -> Iterable[Entry]: ...


class NoTranscript(UserError):
    pass


def load_readers() -> list[type[Reader]]:
    return [import_module(module).Reader for module in READERS.values()]


def read_transcript(path: Path, complain: Complain) -> Iterator[Entry]:
    reader = _choose_reader(path)
    for line, row in _read_rows(path, complain):
        try:
            yield from reader.feed(line, row)
        except msgspec.ValidationError as error:
            complain(line, str(error))
    yield from reader.finish()


def _choose_reader(path: Path) -> Reader:
    readers = load_readers()
    if not path.is_file():
        raise NoTranscript("not a regular file")
    for _, row in islice(_read_rows(path, lambda line, cause: None), SNIFFED_ROWS):
        for reader in readers:
            if reader.recognises(row):
                return reader()
    cause = "no line of it is in a known format" if path.stat().st_size else "it is empty"
    raise NoTranscript(f"not a transcript: {cause} (expected UTF-8 JSON Lines: {', '.join(READERS)})")


def _read_rows(path: Path, complain: Complain) -> Iterator[tuple[int, Row]]:
    with path.open("rb") as file:
        for line, text in enumerate(iter(lambda: file.readline(LINE_LIMIT), b""), 1):
            if len(text) == LINE_LIMIT:
                raise NoTranscript(f"line {line} is over the limit of {LINE_LIMIT >> 20} MB")
            if text.isspace():
                continue
            try:
                # Not msgspec: hosts written in JavaScript cut text in the middle of a surrogate pair.
                row = json.loads(text.decode("utf-8-sig", errors="replace"))
            except (ValueError, RecursionError):
                complain(line, "not valid JSON")
                continue
            if isinstance(row, dict):
                yield line, row
            else:
                complain(line, "not a JSON object")
