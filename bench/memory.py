"""The resident server's peak size after many sessions."""

import itertools
import re
import socket
import struct
import uuid
from pathlib import Path

from bench import payloads
from bench.table import Row
from pua.runtime.client import ask_server

SESSIONS, EVENTS = 100, 100
LIMIT = 50


def peak_megabytes(address):
    with socket.socket(socket.AF_UNIX) as connection:
        connection.connect(address)
        pid, _, _ = struct.unpack("3i", connection.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, 12))
    status = Path(f"/proc/{pid}/status").read_text(encoding="utf-8")
    return int(re.search(r"VmHWM:\s*(\d+) kB", status)[1]) * 1024 / 1e6


def measure(scratch):
    in_turn = itertools.chain.from_iterable(zip(*map(payloads.session, range(SESSIONS)), strict=True))
    with payloads.resident_server(scratch) as address:
        events = itertools.islice(in_turn, SESSIONS * EVENTS)
        messages = sum(bool(ask_server(address, payloads.HOST, event, uuid.uuid4().hex, "")) for event in events)
        peak = peak_megabytes(address)
    measured = f"{peak:.1f} MB ({SESSIONS * EVENTS:,} events, {messages} messages)"
    return [Row(f"Resident memory with {SESSIONS} sessions", f"≤ {LIMIT} MB", measured, peak <= LIMIT)]
