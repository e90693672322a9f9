"""The end of a file that a host wrote."""

import os
from pathlib import Path


def read_tail(path: str | Path, size: int) -> bytes:
    """At most the last `size` bytes, from the start of a line where there is one. A missing file is empty."""
    if not Path(path).is_file():  # opening a pipe would hang the hook
        return b""
    with Path(path).open("rb") as file:
        start = file.seek(max(0, file.seek(0, os.SEEK_END) - size))
        tail = file.read(size)
    return (tail.partition(b"\n")[2] or tail) if start else tail
