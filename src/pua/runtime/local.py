"""Handling an event in the hook's own process, when no server does."""

import faulthandler
import gc
import os
from pathlib import Path

from pua.faults import log_fault

DEADLINE_SECONDS = 5


def handle_here(home: str, host: str, payload: bytes, request_id: str, mode: str) -> bytes:
    gc.disable()  # the process is about to end, and collecting during imports is a large part of its time
    with Path(os.devnull).open("w") as nowhere:
        # Unlike a signal or a thread, this ends the process on every system and inside C code. Exit 1 blocks nothing.
        faulthandler.dump_traceback_later(DEADLINE_SECONDS, exit=True, file=nowhere)
        try:
            return _handle(Path(home), host, payload, request_id, mode)
        except Exception as error:  # such as a library that was removed
            log_fault(Path(home), f"{host} hook", error)
            return b""
        finally:
            faulthandler.cancel_dump_traceback_later()


def _handle(home: Path, host: str, payload: bytes, request_id: str, mode: str) -> bytes:
    from pua.engine import Engine
    from pua.runtime.dispatch import dispatch

    engine = Engine(home)
    try:
        return dispatch(engine, host, payload, request_id, mode)
    finally:
        engine.database.close()
