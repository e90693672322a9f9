"""Faults: the ones a user can fix, and the log of those that a hook had to swallow."""

import contextlib
import time
from pathlib import Path

from pua.home import open_private

LOG_NAME = "faults.log"
LOG_LIMIT = 128 * 1024
LONGEST_CAUSE = 400
# Their messages come from the system or from us. Any other might quote the session.
TELLING_MODULES = ("sqlite3", "pua.")


class UserError(Exception):
    """Bad input. The message names the cause and is shown without a traceback."""

    def __str__(self) -> str:
        """It may quote the input, which a terminal must not obey."""
        return "".join(each if each.isprintable() or each == "\n" else " " for each in super().__str__())


def log_fault(home: Path, where: str, error: BaseException) -> None:
    """Never raises: this is what a hook does when all else has failed."""
    log = home / LOG_NAME
    with contextlib.suppress(OSError):
        if log.exists() and log.stat().st_size > LOG_LIMIT:
            log.replace(log.with_suffix(".log.1"))
        with open(log, "a", encoding="utf-8", errors="replace", opener=open_private) as file:
            file.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')} {where}: {describe_fault(error)}\n")


def describe_fault(error: BaseException) -> str:
    kind = type(error)
    if isinstance(error, OSError):
        return f"{kind.__name__}: {error.strerror or 'no detail'}"
    if isinstance(error, ImportError):  # it names only modules, and redaction may be one of those that are missing
        return f"{kind.__name__}: {' '.join(str(error).split())[:LONGEST_CAUSE]}"
    if kind.__module__.startswith(TELLING_MODULES):
        with contextlib.suppress(ImportError, OSError):
            from pua.redaction import redact

            return f"{kind.__name__}: {' '.join(redact(str(error), most=LONGEST_CAUSE).split())}"
    place, trace = "", error.__traceback__
    while trace:
        place = f" at {Path(trace.tb_frame.f_code.co_filename).name}:{trace.tb_lineno}"
        trace = trace.tb_next
    return kind.__name__ + place


def recent_faults(home: Path, most: int = 10) -> list[str]:
    log = home / LOG_NAME
    return log.read_text(encoding="utf-8", errors="replace").splitlines()[-most:] if log.is_file() else []
