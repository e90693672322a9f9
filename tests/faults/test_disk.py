"""A home that is full, read-only or locked."""

import contextlib
import os
import shutil
import sqlite3
import sys

import pytest

from pua.faults import recent_faults
from pua.store import waiting
from pua.store.failures import StoreError
from pua.store.repair import find_set_aside
from tests.chat import tags
from tests.hosts.claude_code.samples import failure, prompt

ALONE = {"PUA_NO_SERVER": "1"}
LIMITED = "import os, resource as r, sys; r.setrlimit(r.RLIMIT_FSIZE, (0, 0)); os.execv(sys.argv[1], sys.argv[1:])"
NO_ROOM = [sys.executable, "-c", LIMITED]


@contextlib.contextmanager
def full_disk(home):
    yield NO_ROOM


@contextlib.contextmanager
def read_only(home):
    """Root may write anywhere, unless it gives that right up."""
    setpriv = shutil.which("setpriv")
    if os.getuid() == 0 and not setpriv:
        pytest.skip("root needs setpriv to be refused")
    modes = {path: path.stat().st_mode for path in (home, *home.iterdir())}
    for path, mode in modes.items():
        path.chmod(mode & 0o500)
    yield [setpriv, "--bounding-set=-dac_override", "--inh-caps=-dac_override"] if os.getuid() == 0 else []
    for path, mode in modes.items():
        path.chmod(mode)


@pytest.mark.parametrize(("fault", "cause"), [(full_disk, "free some space"), (read_only, "writ")])
def test_the_agent_goes_on_the_cause_is_named_and_nothing_saved_is_lost(home, hook, program, diagnosis, fault, cause):
    hook(failure(1), **ALONE)
    command = hook.command
    with fault(home) as prefix:
        hook.command = [*prefix, *command]
        assert [cause in hook(failure(2), **ALONE), hook(failure(2), **ALONE)] == [True, ""]
        assert cause in hook(prompt("/pua mute"), **ALONE)
        assert ".pua" in hook(prompt("/pua:off"), **ALONE)
        status, text = program("lessons", "forget", "1", prefix=prefix)
        assert (bool(status), cause in text, "Traceback" in text) == (True, True, False)
        assert cause in diagnosis(prefix=prefix)
    hook.command = command
    assert "[PUA L1" in hook(failure(3), **ALONE)
    assert (diagnosis(), find_set_aside(home)) == ("", [])


def test_a_home_that_is_a_file_is_named(home, hook, diagnosis):
    home.write_text("mine")
    assert ["interrupted" in hook(failure(1)), hook(failure(2))] == [True, ""]
    assert "not a directory" in diagnosis().lower()
    assert home.read_text() == "mine"


@contextlib.contextmanager
def locked(home):
    with contextlib.closing(sqlite3.connect(home / "state.db")) as holder:
        holder.execute("BEGIN IMMEDIATE")
        yield


def test_a_locked_database_is_named_and_works_again_once_it_is_free(home, hook, diagnosis):
    hook.warm_up()
    hook(failure(1))
    with locked(home):
        assert hook(failure(2)) == ""
        assert "locked by another process" in recent_faults(home)[-1]
        assert "locked by another process" in hook(prompt("/pua mute"))
        assert "locked by another process" in diagnosis()
    assert "[PUA L1" in hook(failure(3))


def test_a_lock_is_waited_for_once_and_the_next_lock_again(chat, home, monkeypatch):
    def naps():
        taken = []
        with locked(home), monkeypatch.context() as patch, pytest.raises(StoreError):
            patch.setattr(waiting.time, "sleep", taken.append)
            chat.edit()
        return len(taken)

    monkeypatch.setattr(waiting, "LOCK_WAIT_SECONDS", 1)
    chat.fail()
    assert (naps() > 0, naps()) == (True, 0)
    assert tags([chat.fail()]) == ["L1"]
    assert naps() > 0
