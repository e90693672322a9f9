"""Making a session's own text safe to repeat: short, on one line, with no secret, markup or control character."""

import re
import unicodedata
from collections.abc import Iterable

from pua.redaction import MASK, redact

# Far more than any quotation shows, so that a secret is never cut in two before it is redacted.
READ_LIMIT = 4000
ESCAPES = r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\))"
TAG = r"<(?=[/!?|]|[A-Za-z])([^<>]*)>?"
DELIMITERS = str.maketrans({"`": "'", "“": '"', "”": '"'})


def printable(text: str) -> str:
    """One line that a terminal shows as it is."""
    words = re.sub(ESCAPES, "", text).split()
    return "".join(char for char in " ".join(words) if unicodedata.category(char)[0] != "C")


def quote(text: str, most: int, secrets: Iterable[str] = ()) -> str:
    if not text:
        return ""
    redacted = redact(text[:READ_LIMIT])
    if (line := printable(redacted)) != redacted:  # an escape may have split a secret
        line = redact(line)
    for secret in secrets:
        line = line.replace(secret, MASK)
    line = re.sub(TAG, r"‹\1›", line).translate(DELIMITERS).replace("[PUA", "(PUA")
    return line if len(line) <= most else line[: most - 1] + "…"
