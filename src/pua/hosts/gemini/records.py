"""The records of a transcript. It is a log of changes: a message is written again whenever it changes."""

import json
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec

from pua.events import Call, Step
from pua.hosts.gemini.calls import DELIVER, make_call, text_of
from pua.hosts.tail import read_tail

# The host puts these words in the model's mouth after a summary. Nothing else marks a compaction.
AFTER_SUMMARY = "Got it. Thanks for the additional context!"
TAILS = (2**15, 2**19, 2**23)  # an edit's record holds its file three times
OVER = ("success", "error", "cancelled")


class _Answer(msgspec.Struct):
    response: dict[str, Any] = {}


class _Part(msgspec.Struct, rename="camel"):
    function_response: _Answer | None = None


class ToolCall(msgspec.Struct, rename="camel"):
    id: str
    name: str
    args: Any = None
    status: str = ""
    result: list[_Part] | None = None
    agent_id: str | None = None

    @property
    def is_over(self) -> bool:
        return self.status in OVER

    def read(self) -> Call:
        answer = next((part.function_response.response for part in self.result or [] if part.function_response), None)
        result = None if answer is None else text_of(answer.get("error") or answer.get("output"))
        call = make_call(self.name, self.args, self.id, result, self.status == "error")
        return msgspec.structs.replace(call, denied=True, exit=None) if self.status == "cancelled" else call


class Message(msgspec.Struct, rename="camel"):
    id: str
    type: str
    timestamp: str = ""
    content: Any = None
    model: str | None = None  # only in what the model really wrote, and not in the host's copies of it
    tool_calls: list[ToolCall] = []

    @property
    def text(self) -> str:
        return text_of(self.content)

    @property
    def is_step(self) -> bool:
        return self.type == "gemini" and bool(self.model)

    @property
    def is_compaction(self) -> bool:
        return self.type == "gemini" and not self.model and self.text == AFTER_SUMMARY

    @property
    def work(self) -> list[ToolCall]:
        return [call for call in self.tool_calls if call.name != DELIVER]

    def as_step(self) -> Step:
        return Step([call.read() for call in self.work], self.text)


def find_root() -> Path:
    return Path(os.environ.get("GEMINI_CLI_HOME") or "~").expanduser().absolute() / ".gemini"


def read_delivery(arguments: Any) -> str:
    """What a sub-agent hands back."""
    result = next(iter(arguments.values()), "") if isinstance(arguments, dict) else ""
    return "\n".join(map(str, result.values())) if isinstance(result, dict) else str(result)


def read_backwards(path: str | Path, tails: tuple[int, ...] = TAILS) -> Iterator[Message]:
    """The latest messages as they now stand, newest first. More of the file is read only when more is asked for."""
    seen = set()
    for size in tails:
        for line in reversed(read_tail(path, size).split(b"\n")):
            if line.startswith(b'{"id"') and (message := _decode(line)) and message.id not in seen:
                seen.add(message.id)
                yield message


def _decode(line: bytes) -> Message | None:
    try:
        return msgspec.convert(json.loads(line), Message)  # only `json` takes half of a surrogate pair
    except (ValueError, RecursionError):
        return None  # still being written
