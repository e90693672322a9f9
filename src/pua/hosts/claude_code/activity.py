"""Whether a prompt was typed while the agent was in the middle of a step."""

from pua.hosts.claude_code.payload import Payload
from pua.hosts.claude_code.prompts import INTERRUPTED
from pua.hosts.claude_code.rows import decode_messages, read_last_lines


def is_working(payload: Payload) -> bool | None:
    """The module knows. A command hook has the transcript's last message, and None where that does not tell."""
    if payload.hook_event_name != "UserPromptSubmit":
        return None
    if payload.pua_working is not None or not payload.transcript_path:
        return payload.pua_working
    last = next(decode_messages(reversed(read_last_lines(payload))), None)
    blocks = last.blocks if last else []
    if any(block.text.startswith(INTERRUPTED) for block in blocks):
        return False
    return any(block.type in ("tool_use", "tool_result") for block in blocks) or None
