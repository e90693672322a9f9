import json
import multiprocessing
import sqlite3
from contextlib import closing
from unittest.mock import Mock

import pytest

from pua.events import Prompt, Step, Stop
from pua.faults import UserError
from pua.hosts.opencode.transcript import Reader
from pua.hosts.transcripts import NoTranscript, choose_reader, read_entries
from pua.replay import batch
from pua.settings import Settings
from tests.hosts.opencode.samples import EXPORT, export, message

SESSION = export()["info"]["id"]
TABLES = """
PRAGMA journal_mode = WAL;
CREATE TABLE session (id, parent_id, directory, time_created);
CREATE TABLE message (id, session_id, time_created, data);
CREATE TABLE part (id, message_id, data);"""


def read(path, complaints=None):
    name, reader = choose_reader(path)
    entries = list(read_entries(reader, path, lambda *complaint: complaints.append(complaint)))
    assert (name, reader.model, reader.project) == ("opencode", "scripted", "/home/user/project")
    return entries


def store(database, session, messages, parent=None):
    database.execute("INSERT INTO session VALUES (?, ?, '/home/user/project', 0)", [session, parent])
    for each in messages:
        name, info = each["info"]["id"], each["info"]
        database.execute(
            "INSERT INTO message VALUES (?,?,?,?)", [name, session, info["time"]["created"], json.dumps(info)]
        )
        for part in each["parts"]:
            database.execute("INSERT INTO part VALUES (?, ?, ?)", [part["id"], name, json.dumps(part)])


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "odd #?%"))
    (tmp_path / "odd #?%/opencode").mkdir(parents=True)
    return tmp_path / "odd #?%/opencode/opencode.db"


@pytest.fixture
def database(path):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.executescript(TABLES)
        store(connection, SESSION, export()["messages"])
        yield connection


def test_an_export_gives_a_step_for_each_message_however_it_was_saved(tmp_path):
    saved = tmp_path / "saved.json"
    saved.write_text(EXPORT.read_text(encoding="utf-8"), encoding="utf-8-sig", newline="\r\n")

    assert [type(entry.event) for entry in read(EXPORT)] == [Prompt, *[Step] * 6, Stop]
    assert read(saved) == read(EXPORT)


def test_the_database_reads_as_the_export_does_open_or_closed_and_is_not_touched(path, database):
    assert Reader.find_history() == [path]
    assert read(path / SESSION) == read(EXPORT)

    database.close()
    before = path.read_bytes()
    assert read(path / SESSION) == read(EXPORT)
    assert (list(path.parent.iterdir()), path.read_bytes()) == ([path], before)


def test_a_sub_agent_is_read_within_its_parents_session(path, database):
    step = message("exit1")
    step["info"]["id"] = "msg_child"
    store(database, "ses_child", [step], parent=SESSION)
    store(database, "ses_empty", [])

    assert Reader.sessions_in(path) == [path / SESSION]
    assert [entry.agent for entry in read(path / SESSION)] == ["", "", "", "ses_child", *[""] * 5]


def test_a_damaged_message_is_skipped_and_named(path, database):
    database.execute("UPDATE message SET data = '{' WHERE id = ?", [message("read")["info"]["id"]])
    complaints = []

    assert len(read(path / SESSION, complaints)) == 7
    assert complaints == [(4, "not a JSON object")]


@pytest.mark.parametrize("content", [b"SQLite format 3\0torn", EXPORT.read_bytes()[:900], b'{"info": 1}'])
def test_a_torn_or_foreign_file_is_no_transcript(path, content):
    path.write_bytes(content)

    assert Reader.sessions_in(path) == []
    with pytest.raises(NoTranscript):
        choose_reader(path)


def test_one_session_of_the_database_can_be_named(path, database):
    assert batch.find_transcripts([path / SESSION]) == [path / SESSION]
    with pytest.raises(UserError, match="no such file"):
        batch.find_transcripts([path / "ses_other"])


def test_a_large_database_is_replayed_in_parallel(path, database, monkeypatch):
    step = message("exit1")
    step["info"]["id"] = "msg_second"
    store(database, "ses_second", [step])
    database.close()
    pool = Mock(wraps=multiprocessing.Pool)
    monkeypatch.setattr(multiprocessing, "Pool", pool)
    monkeypatch.setattr(batch, "_count_cores", lambda: 2)

    for threshold, pools in ((path.stat().st_size + 1, 0), (path.stat().st_size, 1)):
        monkeypatch.setattr(batch, "PARALLEL_FROM_BYTES", threshold)
        reports = batch.replay_all(batch.find_transcripts([path]), batch.Options(Settings()))
        assert (sorted(report.steps for report in reports), pool.call_count) == ([1, 7], pools)
