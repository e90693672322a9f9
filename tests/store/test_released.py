"""What each release stored opens whole in this one. The files under released/ never change."""

import json
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

from pua.receipts.live.state import SessionWindows
from pua.record.ledger import Ledger
from pua.record.state import Session
from pua.store.schema import migrate
from tests.chat import Chat, shell

RELEASED = Path(__file__).with_name("released")
RELEASES = sorted(RELEASED.iterdir())
each_dump = pytest.mark.parametrize(
    "dump", sorted(RELEASED.glob("*/*.sql")), ids=lambda dump: f"{dump.parent.name}-{dump.stem}"
)


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_a_session_its_open_push_its_lesson_and_its_receipts_go_on(release, home, monkeypatch):
    home.mkdir()
    with closing(sqlite3.connect(home / "state.db")) as database:
        database.executescript((release / "state.sql").read_text())
        (written,) = database.execute("SELECT updated FROM sessions").fetchone()
    shutil.copy(release / "receipts.jsonl", home)
    monkeypatch.setattr(time, "time", lambda: written + 60)
    chat = Chat(home, cwd="/released")

    assert len(json.loads(chat.command("receipts -n 99 --json"))) == (release / "receipts.jsonl").read_text().count(
        "\n"
    )
    assert "lacked a currency" in chat.command("lessons")
    assert chat.fail().startswith("[PUA L3]")
    chat.edit()
    assert '"evidence"' in chat.command("receipts -n 99 --json").partition('"trigger":"push"')[2]
    assert not (home / "faults.log").exists()


def holds_all_of(new, old):
    if type(new) is not type(old):
        return new == old
    if isinstance(old, dict):
        return all(key in new and holds_all_of(new[key], value) for key, value in old.items())
    if isinstance(old, list):  # some were sets
        return len(new) == len(old) and all(any(holds_all_of(each, item) for each in new) for item in old)
    return new == old


def upgrade(dump, table, kind):
    """For each session, its row as it was stored and as it is read after the migration."""
    query = f"SELECT rowid, state FROM {table}"
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as database:
        database.executescript(dump.read_text())
        before = dict(database.execute(query))
        migrate(database)
        after = dict(database.execute(query))
    assert before and before.keys() == after.keys()
    return {key: (msgspec.msgpack.decode(before[key]), msgspec.msgpack.decode(after[key], type=kind)) for key in before}


def as_stored(state):
    return msgspec.msgpack.decode(msgspec.msgpack.encode(state))


@each_dump
def test_no_field_of_a_session_is_lost_but_those_that_the_record_replaced(dump):
    for old, new in upgrade(dump, "sessions", Session).values():
        del old["main"]["ledger"], old["main"]["turn"]["changed"]
        old["main"].pop("streaks", None)
        assert holds_all_of(as_stored(new), old)


@each_dump
def test_the_record_tells_what_the_streaks_and_the_ledger_did(dump):
    for old, new in upgrade(dump, "sessions", Session).values():
        was, ledger = old["main"]["ledger"], Ledger(new.main)
        for before, streak in zip(old["main"].get("streaks", []), new.main.streaks, strict=True):
            assert (streak.failures, streak.level) == (before["failures"], before["failures"] - 1)
            assert (streak.pattern, streak.goal.spoken_at) == (before.get("pattern"), before.get("spoken_at", 0))
            assert streak.goal.files == set(before["files"])
            assert [error.signature for error in streak.errors] == [each["error"] for each in before["attempts"]]
            assert holds_all_of(as_stored(streak.checks[-1]), before["checks"][-1])
        failing = [each["failed"] for each in was.get("failing", [])]
        assert holds_all_of(as_stored([run.failed_check for run in ledger.failing]), failing)
        assert {edit.file for edit in ledger.unchecked_edits} == set(was.get("unchecked_files", []))
        assert (ledger.changed, ledger.untested) == (was["changed"], was.get("untested", False))


@each_dump
def test_no_field_of_an_open_receipt_is_lost_but_the_details_of_an_attempt(dump):
    for old, new in upgrade(dump, "watches", SessionWindows).values():
        for track in old["tracks"].values():
            track.get("lot", {}).pop("streaks", None)  # they have new names
            for attempt in (each for receipt in track.get("experiments", []) for each in receipt.get("failures", [])):
                del attempt["step"], attempt["command"], attempt["repeats"]
        assert holds_all_of(as_stored(new), old)


def test_a_holdouts_draw_still_names_its_open_streak():
    dump = RELEASED / "0.1.0/terms.sql"
    sessions, watches = upgrade(dump, "sessions", Session), upgrade(dump, "watches", SessionWindows)
    draws = {key: draw for key, (_, new) in watches.items() if (draw := as_stored(new)["tracks"][0].get("lot"))}
    ((key, draw),) = draws.items()
    (streak,) = sessions[key][1].main.streaks
    assert draw["streaks"] == [streak.goal.id]


def test_a_released_contract_and_loop_still_guard_and_verify(home, tmp_path, monkeypatch):
    home.mkdir()
    (tmp_path / "tests").mkdir()
    (tmp_path / "migrations").mkdir()
    (tmp_path / "tests/test_cart.py").write_text("def test_total():\n    assert total() == 9\n")
    (tmp_path / "migrations/1.sql").write_text("CREATE TABLE carts;\n")
    with closing(sqlite3.connect(home / "state.db")) as database:
        database.executescript((RELEASED / "0.1.0/terms.sql").read_text())
        database.execute("UPDATE sessions SET updated = ?", (time.time(),))
        database.commit()
    chat = Chat(home, session="bound", cwd=tmp_path)
    with chat.engine.sessions.editing(chat.source) as row:  # the project was somewhere else then
        row.state.terms.root = chat.engine.sessions.digest(str(tmp_path))

    assert "protects" in chat.request(shell("rm -r migrations"))
    assert "Loop round 2 of 9" in chat.stop()
    (tmp_path / "ok").touch()
    chat.stop()
    assert chat.notice.endswith(": verified.")
    assert "Fix the cart" in chat.command("contract")
