"""Running the user's verify commands."""

import contextlib
import os
import shutil
import signal
import subprocess
import sys
import threading
import time
from collections import deque
from pathlib import Path

from pua.redaction import MASK
from pua.signals.failures import read_failure
from pua.signals.output import Output
from pua.signals.protection import Inspection
from pua.voice.quoting import READ_LIMIT, find_secrets, quote
from pua.voice.templates import QUOTES

CHUNK = 4096
KEPT_CHUNKS = 16
DRAIN_SECONDS = 1


def verify(commands: list[str], root: Path, seconds: int) -> Inspection:
    """They share the time, and the first that fails decides."""
    deadline = time.monotonic() + seconds
    for command in commands:
        code, output = _run(command, root, deadline - time.monotonic())
        if code != 0:
            for secret in find_secrets(command):
                output = output.replace(secret.rstrip(";&|)") or secret, MASK)
            return Inspection(
                commands=commands,
                outcome="timed_out" if code is None else "failed",
                command=command,
                failure=read_failure(Output(output), code),
                output=quote(output[-READ_LIMIT:], READ_LIMIT)[-QUOTES["output"] :],
            )
    return Inspection(commands=commands, outcome="passed")


def _run(command: str, root: Path, seconds: float) -> tuple[int | None, str]:
    """The exit code, or None after a timeout, and the end of the output."""
    bash = shutil.which("bash")
    process = subprocess.Popen(
        [bash, "-o", "pipefail", "-c", command] if bash else command,  # `pytest | tail` must be able to fail
        shell=not bash,
        cwd=root,
        env={name: value for name, value in os.environ.items() if name != "PUA_REQUEST_ID"},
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


def _drain(process: "subprocess.Popen[bytes]", chunks: deque[bytes]) -> None:
    assert process.stdout
    with process.stdout as pipe:
        while chunk := os.read(pipe.fileno(), CHUNK):
            if chunks and len(chunks[-1]) < CHUNK:
                chunks[-1] += chunk
            else:
                chunks.append(chunk)


def _kill_group(process: "subprocess.Popen[bytes]") -> None:
    with contextlib.suppress(ProcessLookupError, PermissionError):
        if sys.platform == "win32":
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()
