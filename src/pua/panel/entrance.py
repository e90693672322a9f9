"""Letting in the browser that pua opens. Its address shows in the process list, so it cannot hold the token.

A private file that redirects would not do: a browser in a snap, in a flatpak or outside WSL cannot read it.
"""

import contextlib
import os
import secrets
import sys
import time
from pathlib import Path

SECONDS = 60
SOCKET_TABLES = (Path("/proc/net/tcp"), Path("/proc/net/tcp6"))


class Entrance:
    """A code that works once and soon, and not for another user who reads it and is quicker than the browser."""

    def __init__(self) -> None:
        self.code = secrets.token_urlsafe(24)
        self._closes = time.monotonic() + SECONDS

    def admit(self, code: str, client_port: int, port: int) -> bool:
        is_right = time.monotonic() < self._closes and secrets.compare_digest(code.encode(), self.code.encode())
        if not is_right or _is_another_users(client_port, port):
            return False
        self._closes = 0
        return True


def _is_another_users(client_port: int, port: int) -> bool:
    """Only Linux tells. On macOS and Windows the system opens the address, and no other user sees a command."""
    owners, ends = set(), [f"{client_port:04X}", f"{port:04X}"]
    for table in SOCKET_TABLES:
        with contextlib.suppress(OSError):
            rows = map(str.split, table.read_text(encoding="ascii").splitlines()[1:])
            owners |= {int(row[7]) for row in rows if [row[1][-4:], row[2][-4:]] == ends}
    return sys.platform == "linux" and not owners <= {0, os.getuid()}  # WSL's relay runs as root
