import codecs
import time
import tracemalloc

import pytest

from pua.receipts.statistics.ranking import rank
from pua.receipts.storage import log as receipt_log
from pua.receipts.storage.lines import PIECE_SIZE
from pua.receipts.storage.log import CachedLogs, read_receipts
from tests.receipts.samples import append, lines, receipt

A, B, C = (receipt(id=name) for name in "abc")
FOREIGN = [
    b'{"id": "theirs", "verdict": "changed"}\n',
    b"\xff\xfe\x00\n\n[1]\nnull\n",
    b'{"deep":' + b"[" * 4000 + b"\n",
    lines(receipt(level=10**4200)),
    lines(C)[:60] + b"\n",
    lines(C).replace("证".encode(), b"\xe8\xaf"),
    lines(receipt(format="other/1"), receipt(time=1e300), receipt(time=-1), receipt(verdict="great")),
    lines(receipt(verdict=None), receipt(state="cancelled"), receipt(time=time.time() + 86400), receipt(rounds=0)),
    lines(receipt(gain=-6), receipt(level=-1), receipt(steps_to_pass=-1), receipt(other_interventions=-1)),
]


@pytest.fixture(params=["streamed", "cached"])
def logs(request, tmp_path):
    """Two paths, and a function that gives the ids in them."""
    paths = [tmp_path / "one.jsonl", tmp_path / "two.jsonl"]
    read = CachedLogs(paths).read if request.param == "cached" else lambda: read_receipts(paths)
    return *paths, lambda: "".join(each.id for each in read())


@pytest.mark.parametrize("line", FOREIGN, ids=range(len(FOREIGN)))
def test_a_torn_or_foreign_line_is_skipped_and_kept(logs, line):
    log, _, ids = logs
    log.write_bytes(content := lines(A) + line + lines(B))
    assert (ids(), log.read_bytes()) == ("ab", content)


@pytest.mark.parametrize("end", [b"\r\n", b"\r"])
def test_a_bom_and_other_line_ends_read_the_same(logs, end):
    log, _, ids = logs
    log.write_bytes((codecs.BOM_UTF8 + lines(A, B)).replace(b"\n", end).rstrip())
    assert ids() == "ab"


def test_whole_numbers_may_have_a_point(logs):
    log, _, ids = logs
    log.write_bytes(lines(A).replace(b'"rounds":3', b'"rounds":3.0'))
    assert (b"3.0" in log.read_bytes(), ids()) == (True, "a")


def test_an_id_counts_once_across_both_logs(logs):
    one, two, ids = logs
    one.write_bytes(lines(A, B, A))
    two.write_bytes(lines(B, C))
    assert ids() == "abc"


def test_reading_follows_appends_rewrites_and_deletion(logs):
    log, _, ids = logs
    append(log, lines(A) + lines(B)[:40])
    assert ids() == "a"
    append(log, lines(B)[40:])
    assert ids() == "ab"
    log.write_bytes(lines(C, C, B))
    assert ids() == "cb"
    log.write_bytes(lines(A))
    assert ids() == "a"
    log.unlink()
    assert ids() == ""


def test_the_cache_decodes_only_what_was_appended(tmp_path, monkeypatch):
    log, decode, decoded = tmp_path / "log", receipt_log._decode, []
    append(log, lines(A, B))
    cache = CachedLogs([log])
    cache.read()
    monkeypatch.setattr(receipt_log, "_decode", lambda file: (decoded.append(each) or each for each in decode(file)))
    append(log, lines(C))
    assert cache.read() == cache.read() == [A, B, C]
    assert decoded == [C]


@pytest.mark.parametrize(("whole_lines", "extra"), [(0, -1), (0, 0), (0, 1), (0, 2), (0, 100), (1, 0), (1, 1), (1, 2)])
def test_a_line_may_straddle_two_pieces_and_the_end_of_a_long_one_is_no_receipt(logs, whole_lines, extra):
    log, _, ids = logs
    short_by = whole_lines * len(lines(A)) + extra
    log.write_bytes(b" " * (PIECE_SIZE - short_by) + b"\n" + lines(A) + b" " * 2 * PIECE_SIZE + lines(C, B))
    assert ids() == "ab"


def test_ranking_holds_neither_the_receipts_nor_a_huge_line(tmp_path):
    log = tmp_path / "log"
    log.write_bytes(b"x" * 8_000_000 + b"\n" + lines(*(receipt() for _ in range(5000))))
    tracemalloc.start()
    try:
        [row] = rank(read_receipts([log]), {}).phrases
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert row.count == 5000
    assert peak < 1_500_000
