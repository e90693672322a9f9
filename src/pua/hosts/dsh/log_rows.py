"""The rows of a DSH session log, as far as replay needs them."""

import io
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from msgspec import Struct, field

from pua.hosts.transcripts import Complain, Row, read_json_lines

LOG_NAME = r"session(?:\.v(\d+))?\.jsonl(?:\.zstd)?"


class Block(Struct, rename="camel"):
    type: str
    text: str = ""
    content: "list[Block]" = []  # format 0 wraps a result in a block
    is_error: bool = False


class Origin(Struct, rename="camel"):
    kind: str = ""
    model: str = ""
    call_id: str = ""
    sender_session_id: str = ""


class Message(Struct, rename="camel"):
    content: list[Block] = []
    source: Origin = field(default_factory=Origin)
    is_error: bool = False

    @property
    def text(self) -> str:
        blocks = (inner for block in self.content for inner in block.content or [block])
        return "\n".join(block.text for block in blocks if block.type == "text")


class _Frames(io.RawIOBase):
    """Hands over each frame as it is decoded, so that a damaged one costs none of those before it."""

    def __init__(self, reader: Any) -> None:
        self._reader = reader

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        return int(self._reader.readinto1(buffer))


def read_log(path: Path, complain: Complain) -> Iterator[tuple[int, Row]]:
    """The host appends a zstd frame at every flush."""
    import zstandard

    if not path.is_file():
        return
    with path.open("rb") as file:
        if path.suffix != ".zstd":
            yield from read_json_lines(file, complain)
            return
        line, frames = 0, zstandard.ZstdDecompressor().stream_reader(file, read_across_frames=True)
        try:
            for line, row in read_json_lines(io.BufferedReader(_Frames(frames)), complain):
                yield line, row
        except zstandard.ZstdError:
            complain(line + 1, "damaged zstd data, and all that follows")


def find_logs(sessions: Path) -> list[Path]:
    """A session that was migrated keeps its older formats beside the newest."""
    named = ((re.fullmatch(LOG_NAME, path.name), path) for path in sessions.glob("*/*/session*"))
    oldest_first = sorted((int(name[1] or 0), path) for name, path in named if name)
    return list({path.parent: path for _, path in oldest_first}.values())
