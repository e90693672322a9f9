"""Many sessions at once, while the server is killed at random. Linux only.

Each session behaves like a host's module: it posts to the socket, and runs the client when that fails.
"""

import argparse
import contextlib
import json
import os
import random
import re
import signal
import socket
import struct
import subprocess
import sys
import tempfile
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from bench import payloads
from bench.table import Row, markdown
from pua.engine import Engine
from pua.events import Source
from pua.faults import recent_faults
from pua.runtime.address import socket_path
from pua.runtime.client import ask_server
from pua.runtime.launch import client_command
from pua.runtime.lifecycle import stop_servers

PUSH_EVERY = 20
MOST_GROWTH = 1.15


@dataclass
class Result:
    events: int
    kills: int
    retries: int
    miscounted: list[str]  # sessions whose count of steps is not the number sent
    pushes: int
    receipts: int
    lost_receipts: int
    doubled_receipts: int
    megabytes: list[float]  # the server's peak, at each kill and at the end
    faults: list[str]


def script(session, length):
    """Payloads as objects. Calls have no id, so only the request's id can keep a retry from counting twice."""
    common = {"session_id": f"session-{session}", "cwd": "/srv/shop"}
    for number, payload in enumerate(islice(map(json.loads, payloads.session(session)), length - 1), 1):
        for call in payload.get("tool_calls", []):
            del call["tool_use_id"]
        yield payload if number % PUSH_EVERY else common | {"hook_event_name": "UserPromptSubmit", "prompt": "/pua"}
    yield common | {"hook_event_name": "SessionEnd"}


class Run:
    def __init__(self, home, kill_points):
        self.home, self.address = home, socket_path(str(home))
        self.kill_points = sorted(kill_points, reverse=True)
        self.sent = self.retries = self.kills = 0
        self.megabytes = []
        self.lock = threading.Lock()

    def play(self, session, length):
        """Returns the steps sent, and the ids of the receipts that the user was promised."""
        steps, promised = 0, []
        for number, payload in enumerate(script(session, length)):
            answer = self.send(json.dumps(payload).encode(), f"{session}-{number}")
            steps += payload["hook_event_name"] in ("PostToolBatch", "Stop")
            if payload.get("prompt") == "/pua":
                promised.append(next(iter(re.findall(r"Receipt (r\w{12}) follows", answer.decode())), "unanswered"))
        return steps, promised

    def send(self, payload, request):
        with self.lock:
            self.sent += 1
            if self.kill_points and self.sent >= self.kill_points[-1] and (pid := self.weigh_server()):
                os.kill(pid, signal.SIGKILL)
                self.kills += 1
                self.kill_points.pop()
        with contextlib.suppress(OSError):
            if (answer := ask_server(self.address, payloads.HOST, payload, request, "")) is not None:
                return answer
        with self.lock:
            self.retries += 1
        environment = {"HOME": str(self.home.parent), "PUA_REQUEST_ID": request}
        command = client_command(payloads.HOST, self.home)
        return subprocess.run(command, input=payload, env=environment, capture_output=True, check=True).stdout

    def weigh_server(self):
        """Returns the id of the process behind this run's own socket, if there is one."""
        with contextlib.suppress(OSError), socket.socket(socket.AF_UNIX) as connection:
            connection.connect(self.address)
            pid, _, _ = struct.unpack("3i", connection.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, 12))
            if peak := re.search(r"VmHWM:\s*(\d+) kB", Path(f"/proc/{pid}/status").read_text(encoding="utf-8")):
                self.megabytes.append(int(peak[1]) * 1024 / 1e6)
                return pid
        return None


def stress(home, sessions, events, kills, seed):
    """The kills fall in the first half, so that the last server lives long enough to show a leak."""
    run = Run(home, random.Random(seed).sample(range(events // 2), kills))
    try:
        with ThreadPoolExecutor(sessions) as pool:
            played = list(pool.map(run.play, range(sessions), [events // sessions] * sessions))
        run.weigh_server()
    finally:
        stop_servers(home)
    engine = Engine(home)
    with contextlib.closing(engine.database):
        engine.receipts.flush()
        states = [engine.sessions.get(Source(payloads.HOST, f"session-{each}")).state for each in range(sessions)]
    lines = [json.loads(line) for line in (home / "receipts.jsonl").read_bytes().splitlines()]
    written = Counter(line["id"] for line in lines)
    pushes = Counter(line["id"] for line in lines if line["trigger"] == "push")
    promised = Counter(receipt for _, receipts in played for receipt in receipts)
    return Result(
        events=run.sent,
        kills=run.kills,
        retries=run.retries,
        miscounted=[
            f"{state.main.step} of {steps}"
            for state, (steps, _) in zip(states, played, strict=True)
            if state.main.step != steps
        ],
        pushes=promised.total(),
        receipts=len(lines),
        lost_receipts=(promised - pushes).total(),
        doubled_receipts=len(lines) - len(written) + len(pushes.keys() - promised.keys()),
        megabytes=run.megabytes,
        faults=recent_faults(home),
    )


def tabulate(result):
    *killed, last = result.megabytes
    wrong, usual = len(result.miscounted), max(killed, default=last)
    memory = f"{last:.1f} MB after half the events; at most {usual:.1f} MB in the short-lived ones"
    return [
        Row("Sessions with a step lost or counted twice", "0", " ".join([str(wrong), *result.miscounted]), not wrong),
        Row(f"Receipts lost, of {result.pushes:,} pushes", "0", str(result.lost_receipts), not result.lost_receipts),
        Row(
            f"Receipts doubled, of {result.receipts:,}", "0", str(result.doubled_receipts), not result.doubled_receipts
        ),
        Row("The last server's peak memory", f"≤ {MOST_GROWTH} times", memory, last <= MOST_GROWTH * usual),
    ]


def main():
    parser = argparse.ArgumentParser(prog="python -m bench.stress", description=__doc__)
    for name, default in {"sessions": 32, "events": 100_000, "kills": 12, "seed": 1}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    with tempfile.TemporaryDirectory(prefix="pua-stress-") as scratch:
        os.environ["DSH_HOME"] = ""  # the clients get none, and it is part of the socket's name
        result = stress(Path(scratch) / ".pua", **vars(parser.parse_args()))
    rows = tabulate(result)
    print(f"{result.events:,} events, {result.kills} kills, {result.retries:,} events retried through the client.\n")
    print(markdown(["What", "Target", "Measured", "Met"], [row.cells() for row in rows]), *result.faults, sep="\n")
    return 0 if all(row.met for row in rows) else 1


if __name__ == "__main__":
    sys.exit(main())
