"""Reading a finished session, whichever host wrote it."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from importlib import import_module
from itertools import islice
from pathlib import Path
from typing import IO, Any, ClassVar, NamedTuple

import msgspec

from pua.events import Event
from pua.faults import UserError
from pua.hosts import HOSTS
from pua.safe_json import mend_escapes

LINE_LIMIT = 64 * 1024 * 1024
SNIFFED_ROWS = 200

Row = dict[str, Any]
Complain = Callable[[int, str], None]


class Entry(NamedTuple):
    line: int
    event: Event
    agent: str = ""
    cwd: str = ""


class NoTranscript(UserError):
    pass


class BaseReader(ABC):
    """Reads one session. The defaults suit a host that writes each session to a file of JSON Lines."""

    FILES: ClassVar[tuple[str, ...]] = ("*.jsonl",)  # what to look for in a folder
    model = ""  # these two are filled in while reading, where the transcript tells
    project = ""

    @staticmethod
    def find_history() -> Iterable[Path]:
        """This user's own transcripts."""
        return []

    @staticmethod
    def sessions_in(path: Path) -> list[Path]:
        """For a file of this host's that holds many sessions, a path for each: `file/session`."""
        return []

    @staticmethod
    def read_rows(path: Path, complain: Complain) -> Iterator[tuple[int, Row]]:
        if path.is_file():
            with path.open("rb") as file:
                yield from read_json_lines(file, complain)

    @staticmethod
    @abstractmethod
    def recognises(row: Row) -> bool: ...

    @abstractmethod
    def feed(self, line: int, row: Row) -> Iterable[Entry]:
        """Raises `msgspec.ValidationError` for a row of the wrong shape."""

    @abstractmethod
    def finish(self) -> Iterable[Entry]: ...


def load_readers() -> dict[str, type[BaseReader]]:
    modules = {"trace": "pua.hosts.trace"} | {host: f"{row.package}.transcript" for host, row in HOSTS.items()}
    return {host: import_module(module).Reader for host, module in modules.items()}


def choose_reader(path: Path) -> tuple[str, BaseReader]:
    """The host whose transcript this is, and a reader for it."""
    readers = load_readers()
    for read_rows in dict.fromkeys(reader.read_rows for reader in readers.values()):
        candidates = {host: reader for host, reader in readers.items() if reader.read_rows is read_rows}
        for _, row in islice(read_rows(path, lambda line, cause: None), SNIFFED_ROWS):
            for host, reader in candidates.items():
                if reader.recognises(row):
                    return host, reader()
    if not path.is_file():
        raise NoTranscript("not a regular file")
    cause = "no line of it is in a known format" if path.stat().st_size else "it is empty"
    raise NoTranscript(f"not a transcript: {cause} (expected one of: {', '.join(readers)})")


def read_entries(reader: BaseReader, path: Path, complain: Complain) -> Iterator[Entry]:
    for line, row in reader.read_rows(path, complain):
        try:
            yield from reader.feed(line, row)
        except msgspec.ValidationError as error:
            complain(line, str(error))
    yield from reader.finish()


def read_json_lines(file: IO[bytes], complain: Complain) -> Iterator[tuple[int, Row]]:
    for line, text in enumerate(iter(lambda: file.readline(LINE_LIMIT), b""), 1):
        if len(text) == LINE_LIMIT:
            raise NoTranscript(f"line {line} is over the limit of {LINE_LIMIT >> 20} MB")
        if text.isspace():
            continue
        try:
            row = json.loads(mend_escapes(text.decode("utf-8-sig", errors="replace")))
        except (ValueError, RecursionError):
            complain(line, "not valid JSON")
            continue
        if isinstance(row, dict):
            yield line, row
        else:
            complain(line, "not a JSON object")
