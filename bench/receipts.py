"""Queries over a long log in which every receipt is from today, and the commands' start over a short one."""

import sys
from statistics import median

from bench.made_up import make_receipts, write_receipts
from bench.table import Row, in_starts
from bench.timing import BARE_START, PUA, interleaved, spawn

MANY, FEW = 100_000, 20
LIMIT_SECONDS, LIMIT_STARTS = 0.5, 10
# In a process of its own, so that the first summary finds nothing cached.
PAGE = """
import time, msgspec
from pua.receipts.overview import make_summary
from pua.engine import Engine
from pua.home import find_home
from pua.receipts.statistics.summary import Filters
engine = Engine(find_home())
for _ in range(2):
    began = time.perf_counter()
    msgspec.json.encode(make_summary(engine.receipts, Filters(), "en"))
    print(time.perf_counter() - began)
"""


def measure(scratch):
    log = scratch / ".pua" / "receipts.jsonl"
    write_receipts(log, make_receipts(FEW))
    start, rank, receipts = interleaved(
        30,
        lambda: spawn(BARE_START, scratch),
        lambda: spawn([PUA, "rank"], scratch),
        lambda: spawn([PUA, "receipts"], scratch),
    )
    write_receipts(log, make_receipts(MANY))
    (long_rank,) = interleaved(5, lambda: spawn([PUA, "rank"], scratch))
    pages = [map(float, spawn([sys.executable, "-c", PAGE], scratch).split()) for _ in range(5)]
    first, later = map(median, zip(*pages, strict=True))
    return [
        in_starts(f"`pua rank`, {FEW} receipts", LIMIT_STARTS, rank, start),
        in_starts(f"`pua receipts`, {FEW} receipts", LIMIT_STARTS, receipts, start),
        _in_seconds(f"`pua rank`, {MANY:,} receipts", long_rank),
        _in_seconds(f"The page's data, {MANY:,} receipts, first time", first),
        _in_seconds(f"The page's data, {MANY:,} receipts, again", later),
    ]


def _in_seconds(what, seconds):
    return Row(what, f"≤ {LIMIT_SECONDS} s", f"{seconds:.2f} s", seconds <= LIMIT_SECONDS)
