"""What keeps the hooks from working at full speed, or from saving anything: each a cause and its cure."""

import errno
import os
import socket
import tempfile
import time
from pathlib import Path

from pua.home import read_user_file
from pua.limits import SERVER_WAIT_SECONDS
from pua.runtime.address import is_private, socket_path
from pua.runtime.lifecycle import pid_path, running_servers

ROOM_NEEDED = 128 * 1024  # an empty database with its index and a few transactions
SETTLING_SECONDS = 3  # a server may be just starting or leaving
NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def find_home_problem(home: Path) -> str | None:
    """It writes for real, since permissions say nothing of a full disk."""
    folder = next(place for place in (home, *home.parents) if os.path.lexists(place))
    try:
        with tempfile.TemporaryFile(dir=folder) as probe:
            probe.write(os.urandom(ROOM_NEEDED))
    except OSError as error:
        if error.errno in NO_ROOM:
            return f"the disk of {home} is full ({error.strerror}); free some space, or set PUA_HOME"
        return f"{home} is not a directory that you can write to ({error.strerror}); fix that, or set PUA_HOME"
    return None


def find_server_problems(home: Path) -> list[str]:
    if not (address := socket_path(str(home))):
        return []
    folder = Path(address).parent
    if os.path.lexists(folder) and not is_private(str(folder)):
        return [f"{folder} is not a directory of yours with mode 0700, so hooks are slow; fix that, or remove it"]
    deadline = time.monotonic() + SETTLING_SECONDS
    while (silent := [each for each in running_servers(home) if not _answers(each)]) and time.monotonic() < deadline:
        time.sleep(0.05)
    pids = (read_user_file(pid_path(home, each)) or "PID" for each in silent)
    return [f"the server does not answer, so hooks are slow; end it with `kill -9 {pid}`" for pid in pids]


def _answers(address: str) -> bool:
    with socket.socket(socket.AF_UNIX) as connection:
        connection.settimeout(SERVER_WAIT_SECONDS)
        try:
            connection.connect(address)
            connection.sendall(b"HEAD / HTTP/1.0\r\n\r\n")
            return bool(connection.recv(1))
        except OSError:
            return False
