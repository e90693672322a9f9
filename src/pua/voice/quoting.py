"""Making a session's own text safe to repeat: short, on one line, with no secret, markup or control character."""

import re
import unicodedata

from pua.redaction import ESCAPES, redact

READ_LIMIT = 4000  # far more than any quotation shows, even once its blanks are gone
TAG = r"<(?=[/!?|]|[A-Za-z])([^<>]*)>?"
DELIMITERS = str.maketrans({"`": "'", "“": '"', "”": '"'})


def printable(text: str) -> str:
    """One line that a terminal shows as it is."""
    words = re.sub(ESCAPES, "", text).split()
    return "".join(char for char in " ".join(words) if unicodedata.category(char)[0] != "C")


def quote(text: str, most: int, command: str = "") -> str:
    """`command` is what the text came from, and its secrets are hidden in the text too."""
    if not text:
        return ""
    line = printable(redact(text, command, READ_LIMIT))
    line = re.sub(TAG, r"‹\1›", line).translate(DELIMITERS).replace("[PUA", "(PUA")
    return line if len(line) <= most else line[: most - 1] + "…"
