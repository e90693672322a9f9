import re
import sqlite3
import stat
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from pua.cli.checkup import find_problems
from pua.engine import Engine
from pua.events import Compaction, SessionStart, Step
from pua.faults import LOG_LIMIT, UserError, log_fault, recent_faults
from tests.chat import TEST, Chat, configure, edit, failure, shell


def test_off_keeps_no_state(chat, home):
    configure(home, mode="off")
    assert chat.fail_times(3) == ["", "", ""]
    assert [path.name for path in home.iterdir()] == ["config.json"]


def test_watch_records_but_says_and_holds_nothing(chat, home):
    configure(home, mode="watch")
    chat.fail_times(3)
    chat.stop()
    assert not any(reply.to_model or reply.to_user or reply.hold for reply in chat.replies)
    assert chat.status()["level"] == 2


def test_a_disabled_trigger_is_silent_and_the_others_speak(chat, home):
    configure(home, disabled=["failures"])
    assert not any(chat.fail_times(3))
    assert chat.stop()


def test_an_event_with_no_session_leaves_no_trace(home):
    orphan = Chat(home, session="")
    orphan.edit()
    assert orphan.stop() == ""
    assert not home.exists()


def test_a_retried_request_counts_once(chat):
    for _ in range(3):
        chat.send(Step([edit(), shell(TEST, failure(), 1)]), request_id="same")
    assert chat.status()["failures"] == 1


def test_a_retry_gets_the_answer_that_was_lost(chat, home):
    chat.fail()
    step = Step([edit(), shell(TEST, failure(), 1)])
    assert chat.send(step, request_id="lost") == Chat(home).send(step, request_id="lost") != ""


def test_a_password_that_the_error_repeats_is_masked_there_too(chat):
    for _ in range(2):
        chat.run("PGPASSWORD=hunter2 psql -f seed.sql", "psql: error: login failed for 'hunter2'", 2)
    assert "login failed" in chat.heard[0]
    assert "hunter2" not in chat.heard[0]


def test_engines_that_race_for_a_new_home_lose_no_event(home):
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda _: Chat(home).step(edit(), shell(TEST, failure(), 1)), range(24)))
    assert Chat(home).status()["failures"] == 24


def test_no_text_of_the_session_reaches_a_file_and_no_secret_a_message(home):
    chat = Chat(home, session="session-zebra", cwd="/projects/zebra")
    chat.prompt("fix the zebra login")
    for _ in range(3):
        chat.edit("src/zebra.py")
        chat.run("DB_PASSWORD=hunter2x pytest tests/zebra.py", failure("OSError: postgres://zebra:hunter2x@db/a"), 1)
    chat.send(Compaction())
    chat.stop("The zebra login is fixed.")
    assert "zebra" in chat.heard[0]
    assert "hunter2x" not in repr(chat.replies)
    for path in home.iterdir():
        assert not re.search(b"zebra|hunter2x", path.read_bytes()), path
        assert stat.S_IMODE(path.stat().st_mode) == 0o600


def test_a_session_expires_after_thirty_days(chat, home, monkeypatch):
    chat.fail_times(3)
    later = time.time() + 31 * 24 * 3600
    monkeypatch.setattr(time, "time", lambda: later)
    Chat(home, session="new").send(SessionStart())
    assert sqlite3.connect(home / "state.db").execute("SELECT count(*) FROM sessions").fetchone() == (1,)


def test_a_database_of_a_newer_release_is_left_alone(chat, home):
    chat.fail()
    sqlite3.connect(home / "state.db").execute("PRAGMA user_version = 999")
    with pytest.raises(UserError, match="newer pua"):
        Chat(home).fail()
    assert "newer pua" in find_problems(Engine(home))[0]


def test_a_broken_runner_table_is_named_and_silences_nothing(chat, home):
    configure(home)
    (home / "runners.toml").write_text("[[runner\n")
    assert chat.fail_times(2)[-1]
    assert "runners.toml" in find_problems(chat.engine)[0]


def test_the_journal_has_one_section_a_session_and_keeps_other_notes(chat, home):
    configure(home)
    journal = home / "builder-journal.md"
    journal.write_bytes(b"## My notes\n\ncaf\xe9\n")
    for session in (chat, Chat(home, session="two"), chat):
        session.fail_times(2)
        session.send(Compaction())
    assert journal.read_bytes().startswith(b"## My notes\n\ncaf\xe9\n")
    assert re.findall(rb"level: (L\d)\n- failures: (\d)", journal.read_bytes()) == [(b"L1", b"2"), (b"L3", b"4")]


def test_the_fault_log_is_capped_and_quotes_no_session_text(home):
    for _ in range(3000):
        log_fault(home, "x" * 100, KeyError("hunter2x"))
    assert all(path.stat().st_size < LOG_LIMIT + 500 for path in home.iterdir())
    assert recent_faults(home)[-1].endswith("KeyError")
