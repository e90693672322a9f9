"""plan_select.jsonl: one line for each verdict and each failure. It is also what freezes a pool."""

import contextlib
import json
import mmap
import os
import sys
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO, Any

from pua.home import open_private
from pua.plan.selection import History
from pua.plan.slots import DIMENSIONS

LOG_PATH = "~/.agents/logs/plan_select.jsonl"

Entry = dict[str, Any]


class Log:
    def __init__(self, file: IO[bytes]) -> None:
        self._file = file

    def history(self, pool: str) -> History:
        entries = list(_parse(self._lines_holding(f'"pool": "{pool}"'.encode())))
        frozen = next((entry.get("fingerprint") for entry in entries if entry.get("verdict") == "A"), None)
        return History(frozen, sum(entry.get("event") == "plan_fail" for entry in entries))

    def append(self, entries: list[Entry]) -> None:
        stamp = {"ts": time.strftime("%Y-%m-%dT%H:%M:%S%z")}
        text = "".join(json.dumps(stamp | entry, ensure_ascii=False) + "\n" for entry in entries)
        if self._file.seek(0, os.SEEK_END):
            self._file.seek(-1, os.SEEK_END)
            text = text if self._file.read(1) == b"\n" else "\n" + text  # after a torn line
        self._file.write(text.encode(errors="replace"))
        self._file.flush()

    def _lines_holding(self, needle: bytes) -> Iterator[bytes]:
        """Searching the bytes keeps a call fast however long the log has grown."""
        if not self._file.seek(0, os.SEEK_END):
            return
        with mmap.mmap(self._file.fileno(), 0, access=mmap.ACCESS_READ) as content:
            end = 0
            while (found := content.find(needle, end)) >= 0:
                end = content.find(b"\n", found) + 1 or len(content)
                yield content[content.rfind(b"\n", 0, found) + 1 : end]


@contextlib.contextmanager
def open_log() -> Iterator[Log]:
    """Locked, so that of two parallel calls only one can report a rank as failed."""
    with open(Path(LOG_PATH).expanduser(), "a+b", opener=open_private) as file:
        if sys.platform != "win32":
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX)
        yield Log(file)


def audit() -> Entry:
    """Each pool counts once, however often it was asked about."""
    verdicts: Counter[str] = Counter()
    filtered: dict[str, list[str]] = {}
    failures: Counter[str] = Counter()
    exhausted = set()
    with contextlib.suppress(FileNotFoundError), Path(LOG_PATH).expanduser().open("rb") as file:
        for entry in _parse(file):
            pool = str(entry.get("pool"))
            if entry.get("event") == "plan_fail":
                failures[pool] += 1
            elif entry.get("event") == "plan_select":
                verdicts[str(entry.get("verdict"))] += 1
                if isinstance(entry.get("filtered"), list):
                    filtered[pool] = entry["filtered"]
                if entry.get("outcome") == "exhausted":
                    exhausted.add(pool)
    by_dimension = {name: sum(name in names for names in filtered.values()) for name in DIMENSIONS}
    pools = len(filtered)
    return {
        "pools": pools,
        "verdicts": verdicts,
        "filtered": by_dimension,
        "filter_rate": round(sum(by_dimension.values()) / (len(DIMENSIONS) * pools), 3) if pools else None,
        "fallbacks": failures.total(),
        "fallback_rate": round(len(failures.keys() & filtered.keys()) / pools, 3) if pools else None,
        "exhausted": len(exhausted),
    }


def _parse(lines: Iterable[bytes]) -> Iterator[Entry]:
    for line in lines:
        with contextlib.suppress(ValueError, RecursionError):  # a torn or foreign line
            if isinstance(entry := json.loads(line), dict):
                yield entry
