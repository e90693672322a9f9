"""Finding a known secret again, also where it was cut short, wrapped, escaped or percent-encoded."""

import re
from collections.abc import Iterable, Iterator

from pua.redaction.randomness import Span

SHORTEST = 4
WINDOW = 8  # any this many characters of a secret give it away
# Escapes and wrapping change what is between the letters and digits, so only those are compared.
_KEPT = r"%[0-9A-F]{2}|([^\W_])"


def find_echoes(text: str, secrets: Iterable[str]) -> Iterator[Span]:
    windows: set[str] = set()
    short: set[str] = set()
    for secret in secrets:
        letters = "".join(re.findall(_KEPT, secret))
        windows.update(letters[start : start + WINDOW] for start in range(len(letters) - WINDOW + 1))
        if len(letters) < WINDOW and len(secret) >= SHORTEST:
            short.add(letters)
    if not (windows or short):
        return
    places = [found.start() for found in re.finditer(_KEPT, text) if found[1]]
    letters = "".join(text[place] for place in places)
    sizes = {len(each) for each in short if each}
    for index, start in enumerate(places):
        if letters[index : index + WINDOW] in windows:
            yield start, places[index + WINDOW - 1] + 1
        for size in () if text[start - 1 : start].isalnum() else sizes:  # a short one only as a word of its own
            if index + size <= len(places) and letters[index : index + size] in short:
                end = places[index + size - 1] + 1
                if not text[end : end + 1].isalnum():
                    yield start, end
