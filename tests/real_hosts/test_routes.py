import shlex
import sys

from tests.real_hosts.harness.script import Meanwhile, Say, Shell

# Before the call, after it, and for its step. More would mean that two routes carry the same event.
CLIENTS_A_CALL = {"module": 0, "command-hooks": 3}


def test_one_route_carries_each_event_and_the_module_spawns_nothing(installation, desk, host):
    starts = desk.root / "starts"
    installation.interpreter.unlink()
    counting = f'#!/bin/sh\necho >> {shlex.quote(str(starts))}\nexec {shlex.quote(sys.executable)} "$@"\n'
    installation.interpreter.write_text(counting, encoding="utf-8")
    installation.interpreter.chmod(0o755)
    counts = []
    count = Meanwhile(lambda: counts.append(starts.stat().st_size))

    desk.turn(
        "List the files.", [Meanwhile(desk.wait_for_server), Shell("ls"), count, Shell("ls -a"), count, Say("Two.")]
    )

    assert counts[1] - counts[0] == CLIENTS_A_CALL[host.route]
