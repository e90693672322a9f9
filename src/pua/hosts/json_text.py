"""Edits to the text of a JSON document, comments allowed. `remove` undoes `append` byte for byte.

A route leads from the top to a value: the keys of objects and the indexes of arrays.
"""

import json
import re
from typing import Any, NamedTuple

Route = tuple[str | int, ...]

STRING = r'"(?:[^"\\]|\\.)*"'
COMMENT = r"//[^\r\n]*|/\*(?s:.*?)\*/"
TOKEN = rf'{STRING}|{COMMENT}|[{{}}\[\],:]|[^\s\ufeff{{}}\[\],:"/]+'
# Nobody else writes empty ones like this, so finding one again means that we made it.
NEW_OBJECT, NEW_ARRAY = "{  }", "[  ]"


class _Node(NamedTuple):
    """Positions are indexes into the tokens."""

    head: int  # its key, or else `first`
    first: int
    last: int
    children: dict[str | int, "_Node"]


def parse(text: str) -> Any:
    """Raises ValueError, also for a key that is set twice: programs disagree on which one counts."""
    plain = re.sub(rf"({STRING})|{COMMENT}", lambda found: found[1] or re.sub(r".", " ", found[0]), text)
    return json.loads(plain.removeprefix("\ufeff"), object_pairs_hook=_unique)


def source(text: str, route: Route) -> str:
    tokens, node = _find(text, route)
    return text[tokens[node.first].start() : tokens[node.last].end()]


def replace(text: str, route: Route, value: str) -> str:
    tokens, node = _find(text, route)
    return text[: tokens[node.first].start()] + value + text[tokens[node.last].end() :]


def append(text: str, route: Route, value: str, key: str | None = None) -> str:
    """Adds a last item to the array at `route`, or with `key` a last member to the object there."""
    tokens, node = _find(text, route)
    lead = ("\r\n" if "\r\n" in text else "\n") + "  " * (len(route) + 1)
    end = tokens[node.last - 1].end()  # after any comment, which stays with what it speaks of
    text = text[:end] + lead + ("" if key is None else f"{json.dumps(key)}: ") + value + text[end:]
    if not node.children:
        return text
    comma = tokens[max(child.last for child in node.children.values())].end()
    return f"{text[:comma]},{text[comma:]}"


def remove(text: str, route: Route) -> str:
    tokens, node = _find(text, route)
    before, after = _next_code(tokens, node.head, -1), _next_code(tokens, node.last, 1)
    start, end = tokens[node.head - 1].end(), tokens[node.last].end()
    if tokens[node.head - 1][0].startswith("//") and not re.match(r",?[ \t]*[\r\n]", text[end:]):
        start = tokens[node.head].start()  # or the comment would swallow what follows
    commas = [tokens[index].span() for index in (after, before) if tokens[index][0] == ","]
    for cut_start, cut_end in sorted([(start, end), *commas[:1]], reverse=True):
        text = text[:cut_start] + text[cut_end:]
    return text


def add_to_list(text: str, keys: tuple[str, str], value: str) -> str:
    """Appends to the array at `keys`, making what is missing of it. Raises ValueError if something else is there."""
    for route, empty in _holders(keys):
        if route[-1] not in parse(source(text, route[:-1])):
            text = append(text, route[:-1], empty, route[-1])
        elif not source(text, route).startswith(empty[0]):
            raise ValueError(f'"{".".join(route)}" is not of the form {empty[0]}…{empty[-1]}')
    return append(text, keys, value)


def remove_from_list(text: str, keys: tuple[str, str], index: int) -> str:
    """Removes the item, and with the last one also the containers that `add_to_list` made for it."""
    text = remove(text, (*keys, index))
    for route, empty in reversed(_holders(keys)):
        text = remove(text, route) if source(text, route) == empty else text
    return text


def _holders(keys: tuple[str, str]) -> list[tuple[tuple[str, ...], str]]:
    return [(keys[:1], NEW_OBJECT), (keys, NEW_ARRAY)]


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members: dict[str, Any] = {}
    for key, value in pairs:
        if key in members:
            raise ValueError(f"{key[:40]!r} is set twice")
        members[key] = value
    return members


def _find(text: str, route: Route) -> tuple[list[re.Match[str]], _Node]:
    tokens = list(re.finditer(TOKEN, text))
    top = _next_code(tokens, -1, 1)
    node = _read(tokens, top, top)
    for step in route:
        node = node.children[step]
    return tokens, node


def _read(tokens: list[re.Match[str]], head: int, first: int) -> _Node:
    children: dict[str | int, _Node] = {}
    if tokens[first][0] not in ("{", "["):
        return _Node(head, first, first, children)
    at = first
    while tokens[at := _next_code(tokens, at, 1)][0] not in ("}", "]"):
        if tokens[at][0] == ",":
            continue
        is_member = tokens[first][0] == "{"
        child = _read(tokens, at, _next_code(tokens, _next_code(tokens, at, 1), 1) if is_member else at)
        children[json.loads(tokens[at][0]) if is_member else len(children)] = child
        at = child.last
    return _Node(head, first, at, children)


def _next_code(tokens: list[re.Match[str]], at: int, direction: int) -> int:
    """The nearest token that is no comment."""
    at += direction
    while tokens[at][0].startswith("/"):
        at += direction
    return at
