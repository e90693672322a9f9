"""Starting and stopping servers.

A server holds the lock on `run/FINGERPRINT.lock` for as long as it lives. The file has a line, the socket's path,
for each start since the last clean exit, so its length is the number of crashes in a row. `FINGERPRINT.pid` only tells
the user which process to end.
"""

import contextlib
import os
import socket
import sys
import time
from pathlib import Path
from typing import TextIO

from pua.faults import UserError, log_fault
from pua.home import make_folder, open_private, write_private
from pua.runtime.address import is_private

if sys.platform != "win32":
    import fcntl

RUN_NAME = "run"
LONGEST_BACK_OFF_SECONDS = 300
START_WAIT_SECONDS = 3
STOP_WAIT_SECONDS = 5
KEPT_VARIABLES = ("HOME", "LANG", "LC_ALL", "LC_MESSAGES", "TZ", "DSH_HOME", "LD_LIBRARY_PATH")
ONE_HEAP = {"MALLOC_ARENA_MAX": "1"}  # or glibc keeps a heap for each thread that was ever busy


def lock_path(home: Path, address: str) -> Path:
    return home / RUN_NAME / f"{Path(address).stem}.lock"


def pid_path(home: Path, address: str) -> Path:
    return lock_path(home, address).with_suffix(".pid")


def start_server(home: str, address: str) -> None:
    """Does nothing if one is running, or crashed a moment ago. It does not wait for the server to listen."""
    try:
        make_folder(Path(home))
        path = lock_path(Path(home), address)
        path.parent.mkdir(mode=0o700, exist_ok=True)  # the socket's folder is ours, even in another user's home
        with open(path, "a+", encoding="utf-8", errors="surrogateescape", opener=open_private) as lock:
            if _try_lock(lock) and _may_start(lock):
                # Counted before it is tried, so that a start that cannot work is backed off too.
                print(address, file=lock, flush=True)
                _spawn(home, address, lock)
    except (OSError, UserError) as error:
        log_fault(Path(home), "starting the server", error)


def await_server(home: str, address: str) -> None:
    """Waits for a server to listen, but only if it was started a moment ago."""
    with contextlib.suppress(OSError):
        started = lock_path(Path(home), address).stat().st_mtime
        while abs(time.time() - started) < START_WAIT_SECONDS and running_servers(Path(home)):
            with socket.socket(socket.AF_UNIX) as connection:
                connection.setblocking(False)
                if connection.connect_ex(address) == 0:
                    return
            time.sleep(0.02)


def _may_start(lock: TextIO) -> bool:
    lock.seek(0)
    crashes = len(lock.readlines())
    waited = time.time() - os.fstat(lock.fileno()).st_mtime
    if not 0 <= waited < 2 * LONGEST_BACK_OFF_SECONDS:
        lock.truncate(0)
        return True
    return crashes < 2 or waited >= min(4 << (crashes - 2), LONGEST_BACK_OFF_SECONDS)


def _spawn(home: str, address: str, lock: TextIO) -> None:
    import subprocess

    from pua.runtime.launch import server_command

    directory = Path(address).parent
    directory.mkdir(mode=0o700, exist_ok=True)
    if not is_private(str(directory)):
        raise UserError(f"{directory} must be a directory of yours with mode 0700; hooks are slower until it is")
    server = subprocess.Popen(
        server_command(home, address),
        stdin=lock,  # the lock passes to the server with no moment in between
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        cwd="/",
        env={name: os.environ[name] for name in KEPT_VARIABLES if name in os.environ} | ONE_HEAP,
        start_new_session=True,
    )
    write_private(pid_path(Path(home), address), str(server.pid))


def running_servers(home: Path) -> list[str]:
    """The socket of each server of this home, whichever copy of pua started it."""
    addresses = []
    for path in (home / RUN_NAME).glob("*.lock"):
        with path.open(encoding="utf-8", errors="surrogateescape") as lock:
            if not _try_lock(lock):
                addresses += lock.read().splitlines()[-1:] or [""]
    return addresses


def stop_servers(home: Path) -> bool:
    """A server exits when its socket is gone, so no process id has to be trusted. False if one is still there."""
    deadline = time.monotonic() + STOP_WAIT_SECONDS
    while (addresses := running_servers(home)) and time.monotonic() < deadline:
        for address in addresses:
            with contextlib.suppress(FileNotFoundError):
                if Path(address).is_socket():
                    Path(address).unlink()
        time.sleep(0.02)
    return not addresses


def _try_lock(lock: TextIO) -> bool:
    try:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True
