"""Where pua keeps its files, and how it writes them: for their owner only."""

import contextlib
import errno
import os
import sys
from pathlib import Path

USER_FILE_LIMIT = 1024 * 1024  # for those that are read at every event


def find_home() -> Path:
    return Path(os.environ.get("PUA_HOME") or "~/.pua").expanduser().absolute()


def find_dsh_home() -> Path:
    return Path(os.environ.get("DSH_HOME") or "~/.dsh").expanduser().absolute()


def make_folder(path: Path, mode: int = 0o700) -> None:
    """Missing parents get the usual mode."""
    if not path.is_dir():
        if not os.path.lexists(path.parent):
            make_folder(path.parent, 0o777)
        path.mkdir(mode, exist_ok=True)
        if _is_root():
            _copy_owner(path.parent, path)


def open_private(path: str | Path, flags: int) -> int:
    """An `opener` for `open` that creates the file with mode 0600, and its directory with 0700.

    What root creates belongs to the owner of the folder, who could not read it otherwise.
    """
    make_folder(Path(path).parent)
    is_given_away = _is_root() and not os.path.lexists(path)
    file = os.open(path, flags, 0o600)
    if is_given_away:
        _copy_owner(Path(path).parent, file)
    return file


def _is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def _copy_owner(model: Path, to: Path | int) -> None:
    if sys.platform != "win32":
        with contextlib.suppress(OSError):  # there is no model, or we may not
            status = model.stat()
            os.chown(to, status.st_uid, status.st_gid, follow_symlinks=isinstance(to, int))


def write_private(path: Path, text: str) -> None:
    """Replace the file in one step, so that a reader never sees half of it. Its owner and symlinks stay."""
    target = path.resolve()
    draft = target.with_name(f".{target.name}.{os.urandom(6).hex()}")
    try:
        with open(draft, "w", encoding="utf-8", errors="surrogateescape", newline="", opener=open_private) as file:
            file.write(text)  # as it is: on Windows a user's CRLF would gain a second CR
            _copy_owner(target, file.fileno())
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
