"""Take secrets out of a text and leave the rest readable. In doubt a value is hidden, and the time is linear."""

import re
from collections.abc import Iterable

MASK = "[redacted]"
ESCAPES = r"\x1b(?:\[[0-?]*+[ -/]*+[@-~]|\][^\x07\x1b]*+(?:\x07|\x1b\\)|\(B)"
# How far past a cut the text is read. What makes a value a secret, such as the @ after it, may lie there.
MARGIN = 2000
LONGEST_COMMAND = 100_000


def redact(text: str, command: str = "", most: int | None = None) -> str:
    """The one way for a session's text into a message or a file.

    `command` is what the text came from: it shows a secret by a name or flag, which an error that repeats the value
    may lack. Give `most` rather than cutting the text first, since half a secret may not look like one.
    """
    if not text:
        return ""
    from pua.redaction.echoes import find_echoes

    is_cut = most is not None and len(text) > most + 2 * MARGIN
    text = _as_shown(text if most is None else text[: most + 2 * MARGIN])
    spans = _find_spans(text)
    secrets = [text[start:end] for start, end in spans] + find_secrets(command)
    limit = max(0, len(text) - MARGIN) if is_cut else len(text)
    parts, done = [], 0
    for start, end in _merge([*spans, *find_echoes(text, secrets)]):
        if start < limit:
            parts += [text[done:start], MASK]
            done = end
    return "".join([*parts, text[done:limit], "…" * is_cut])[:most]


def names_credential(text: str) -> bool:
    """For a path, in which something that merely looks random is usually a revision's id."""
    from pua.redaction.names import find_named
    from pua.redaction.places import find_placed

    return any(True for _ in (*find_named(text), *find_placed(text)))


def find_secrets(command: str) -> list[str]:
    command = _as_shown(command[:LONGEST_COMMAND])
    return [command[start:end] for start, end in _find_spans(command)]


def _as_shown(text: str) -> str:
    """Without the colours and invisible characters that could split a secret or its name."""
    if text.isprintable():
        return text
    text = re.sub(ESCAPES, "", text).replace("\r\n", "\n")
    return "".join(char for char in text if char.isprintable() or char.isspace())


def _find_spans(text: str) -> list[tuple[int, int]]:
    # Imported on demand: many commands import this package and redact nothing.
    from pua.redaction.names import find_named
    from pua.redaction.places import find_placed
    from pua.redaction.randomness import find_random, find_wrapped

    spans = _merge([*find_named(text), *find_placed(text), *find_random(text)])
    return _merge([*spans, *find_wrapped(text, spans)])


def _merge(spans: Iterable[tuple[int, int]]) -> list[tuple[int, int]]:
    merged: list[tuple[int, int]] = []
    for start, end in sorted(spans):
        if merged and start <= merged[-1][1]:
            merged[-1] = merged[-1][0], max(end, merged[-1][1])
        elif start < end:
            merged.append((start, end))
    return merged
