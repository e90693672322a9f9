"""JSON that any parser takes, and that a terminal shows as it is."""

import json
import re

import msgspec

# JavaScript hosts cut text in the middle of an emoji, and write the half as an escape that strict parsers refuse.
ESCAPES = r"(?i)(\\\\|\\ud[89ab]..\\ud[c-f]..)|\\ud[89a-f].."


def mend_escapes(text: str) -> str:
    if "\\ud" in text or "\\uD" in text:
        return re.sub(ESCAPES, lambda escape: escape[1] or "\ufffd", text)
    return text


def format_json(value: object, indent: int = -1) -> str:
    """On one line unless given an indent. C1 and bidirectional controls, which encoders leave raw, are escaped."""
    text = msgspec.json.format(msgspec.json.encode(value), indent=indent).decode()
    return re.sub(r"[^\n -~]+", _escape_unseen, text)


def _escape_unseen(run: re.Match[str]) -> str:
    return run[0] if run[0].isprintable() else json.dumps(run[0])[1:-1]
