"""The rows of Claude Code's transcripts, for replay and for the live hooks that look at a transcript's end."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import msgspec

from pua.hosts.claude_code.payload import Payload
from pua.hosts.tail import read_tail
from pua.safe_json import mend_escapes

TAIL_BYTES = 256 * 1024
ENTRYPOINT = b'"entrypoint":"'


class Block(msgspec.Struct):
    type: str
    text: str = ""
    id: str = ""
    name: str = ""
    input: Any = None  # whatever the model wrote, which need not be an object
    tool_use_id: str = ""
    content: "str | list[Block] | None" = None
    is_error: bool | None = None


class Message(msgspec.Struct):
    content: str | list[Block]
    id: str = ""
    model: str | None = None
    stop_reason: str | None = None

    @property
    def blocks(self) -> list[Block]:
        return [Block("text", self.content)] if isinstance(self.content, str) else self.content


class MessageRow(msgspec.Struct, rename="camel"):
    type: str
    message: Message
    is_meta: bool | None = None
    is_compact_summary: bool | None = None
    is_sidechain: bool | None = None
    agent_id: str | None = None
    cwd: str = ""


def text_of_blocks(content: str | list[Block] | None) -> str:
    return content if isinstance(content, str) else "\n".join(block.text for block in content or [] if block.text)


def read_last_lines(payload: Payload) -> list[bytes]:
    """Of the transcript of the agent that the payload is about."""
    if not payload.transcript_path:
        return []
    path = Path(payload.transcript_path)
    if payload.agent_id:
        path = path.parent / path.stem / "subagents" / f"agent-{payload.agent_id}.jsonl"
    return read_tail(path, TAIL_BYTES).split(b"\n")


def decode_messages(lines: Iterable[bytes], holding: bytes = b"") -> Iterator[Message]:
    for line in lines:
        if holding in line:
            try:
                yield msgspec.json.decode(mend_escapes(line.decode(errors="replace")), type=MessageRow).message
            except msgspec.DecodeError:
                continue  # a bookkeeping row, or one still being written


def is_attended(transcript_path: str | None) -> bool:
    """Whether a person is watching: each row names how the host was run, and `cli` is the terminal UI.

    The field is found in the bytes, since the last row may be longer than the part that is read.
    """
    _, found, rest = (read_tail(transcript_path, TAIL_BYTES) if transcript_path else b"").rpartition(ENTRYPOINT)
    return bool(found) and rest.startswith(b'cli"')
