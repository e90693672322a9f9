"""Strategies that start from real input and break a little of it."""

import copy

from hypothesis import strategies as st

AWKWARD = ["", " ", "\0", "\ud83d", "\x1b[2J", "²", "٣", "-1", "nan", "1e999", "9" * 5000, "/", "~nobody-x", "a" * 5000]
TEXTS = st.sampled_from(AWKWARD) | st.text(max_size=8)
SCALARS = st.none() | st.booleans() | st.sampled_from([0, 1, -1, 2**64, -(2**63) - 1, 1e308, 0.5]) | TEXTS
VALUES = st.recursive(SCALARS, lambda inner: st.lists(inner, max_size=2) | st.dictionaries(TEXTS, inner, max_size=2))


def _places(value):
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from _places(value[key])


@st.composite
def broken_text(draw, text, pieces=()):
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(text)))
        piece = draw(st.sampled_from([*AWKWARD, *pieces, *"\n:\"'[]{}-#"]))
        text = text[:start] + piece + text[start + draw(st.sampled_from([0, 0, 1, 3, 30])) :]
    return text


@st.composite
def broken_json(draw, original):
    """A few values are dropped, replaced or, if they are text, damaged."""
    value = copy.deepcopy(original)
    for _ in range(draw(st.integers(1, 3))):
        if places := list(_places(value)):
            parent, key = places[draw(st.integers(0, len(places) - 1))]
            change = draw(st.sampled_from(["drop", "replace", "damage", "damage"]))
            if change == "drop":
                del parent[key]
            elif change == "damage" and isinstance(parent[key], str):
                parent[key] = draw(broken_text(parent[key]))
            else:
                parent[key] = draw(VALUES)
    return value


def words_of(*vocabulary, separator=" ", most=8):
    return st.lists(st.sampled_from([*vocabulary, *vocabulary, *AWKWARD]), max_size=most).map(separator.join)
