"""The tags by which the agent leaves a loop."""

import re
from typing import Literal

from pua.signals.markers import READ_LIMIT

# A tag counts where it opens a line, ends one, or is closed. In the middle of a sentence it is only spoken of.
EXIT = r"(?im)^[ \t*_-]*<loop-(abort|pause)\b|<loop-(abort|pause) ?/?>[ \t*_]*$|</loop-(abort|pause)>"
# Fenced, indented and quoted blocks, and inline code that is not a line of its own.
SHOWN_TEXT = (
    r"(?ms)^[ \t]*(`{3,}+|~{3,}+).*?(?:^[ \t]*\1|\Z)|^(?: {4}|\t| {0,3}>)[^\n]*|`[^`\n]*+`(?!$)|(?<!^)`[^`\n]*+`"
)


def read_exit(text: str) -> Literal["abort", "pause"] | None:
    found = {"".join(names).lower() for names in re.findall(EXIT, _own_words(text))}
    return "abort" if "abort" in found else "pause" if found else None


def makes_promise(text: str, promise: str) -> bool:
    """In `<promise>` tags, or as a line of its own."""
    text = _own_words(text)
    candidates = [*re.findall(r"<promise>([^<]*)</promise>", text), *text.splitlines()]
    return any(_bare(candidate) == _bare(promise) for candidate in candidates)


def _own_words(text: str) -> str:
    return re.sub(SHOWN_TEXT, "…", text.replace("\r\n", "\n"))[-READ_LIMIT:].replace("`", "") if text else ""


def _bare(text: str) -> list[str]:
    return text.replace("`", "").strip(" \t\n*.。").split()
