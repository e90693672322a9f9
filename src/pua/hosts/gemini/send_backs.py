"""A hook's reason for sending a stop back returns as a prompt, and only the host's files tell it from the user's."""

import re
from pathlib import Path

from pua.hosts.gemini.records import TAILS, read_backwards
from pua.hosts.tail import read_tail

BLOCKED = "Agent execution blocked"  # the terminal's warning
RESUMED = b'{"$set":{"sessionId"'
OUR_REASON = "\n[PUA"  # the reasons of several hooks are joined


def is_send_back(prompt: str, transcript: str) -> bool:
    """In doubt it is the user's word."""
    was_blocked = OUR_REASON in prompt
    for message in read_backwards(transcript, TAILS[:2]):
        if message.type in ("user", "gemini"):
            follows_stop = was_blocked and message.is_step and not message.tool_calls
            return follows_stop and not _has_user_acted(Path(transcript), message.id, message.timestamp)
        was_blocked |= message.type == "warning" and message.text.startswith(BLOCKED)
    return False


def _has_user_acted(transcript: Path, step: str, time: str) -> bool:
    """The terminal logs all that is typed before any hook runs, and a headless prompt comes with a resume."""
    typed = re.findall(rb'"timestamp": "([^"]+)"', read_tail(transcript.parent.parent / "logs.json", TAILS[0]))
    since = read_tail(transcript, TAILS[1]).rpartition(f'{{"id":"{step}"'.encode())[2]
    return RESUMED in since or any(each >= time.encode() for each in typed)
