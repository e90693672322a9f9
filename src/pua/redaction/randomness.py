"""Finding what looks random.

A token's surprise is the bits that it takes to spell as words and numbers, less the bits that it takes as random
characters. Names and paths come out below zero, and keys above it, whoever issued them.
"""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

Span = tuple[int, int]

# A row for each two letters, with the cost of each next letter in half bits from ZERO. `bench.trigrams` writes it.
TABLE = Path(__file__).with_name("trigrams.txt")
LETTERS = " abcdefghijklmnopqrstuvwxyz"
ZERO = ord("a")

PIECE = r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[0-9]+"
SHORTEST = 8  # so a short commit id stays
RANDOM = 9  # bits of surprise from which a stretch is hidden
WORDLIKE = -5  # and below which a token is surely a word
LONGEST_NUMBER = 11
LONGEST_SAMPLE = 200
LONGEST_COMPOUND = 12
_JOINERS = "-_./+"  # keys have them too
_SYMBOLS = frozenset("!#$%&*+?@^~")
_DATE = r"20[0-3]\d[01]\d[0-3]\d(?:T?\d{4,6}Z?)?"
_UUID = r"[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}|(?:[0-9a-fA-F]{2,4}:){7,64}+[0-9a-fA-F]++"
# A key that is meant to be typed comes in groups of one length.
_GROUPS = r"(?a)\b(?:[^\W_]{4}(?:[ -][^\W_]{4}\b){3,}+|[^\W_]{5}(?:[ -][^\W_]{5}\b){3,}+)"
_CHUNK = rf"[!-~]{{{SHORTEST},}}+"


def find_random(text: str) -> Iterator[Span]:
    for groups in re.finditer(_GROUPS, text):
        if surprise(re.sub("[ -]", "", groups[0])) >= RANDOM and sum(map(surprise, re.split("[ -]", groups[0]))) > -8:
            yield groups.span()
    for chunk in re.finditer(_CHUNK, text):
        if chunk[0].count("-") >= 4 or chunk[0].count(":") >= 7:
            yield from (found.span() for found in re.compile(_UUID).finditer(text, *chunk.span()))
        run: list[tuple[int, int, float]] = []
        for token in re.compile(r"[A-Za-z0-9]+").finditer(text, *chunk.span()):
            start, end = token.span()
            bits = 0 if token[0].isdigit() and text[start - 1 : start] == "." else surprise(token[0])  # a fraction
            if bits > WORDLIKE or end - start < 4:
                run.append((start, end, bits))
            else:
                yield from _find_stretches(text, run)
                run = []
        yield from _find_stretches(text, run)


def find_wrapped(text: str, spans: list[Span]) -> Iterator[Span]:
    """What a line break may have cut off either end of a secret, and is too short to be judged alone."""
    for start, end in spans if "\n" in text else ():
        after = re.compile(r"\\?\n *+([A-Za-z0-9]++)(?![=:])").match(text, end)
        before = re.compile(r"(?<![\w.])([A-Za-z0-9]++)\\?\n *+\Z").search(text, max(0, start - 40), start)
        yield from (
            found.span(1) for found in (before, after) if found and end - start >= SHORTEST and surprise(found[1]) > -2
        )


def surprise(token: str) -> float:
    """Of a run of ASCII letters and digits."""
    token = token[:LONGEST_SAMPLE]
    if token.startswith("20") and re.fullmatch(_DATE, token):
        return WORDLIKE
    if re.fullmatch(r"v[0-9]{1,2}|0x[0-9a-f]{1,12}", token):  # a version, or an address in memory
        return -4
    if token.isdigit():
        return RANDOM if len(token) > LONGEST_NUMBER else -1
    if len(token) >= SHORTEST and not token.removeprefix("0x").strip("0123456789abcdefABCDEF"):
        return len(token) + RANDOM if not token.isalpha() or len(token) > SHORTEST else 0
    pieces = re.findall(PIECE, token)
    as_words = sum(map(_spell, pieces)) + 2.5 * (len(pieces) - 1)
    word = token.rstrip("0123456789")
    if word == pieces[0] and 4 < len(word) <= LONGEST_COMPOUND and as_words > 4.7 * len(token):
        # A product's name is often two words or abbreviations run together.
        compound = min(_spell(word[:cut]) + _spell(word[cut:]) for cut in range(2, len(word) - 1))
        as_words += min(0, compound - _spell(word)) - 4
    one_case = token.islower() or token.isupper() or (token.istitle() and len(pieces) == 1)
    per_character = (4.7 if token.isalpha() else 5.2) if one_case else 5.8
    return as_words - per_character * len(token) - 4


def _spell(piece: str) -> float:
    if piece.isdigit():
        return 3.3 * len(piece) + 3
    costs, row, total = _read_table(), 0, 0
    for byte in piece.encode() + b" ":
        letter = byte & 31  # its place in LETTERS, in either case
        total += costs[row * (len(LETTERS) + 1) + letter] - ZERO
        row = row % len(LETTERS) * len(LETTERS) + letter
    # A short one may be any abbreviation.
    return min(total / 2, 4.7 * len(piece) + 5) if len(piece) <= 4 else total / 2


def _find_stretches(text: str, run: list[tuple[int, int, float]]) -> Iterator[Span]:
    """Where the surprise of neighbouring tokens adds up, with the tokens that are joined on to them."""
    first, joined_from, total, hiding = 0, 0, 0.0, False
    for index, (start, end, bits) in enumerate(run):
        gap = text[run[index - 1][1] : start] if index else " "
        joined = not gap.strip(_JOINERS) or _SYMBOLS.issuperset(gap)
        joined_from = joined_from if joined else index
        total += 4 if _SYMBOLS.intersection(gap) else -1
        if total <= 0 or not index:
            first, total = index, 0
        total += bits
        found = total >= RANDOM and end - run[first][0] >= SHORTEST and (bits > 0 or joined)
        hiding = found or (hiding and joined)
        if hiding:
            yield run[min(first, joined_from) if found else joined_from][0], end
        if found:
            total = RANDOM  # so that it does not carry far into what follows


@cache
def _read_table() -> bytes:
    return TABLE.read_text(encoding="ascii").encode()  # as text, for a checkout with CRLF
