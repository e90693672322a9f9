import json
import random
import subprocess
import sys
import time

import pytest

from pua.engine import Engine
from pua.events import Source
from pua.receipts.storage import tables as receipts
from tests.chat import Chat
from tests.receipt_log import idle, written

# Each push cancels the one before, which writes a receipt. The count of turns is committed with it.
WRITER = """
import itertools, pathlib, sqlite3, sys
from pua.commands.chat import run_chat
from pua.engine import Engine
from pua.events import ChatCommand, Source
engine = Engine(pathlib.Path(sys.argv[1]))
for number in itertools.count():
    try:
        run_chat(engine, Source("claude-code", "shared"), ChatCommand(""), None)
    except sqlite3.OperationalError:
        continue  # it waited too long for its turn
    if number == 0:
        print(flush=True)
    __import__("time").sleep(0.01)
"""


def write_one(chat):
    chat.command("")
    chat.command("off")


def test_sixteen_writers_that_are_killed_at_random_lose_and_double_nothing(home):
    command, chance = [sys.executable, "-c", WRITER, home], random.Random(5)
    writers = [subprocess.Popen(command, stdout=subprocess.PIPE) for _ in range(16)]
    try:
        assert all(writer.stdout.readline() for writer in writers)
    finally:
        for writer in chance.sample(writers, len(writers)):
            time.sleep(chance.random() / 30)
            writer.kill()
            writer.communicate()
    engine = Engine(home)
    engine.receipts.flush()
    ids = [receipt.id for receipt in written(home)]
    assert len(ids) == len(set(ids)) == engine.receipts.next_turn("") - 1 >= 15


@pytest.mark.parametrize("kept", [0, 40, -1, None])
def test_a_writer_that_dies_before_its_commit_is_made_good_once(chat, home, monkeypatch, kept):
    def die(path, lines, since):
        path.write_bytes((lines[0] + b"\n")[:kept])
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(receipts, "append_once", die)
        write_one(chat)
    chat.engine.receipts.flush()
    *torn, line, end = (home / "receipts.jsonl").read_bytes().split(b"\n")
    assert (json.loads(line)["state"], end) == ("cancelled", b"")
    assert torn == ([line[:40]] if kept == 40 else [])


def test_foreign_and_torn_lines_are_kept_and_ours_starts_its_own(chat, home):
    home.mkdir()
    path, foreign = home / "receipts.jsonl", b'{"other": "tool"}\n\xff{"form'
    path.write_bytes(foreign)
    write_one(chat)
    assert path.read_bytes().startswith(foreign + b'\n{"format"')
    assert path.stat().st_mode & 0o777 == 0o600


def test_a_receipt_waits_while_its_file_cannot_be_written(chat, home):
    (home / "receipts.jsonl").mkdir(parents=True)
    write_one(chat)
    (home / "receipts.jsonl").rmdir()
    chat.engine.receipts.flush()
    assert len(written(home)) == 1


def test_dsh_receipts_go_to_its_own_file(home, tmp_path, monkeypatch):
    monkeypatch.setenv("DSH_HOME", str(tmp_path))
    chat = Chat(home)
    chat.source = Source("dsh", "one")
    chat.command("")
    idle(chat, 3)
    assert json.loads((tmp_path / "pua-receipts.jsonl").read_bytes())["host"] == "dsh"
    assert written(home) == []
