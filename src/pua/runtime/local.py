"""Handling an event in the hook's own process, when no server does."""

import gc
import os
import signal
import sys
import threading
from pathlib import Path

from pua.faults import UserError, log_fault

DEADLINE_SECONDS = 5
_LAST_WORDS = threading.Lock()  # the thread and the signal may both come


class Deadline:
    """Ends a hook that takes too long: by a thread during a library call, and by a signal during a regex match."""

    def __init__(self, home: Path, host: str, payload: bytes, mode: str) -> None:
        self._timer = threading.Timer(DEADLINE_SECONDS, _give_up, [home, host, payload, mode])
        self._timer.start()
        if sys.platform != "win32":
            signal.signal(signal.SIGALRM, lambda *_: _give_up(home, host, payload, mode))
            signal.setitimer(signal.ITIMER_REAL, DEADLINE_SECONDS + 0.1)

    def cancel(self) -> None:
        self._timer.cancel()
        if sys.platform != "win32":
            signal.setitimer(signal.ITIMER_REAL, 0)


def handle_here(home: str, host: str, payload: bytes, request_id: str, mode: str) -> bytes:
    deadline = Deadline(Path(home), host, payload, mode)
    # msgspec loads this if it can, which takes a tenth of the hook's time and adds nothing on our Python versions.
    sys.modules.setdefault("typing_extensions", None)  # type: ignore[arg-type]
    gc.disable()  # the process is about to end, and collecting during imports only costs time
    try:
        return _handle(Path(home), host, payload, request_id, mode, deadline)
    except Exception as error:  # such as a library that was removed
        return _report(Path(home), host, payload, mode, error)
    finally:
        deadline.cancel()
        gc.enable()


def _handle(home: Path, host: str, payload: bytes, request_id: str, mode: str, deadline: Deadline) -> bytes:
    from pua.engine import Engine
    from pua.runtime.dispatch import dispatch

    engine = Engine(home, lambda: _take_time(deadline))
    try:
        return dispatch(engine, host, payload, request_id, mode)
    finally:
        engine.database.close()


def _take_time(deadline: Deadline) -> None:
    """Lifts the deadline for slow work in the project. If the host then cancels the hook, a verify command ends too."""
    deadline.cancel()
    signal.signal(signal.SIGTERM, signal.default_int_handler)


def _report(home: Path, host: str, payload: bytes, mode: str, error: Exception) -> bytes:
    log_fault(home, f"{host} hook", error)
    from pua.runtime.outage import answer_without_engine

    return answer_without_engine(home, host, payload, mode, error)


def _give_up(home: Path, host: str, payload: bytes, mode: str) -> None:
    try:
        if _LAST_WORDS.acquire(timeout=1):
            os.write(1, _report(home, host, payload, mode, UserError(f"gave up after {DEADLINE_SECONDS} s")))
    finally:
        os._exit(0)
