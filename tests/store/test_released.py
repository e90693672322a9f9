"""What each release stored opens whole in this one. The files under released/ never change."""

import json
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from tests.chat import Chat

RELEASES = sorted(Path(__file__).with_name("released").iterdir())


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
