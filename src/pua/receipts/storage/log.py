"""Reading the receipt logs. They are the truth, and reading never changes them."""

import codecs
import os
import threading
import time
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import BinaryIO

import msgspec

from pua.receipts.receipt import FINISHED, FORMAT, Receipt
from pua.receipts.storage.lines import LINE_ENDS, read_lines
from pua.receipts.windows import LONGEST_WINDOW

CLOCK_SKEW = 600  # seconds by which the clock of a line's writer may have been ahead
LONGEST_LINE = 4096  # bytes; ours have about 600, and a longer one could hold a number too long to print
ANCHOR_SIZE = 4096


def read_receipts(paths: Iterable[Path]) -> Iterator[Receipt]:
    """Each id once, in the order of the files, holding none of them in memory."""
    seen = set()
    for path in filter(Path.is_file, paths):
        with path.open("rb") as file:
            for receipt in _decode(file):
                if receipt.id not in seen:
                    seen.add(receipt.id)
                    yield receipt


class CachedLogs:
    """Gives what `read_receipts` would, but reads only what was appended since the last call."""

    def __init__(self, paths: Iterable[Path]) -> None:
        self._logs = [_CachedLog(path) for path in paths]
        self._lock = threading.Lock()

    def read(self) -> list[Receipt]:
        with self._lock:
            receipts: list[Receipt] = []
            earlier: list[dict[str, Receipt]] = []
            for log in self._logs:
                log.refresh()
                fresh: Iterable[Receipt] = log.receipts.values()
                for known in filter(None, earlier):
                    fresh = [receipt for receipt in fresh if receipt.id not in known]
                receipts += fresh
                earlier.append(log.receipts)
            return receipts


class _CachedLog:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._forget()

    def _forget(self) -> None:
        self.receipts: dict[str, Receipt] = {}
        self._stamp = (0, 0, 0)
        self._anchor = b""  # the last bytes read, by which an append is told from a rewrite

    def refresh(self) -> None:
        if not self.path.is_file():
            self._forget()
            return
        with self.path.open("rb") as file:
            status = os.fstat(file.fileno())
            stamp = (status.st_ino, status.st_size, status.st_mtime_ns)
            if stamp == self._stamp:
                return
            inode, size, _ = self._stamp
            if not (inode == status.st_ino and size < status.st_size and self._ends_as_before(file, size)):
                self._forget()
                file.seek(0)
            for receipt in _decode(file):
                self.receipts.setdefault(receipt.id, receipt)
            self._stamp, self._anchor = stamp, _read_before(file, status.st_size)

    def _ends_as_before(self, file: BinaryIO, size: int) -> bool:
        """Whether reading can go on from the old end. A line that was half written there has to be read again."""
        return self._anchor.endswith(LINE_ENDS) and _read_before(file, size) == self._anchor


def _read_before(file: BinaryIO, end: int) -> bytes:
    return file.read(end - file.seek(max(0, end - ANCHOR_SIZE)))


def _decode(file: BinaryIO) -> Iterator[Receipt]:
    decode = msgspec.json.Decoder(Receipt, strict=False).decode  # a tool that rewrote the file may have made 3 into 3.0
    for line in read_lines(file, LONGEST_LINE):
        try:
            receipt = decode(line.removeprefix(codecs.BOM_UTF8))  # on any line, since logs may have been joined
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            continue
        if receipt.format == FORMAT and _is_consistent(receipt):
            yield receipt


def _is_consistent(receipt: Receipt) -> bool:
    return (
        0 <= receipt.time < time.time() + CLOCK_SKEW
        and (receipt.verdict is not None) == (receipt.state in FINISHED)
        and 1 <= receipt.rounds <= LONGEST_WINDOW
        and (receipt.steps_to_pass or 0) >= 0
    )
