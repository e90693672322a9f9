"""A server that is killed, stopped or stuck, and what one leaves behind."""

import json
import os
import signal
import socket
import subprocess
import sys

import pytest

from bench.stress import stress
from pua.faults import recent_faults
from pua.runtime.launch import server_command
from pua.runtime.lifecycle import running_servers
from tests.hosts.claude_code.samples import failure, prompt

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="asks the kernel who is listening")
RUNAWAY = "[slow]\nkind = 'test'\ncommands = ['pytest']\nfailed = ['(x+x+)+y']\n"


def test_sessions_lose_and_double_nothing_while_the_server_is_killed(home):
    result = stress(home, sessions=4, events=800, kills=2, seed=7)
    assert (result.events, result.kills, result.pushes) == (800, 2, 36)
    assert (result.miscounted, result.lost_receipts, result.doubled_receipts, result.faults) == ([], 0, 0, [])


def leave_socket(path):
    with socket.socket(socket.AF_UNIX) as dead:
        dead.bind(str(path))


@pytest.mark.parametrize("leave", [leave_socket, lambda path: path.write_text("junk")])
def test_a_stale_socket_is_replaced(make_hook, tmp_path_factory, leave):
    hook = make_hook(tmp_path_factory.mktemp("h"))
    hook.socket.parent.mkdir(mode=0o700, exist_ok=True)
    leave(hook.socket)
    assert hook(failure(1)) == ""
    hook.wait_until(hook.is_listening)
    assert "[PUA L1" in hook(failure(2))


def test_a_stopped_server_costs_no_event_and_the_doctor_names_it(hook, diagnosis):
    hook.warm_up()
    hook(failure(1))
    pid = hook.server_pid()
    os.kill(pid, signal.SIGSTOP)
    try:
        assert "[PUA L1" in hook(failure(2))
        assert not hook.socket.exists()
        assert f"`kill -9 {pid}`" in diagnosis()
    finally:
        os.kill(pid, signal.SIGCONT)
    hook.wait_until(lambda: not running_servers(hook.home))
    assert "[PUA L2" in hook(failure(3))
    assert hook.server_pid() != pid
    assert diagnosis() == ""


def test_a_server_that_was_given_up_on_leaves_a_late_request_alone(hook):
    hook.warm_up()
    hook.wait_until(hook.is_listening)
    body = json.dumps(failure(1)).encode()
    with socket.socket(socket.AF_UNIX) as late:
        late.connect(str(hook.socket))
        late.sendall(b"POST /claude-code HTTP/1.0\r\nContent-Length: %d\r\n\r\n" % len(body))
        hook(b"{}")  # answered, so the connection before it has been accepted
        hook.socket.unlink()
        late.sendall(body)
        assert late.recv(100).startswith(b"HTTP/1.0 503")
    assert hook(failure(2), PUA_NO_SERVER="1") == ""


def test_a_pattern_that_runs_away_ends_the_server_and_the_hook_gives_up(hook, home):
    hook.socket.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    home.mkdir(exist_ok=True)
    (home / "runners.toml").write_text(RUNAWAY)
    command = server_command(str(home), str(hook.socket))
    code = command.index("-c") + 1
    command[code] = command[code].replace("main(*", "sys.modules[main.__module__].STUCK_SECONDS = 3; main(*")
    with subprocess.Popen(command, stdin=subprocess.DEVNULL) as server:
        try:
            hook.wait_until(hook.is_listening)
            assert "gave up after 5 s" in hook(failure(1, "\n" + "x" * 60))
            assert server.wait(20) == -signal.SIGALRM
        finally:
            server.kill()
    assert "gave up after 5 s" in recent_faults(home)[0]


def test_a_socket_folder_open_to_others_is_named(make_hook, tmp_path_factory, diagnosis):
    hook = make_hook(tmp_path_factory.mktemp("h"))
    (hook.home / "run").mkdir()
    (hook.home / "run").chmod(0o777)
    assert "auto" in hook(prompt("/pua status"))
    assert "mode 0700" in diagnosis(PUA_HOME=str(hook.home))
