"""A database that is damaged, and rows that no longer decode."""

import contextlib
import json
import random
import sqlite3
from concurrent.futures import ThreadPoolExecutor

import msgspec
import pytest

from pua.cli.checkup import find_problems
from pua.faults import recent_faults
from pua.store.failures import DatabaseReplaced
from pua.store.repair import find_set_aside
from pua.store.schema import MIGRATIONS, migrate
from tests.chat import Chat, edit, tags
from tests.hosts.claude_code.samples import failure
from tests.rules.test_lessons import ERROR, break_through

PAGE = 4096
ALONE = {"PUA_NO_SERVER": "1"}


@pytest.fixture
def database(home, tmp_path):
    """With one lesson in it, and closed."""
    break_through(home, tmp_path).engine.database.close()
    return home / "state.db"


def execute(path, statement):
    with contextlib.closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def overwrite(path, offset, junk):
    with path.open("r+b") as file:
        file.seek(offset)
        file.write(junk)


def wreck_table(path, table="sessions"):
    [(page,)] = execute(path, f"SELECT rootpage FROM sqlite_master WHERE name = '{table}'")
    overwrite(path, (page - 1) * PAGE, b"\xff" * PAGE)


def set_aside(home):
    return [path for path in find_set_aside(home) if not path.name.endswith(("-wal", "-shm"))]


DAMAGE = {
    "not a database": lambda path: path.write_bytes(b"lost+found\n" * 999),
    "no header": lambda path: overwrite(path, 0, bytes(100)),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[: 7 * PAGE]),
    "a bad page": wreck_table,
    "a missing table": lambda path: execute(path, "DROP TABLE watches"),
    "no key": lambda path: execute(path, "DELETE FROM secret"),
    "no version": lambda path: execute(path, "PRAGMA user_version = 0"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_it_is_set_aside_whole_and_the_event_that_found_it_counts(database, home, hook, damage):
    DAMAGE[damage](database)
    damaged = database.read_bytes()
    assert ["[PUA L1" in hook(failure(number), **ALONE) for number in range(2)] == [False, True]
    [aside] = set_aside(home)
    assert aside.read_bytes() == damaged
    assert aside.name in recent_faults(home)[0]
    assert {path.stat().st_mode & 0o777 for path in home.iterdir()} == {0o600}


@pytest.mark.parametrize("damage", ["cut short", "a bad page", "a missing table"])
def test_the_lessons_and_their_key_are_salvaged(database, home, tmp_path, damage):
    DAMAGE[damage](database)
    later = Chat(home, session="later", cwd=tmp_path)
    assert later.engine.database.repair()
    assert "lacked a currency" in later.fail(ERROR)


@pytest.mark.parametrize("damage", ["not a database", "a bad page"])
def test_hooks_that_race_set_it_aside_once_and_lose_no_event(database, home, hook, damage):
    DAMAGE[damage](database)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda number: hook(failure(number), **ALONE), range(4)))
    assert len(set_aside(home)) == 1
    assert "[PUA L4" in hook(failure(4), **ALONE)


def test_a_process_that_has_the_old_file_open_moves_on_and_spares_the_new_one(database, home):
    old, new = Chat(home), Chat(home)
    old.fail()
    execute(database, "DROP TABLE baselines")
    assert new.engine.database.repair()
    assert tags([new.fail(), old.fail(), new.fail()]) == ["L1", "L2", "L3"]
    assert execute(database, "PRAGMA integrity_check") == [("ok",)]


@pytest.mark.parametrize("seed", range(30))
def test_after_junk_anywhere_it_works_again(database, home, seed):
    dice = random.Random(seed)
    for _ in range(dice.randint(1, 6)):
        page = dice.randrange(database.stat().st_size // PAGE) * PAGE
        start = dice.choice([dice.randrange(12) + 100 * (not page), PAGE - dice.randrange(1, 600)])
        overwrite(database, page + start, dice.randbytes(dice.choice([1, 8, 60])))
    with contextlib.suppress(DatabaseReplaced):  # some damage shows only when a later row is written
        for session in ("second", "third"):
            chat = Chat(home, session=session)
            chat.fail_times(3)
            chat.succeed()
    assert tags(Chat(home, session="last").fail_times(2)) == ["", "L1"]
    assert len(set_aside(home)) <= 1


@pytest.mark.parametrize("version", range(len(MIGRATIONS) + 1))
def test_a_sound_file_of_any_version_is_left_in_place(chat, home, version):
    home.mkdir()
    with contextlib.closing(sqlite3.connect(home / "state.db", isolation_level=None)) as connection:
        migrate(connection, version)
    assert not chat.engine.database.repair()
    assert tags(chat.fail_times(2)) == ["", "L1"]


def test_a_command_says_so_the_doctor_lists_the_file_and_a_purge_deletes_it(database, home, program):
    DAMAGE["not a database"](database)
    assert "was damaged and has been set aside" in program("lessons")[1]
    assert program("lessons")[0] == 0
    assert str(set_aside(home)[0]) in program("doctor")[1]
    program("uninstall", "--purge")
    assert not home.exists()


def test_the_doctor_finds_damage_that_no_hook_has_met(database, program):
    wreck_table(database, "baselines")
    assert json.loads(program("doctor", "--json")[1])["set_aside"]


@pytest.mark.parametrize("table", ["sessions", "watches"])
@pytest.mark.parametrize("junk", ["x'c1'", "x'93010203'", "x''", "'text'", "7"])
def test_a_row_that_does_not_decode_starts_afresh_and_spares_the_others(chat, home, table, junk):
    chat.fail()
    execute(home / "state.db", f"UPDATE {table} SET state = {junk}")
    other = Chat(home, session="other")
    other.fail()
    assert "L1" in tags(chat.fail_times(2))
    assert tags([other.fail()]) == ["L1"]
    [fault] = recent_faults(home)
    assert "starts afresh" in fault
    assert not set_aside(home)


@pytest.fixture
def bound(home, tmp_path):
    (tmp_path / "schema.sql").write_text("limit = 0")
    chat = Chat(home, cwd=tmp_path)
    chat.command("contract set --forbid schema.sql --verify true")
    chat.prompt("Fix the cart.")
    return chat


def test_the_doctor_shows_a_lost_contract_before_and_after_a_hook_meets_it(bound, home, program):
    execute(home / "state.db", "UPDATE sessions SET state = x'c1'")
    assert "set its contract or loop again" in program("doctor")[1]
    bound.edit()
    assert "without any loop or contract" in program("doctor")[1]


@pytest.mark.parametrize("junk", ["x'c1'", "x'93010203'", "x''", "'text'", "7"])
def test_a_damaged_baseline_meets_no_contract_and_blames_no_agent(bound, home, tmp_path, junk):
    execute(home / "state.db", f"UPDATE baselines SET original = {junk}")
    assert "protected files is damaged" in find_problems(bound.engine)[0]
    bound.prompt("Go on.")
    assert "protects" in bound.request(edit(str(tmp_path / "schema.sql")))
    bound.stop()
    assert "protected files is damaged" in bound.replies[-1].to_user
    assert not bound.replies[-1].hold

    bound.command("contract set --forbid schema.sql --verify true")
    bound.stop()
    assert "Contract met" in bound.replies[-1].to_user
    assert find_problems(bound.engine) == []


def test_a_damaged_baseline_ends_a_loop(bound, home):
    bound.command("loop 'Fix the cart' --verify true")
    execute(home / "state.db", "UPDATE baselines SET original = x'c1'")
    bound.stop()
    assert "protected files is damaged" in bound.replies[-1].to_user
    assert bound.engine.sessions.get(bound.source).state.terms.loop is None


def test_a_forgotten_lesson_leaves_no_copy(home, tmp_path):
    chat = break_through(home, tmp_path)
    chat.command("lessons forget 1")
    assert not any(b"lacked a currency" in path.read_bytes() for path in home.iterdir())


@pytest.mark.parametrize("junk", ["x'c1'", "substr(state, 1, length(state) - 3)", "'text'", "7"])
def test_the_user_is_told_once_of_a_contract_that_was_lost_with_its_row(bound, home, junk):
    execute(home / "state.db", f"UPDATE sessions SET state = {junk}")
    bound.request(edit("schema.sql"))
    bound.edit()
    assert "record of this session is damaged" in bound.notice and "previous" not in bound.notice
    bound.edit()
    assert bound.notice == ""


def test_a_contract_outlives_damage_to_the_rest_of_its_row(bound, home):
    with contextlib.closing(sqlite3.connect(home / "state.db")) as connection, connection:
        [(state,)] = connection.execute("SELECT state FROM sessions")
        damaged = msgspec.msgpack.encode(msgspec.msgpack.decode(state) | {"main": "junk"})
        connection.execute("UPDATE sessions SET state = ?", (damaged,))

    assert "protects" in bound.request(edit("schema.sql"))
