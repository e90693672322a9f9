"""The text of config.json: JSON as people type it, with comments and trailing commas, edited in place."""

import json
import re
from pathlib import Path
from typing import Any, NamedTuple

from pua.config.mistakes import NOT_AN_OBJECT, NOT_JSON, NOT_UTF8, TOO_BIG, UNREADABLE, SettingsError, describe
from pua.home import USER_FILE_LIMIT, read_user_file
from pua.safe_json import mend_escapes

# Both match to the end of the text if left open, which keeps the time linear.
STRING = r'"(?:[^"\\]|\\.?)*+"?'
COMMENT = r"(?://|#)[^\r\n]*|/\*.*?(?:\*/|\Z)"
SEPARATORS = r"[\s{,:]*"


class Member(NamedTuple):
    value: Any
    line: int
    start: int  # of the value
    end: int
    earlier_line: int  # where the same key was set before, or 0


def read_text(path: Path) -> str:
    try:
        return read_user_file(path, USER_FILE_LIMIT)
    except UnicodeDecodeError:
        raise SettingsError(describe(NOT_UTF8, path=path)) from None
    except OSError as error:
        raise SettingsError(describe(UNREADABLE, path=path, cause=error.strerror)) from None


def read_members(path: Path, text: str) -> dict[str, Member]:
    """Of a key that is set twice, the last counts."""
    plain = _blank_out(text)
    if not plain.strip():
        return {}
    try:
        fields = json.loads(mend_escapes(plain))
        if not isinstance(fields, dict):
            raise SettingsError(describe(NOT_AN_OBJECT, path=path))
        return {key: Member(fields[key], *place) for key, place in _locate(plain).items() if key in fields}
    except json.JSONDecodeError as error:
        raise SettingsError(describe(NOT_JSON, path=path, line=error.lineno, cause=error.msg)) from None
    except (ValueError, RecursionError):
        raise SettingsError(describe(TOO_BIG, path=path)) from None


def set_member(text: str, members: dict[str, Member], key: str, value: object) -> str:
    """Comments, layout and all other keys stay as they are."""
    written = json.dumps(value, ensure_ascii=False)
    if member := members.get(key):
        return text[: member.start] + written + text[member.end :]
    entry = f'\n  "{key}": {written}'
    if not (opening := _blank_out(text).find("{") + 1):
        return f"{text.rstrip()}\n{{{entry}\n}}\n".lstrip()
    return text[:opening] + entry + ("," if members else "\n") + text[opening:]


def _blank_out(text: str) -> str:
    """Spaces take the place of what JSON does not allow, so every position and line stays."""
    for extra in (COMMENT, r",(?=\s*[}\]])"):
        text = re.sub(rf"(?s)({STRING})|{extra}", lambda found: found[1] or re.sub(".", " ", found[0]), text)
    return text


def _locate(plain: str) -> dict[str, tuple[int, int, int, int]]:
    """The place of each key of a valid object, as in `Member`."""
    decode, separators = json.JSONDecoder().raw_decode, re.compile(SEPARATORS)
    places: dict[str, tuple[int, int, int, int]] = {}
    end, line, counted = 0, 1, 0
    while (gap := separators.match(plain, end)) and plain[gap.end()] == '"':
        line, counted = line + plain.count("\n", counted, gap.end()), gap.end()
        key, start = decode(plain, gap.end())
        start = plain.index(":", start) + 1
        while plain[start].isspace():
            start += 1
        end = decode(plain, start)[1]
        places[key] = line, start, end, places[key][0] if key in places else 0
    return places
