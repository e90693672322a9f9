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
from pua.record.state import Session
from tests.chat import Chat, shell

RELEASED = Path(__file__).with_name("released")
RELEASES = sorted(RELEASED.iterdir())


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


@pytest.mark.parametrize(("table", "kind"), [("sessions", Session), ("watches", SessionWindows)])
@pytest.mark.parametrize("dump", sorted(RELEASED.glob("*/*.sql")), ids=lambda dump: f"{dump.parent.name}-{dump.stem}")
def test_no_stored_field_is_lost(dump, table, kind):
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(dump.read_text())
        rows = [state for (state,) in database.execute(f"SELECT state FROM {table}")]
    assert rows
    for stored in rows:
        again = msgspec.msgpack.encode(msgspec.msgpack.decode(stored, type=kind))
        assert holds_all_of(msgspec.msgpack.decode(again), msgspec.msgpack.decode(stored))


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
