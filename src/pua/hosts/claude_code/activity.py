"""Whether a prompt was typed while the agent was in the middle of a step."""

import msgspec

from pua.hosts.claude_code.payload import Payload
from pua.hosts.claude_code.prompts import INTERRUPTED
from pua.hosts.claude_code.steps import TRANSCRIPT_TAIL
from pua.hosts.tail import read_tail


class _Block(msgspec.Struct):
    type: str = ""
    text: str = ""


class _Message(msgspec.Struct):
    content: str | list[_Block]


class _Row(msgspec.Struct):
    message: _Message


def is_working(payload: Payload) -> bool | None:
    """The module knows. A command hook has the transcript's last message, and None where that does not tell."""
    if payload.hook_event_name != "UserPromptSubmit":
        return None
    if payload.pua_working is not None or not payload.transcript_path:
        return payload.pua_working
    for line in reversed(read_tail(payload.transcript_path, TRANSCRIPT_TAIL).split(b"\n")):
        try:
            content = msgspec.json.decode(line, type=_Row).message.content
        except (msgspec.DecodeError, UnicodeDecodeError):
            continue  # a bookkeeping row, or one still being written
        blocks = [_Block("text", content)] if isinstance(content, str) else content
        if any(block.text.startswith(INTERRUPTED) for block in blocks):
            return False
        return any(block.type in ("tool_use", "tool_result") for block in blocks) or None
    return None
