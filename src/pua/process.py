"""Running a check with a deadline and capped output, leaving no process behind."""

import contextlib
import os
import shutil
import signal
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Mapping
from pathlib import Path

CHUNK = 4096
KEPT_CHUNKS = 16
DRAIN_SECONDS = 1
WSL_LAUNCHER_FOLDERS = ("system32", "windowsapps")


def run_bounded(
    command: str | list[str], root: Path | None, seconds: float, environment: Mapping[str, str] = os.environ
) -> tuple[int | None, str]:
    """The exit code, or None after a timeout, and the end of the output."""
    bash = _find_bash() if isinstance(command, str) else None
    process = subprocess.Popen(
        [bash, "-o", "pipefail", "-c", str(command)] if bash else command,  # `pytest | tail` must be able to fail
        shell=isinstance(command, str) and not bash,
        cwd=root,
        env={name: value for name, value in environment.items() if name != "PUA_REQUEST_ID"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        start_new_session=True,
    )
    chunks: deque[bytes] = deque(maxlen=KEPT_CHUNKS)
    reader = threading.Thread(target=_drain, args=(process, chunks), daemon=True)
    reader.start()
    try:
        code = process.wait(seconds)
    except subprocess.TimeoutExpired:
        code = None
    finally:
        _kill_group(process)
    reader.join(DRAIN_SECONDS)  # a process that left the group may hold the pipe for good
    return code, b"".join(chunks.copy()).decode(errors="replace")


def _find_bash() -> str | None:
    """Windows has a `bash` of its own, which would run the check in WSL, on another system's tools."""
    bash = shutil.which("bash")
    return None if bash is None or Path(bash).parent.name.lower() in WSL_LAUNCHER_FOLDERS else bash


def _drain(process: "subprocess.Popen[bytes]", chunks: deque[bytes]) -> None:
    assert process.stdout
    with process.stdout as pipe:
        while chunk := os.read(pipe.fileno(), CHUNK):
            if chunks and len(chunks[-1]) < CHUNK:
                chunks[-1] += chunk
            else:
                chunks.append(chunk)


def _kill_group(process: "subprocess.Popen[bytes]") -> None:
    if sys.platform != "win32":
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    elif process.poll() is None:  # there are no groups, and a tree is found only from its living root
        with contextlib.suppress(OSError):
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
        process.kill()
    process.wait()
