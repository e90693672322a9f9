"""The user's own runner table."""

from pathlib import Path

from pua.faults import UserError, log_fault
from pua.home import USER_FILE_LIMIT, read_user_file
from pua.signals.runners import RunnerTable, load_runners

RUNNERS_NAME = "runners.toml"


def find_runners(home: Path) -> RunnerTable:
    """A broken table of the user's costs them their own checks, not the supervisor."""
    try:
        return load_runners(read_user_runners(home))
    except UserError as error:
        log_fault(home, "runners", error)
        return load_runners()


def read_user_runners(home: Path) -> str:
    """The text of the user's runner table, known to be valid."""
    path = home / RUNNERS_NAME
    try:
        text = read_user_file(path, USER_FILE_LIMIT)
        if text:  # `status` would read the packaged table for nothing
            load_runners(text)
    except (ValueError, OSError, OverflowError, RecursionError) as error:
        raise UserError(f"{path}: {error}") from None
    return text
