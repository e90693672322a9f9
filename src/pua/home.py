"""Where pua keeps its files, and how it writes them: for their owner only."""

import contextlib
import errno
import os
from pathlib import Path

USER_FILE_LIMIT = 1024 * 1024  # for those that are read at every event


def find_home() -> Path:
    return Path(os.environ.get("PUA_HOME") or "~/.pua").expanduser().absolute()


def find_dsh_home() -> Path:
    return Path(os.environ.get("DSH_HOME") or "~/.dsh").expanduser().absolute()


def open_private(path: str | Path, flags: int) -> int:
    """An `opener` for `open` that creates the file with mode 0600, and its directory with 0700."""
    Path(path).parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    return os.open(path, flags, 0o600)


def write_private(path: Path, text: str) -> None:
    """Replace the file in one step, so that a reader never sees half of it. A symlink keeps pointing at it."""
    target = path.resolve()
    draft = target.with_name(f".{target.name}.{os.urandom(6).hex()}")
    try:
        with open(draft, "w", encoding="utf-8", errors="surrogateescape", newline="", opener=open_private) as file:
            file.write(text)  # as it is: on Windows a user's CRLF would gain a second CR
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None  # not the draft, and not nameless
    finally:
        with contextlib.suppress(OSError):  # it is gone, or was never made
            draft.unlink()


def read_user_file(path: Path, limit: int = 0) -> str:
    """The text of a file that the user may have written, or nothing if there is none."""
    try:
        if limit and path.stat().st_size > limit:
            raise OSError(errno.EFBIG, f"Over the limit of {limit >> 20} MiB", str(path))
        return path.read_text(encoding="utf-8-sig")
    except (FileNotFoundError, NotADirectoryError):
        return ""
