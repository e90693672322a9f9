"""The lines of a file that others may have written, read in bounded pieces."""

from collections.abc import Iterator
from typing import BinaryIO

PIECE_SIZE = 1 << 16
LINE_ENDS = (b"\n", b"\r")


def read_lines(file: BinaryIO, longest: int) -> Iterator[bytes]:
    """From the file's position, without their ends. Empty lines and those over `longest` bytes are left out."""
    unfinished = b""
    while piece := file.read(PIECE_SIZE):
        lines = (unfinished + piece).splitlines()
        unfinished = b"" if piece.endswith(LINE_ENDS) else lines.pop()[: longest + 1]
        yield from [line for line in lines if 0 < len(line) <= longest]
    if 0 < len(unfinished) <= longest:
        yield unfinished
