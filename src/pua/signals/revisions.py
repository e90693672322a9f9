"""How an edit changes the text that it replaces."""

import re

from msgspec import Struct

from pua.events import Call

LONGEST_TEXT = 4000
NUMBER = r"\d+(?:\.\d+)?(?:e-?\d+)?"


class Revision(Struct, frozen=True):
    removed: frozenset[str]  # lines
    added: frozenset[str]

    @property
    def only_numbers(self) -> bool:
        return bool(self.added) and {mask_numbers(line) for line in self.removed} == set(map(mask_numbers, self.added))


def read_revision(call: Call) -> Revision | None:
    """None unless the call replaces one short piece of text."""
    from pua.signals.tools import find_replacements

    replacements = find_replacements(call.input)
    if len(replacements) != 1 or max(map(len, replacements[0])) > LONGEST_TEXT:
        return None
    old, new = (frozenset(map(str.strip, text.splitlines())) for text in replacements[0])
    return Revision(old - new, new - old)


def mask_numbers(text: str) -> str:
    return re.sub(NUMBER, "0", text)
