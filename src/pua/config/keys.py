"""Reading one key of the settings at a time, so that a mistake costs no other."""

import re
from typing import Any, get_args

import msgspec

from pua.config.mistakes import BAD_VALUE, describe, quote, suggest
from pua.settings import Settings
from pua.wording import Text

# `always_on` is tanweai/pua's, and stands in for a missing `mode`.
KINDS: dict[str, Any] = {**Settings.__annotations__, "always_on": bool}
COMMON_WORDS = ("model", "feedback")  # close to a key of ours, but likely another tool's
SHORTEST_ABBREVIATION = 4
MOST_BAD_ENTRIES = 10
TAKES = {
    "always_on": Text("it takes true or false", "应为 true 或 false"),
    "flavor": Text("`pua flavor` lists the names", "`pua flavor` 会列出可用名称"),
    "disabled": Text("`pua why` names a message", "`pua why` 会给出消息的名称"),
    "feedback_frequency": Text("it takes a whole number from 0", "应为不小于 0 的整数"),
    "holdout": Text("it takes a number from 0 to 1", "应为 0 到 1 之间的数"),
}
WRONG_KIND = Text("it is the wrong kind of value", "值的类型不对")
BINDING = Text("only you end a loop or contract, in the chat", "循环和契约只能由你在对话里结束")


def read_value(key: str, value: Any) -> tuple[Any, list[Text]]:
    """What can be used of the value, or None, and the mistakes in it."""
    if key == "disabled":
        return _read_disabled(value)
    given = value
    if isinstance(value, str) and key in ("mode", "language"):
        value = value.strip().lower()
        value = re.split("[-_]", value)[0] if key == "language" else value  # zh-CN is zh
    try:
        return msgspec.convert(value, KINDS[key], strict=False), []
    except msgspec.ValidationError:
        return None, [describe(BAD_VALUE, key=key, value=quote(given), hint=hint_at(key, value))]


def hint_at(key: str, value: object) -> Text:
    if key in ("mode", "language"):
        return suggest(value, get_args(KINDS[key]))
    return TAKES.get(key, WRONG_KIND)


def find_same_key(key: str) -> str | None:
    """Ours, if only case and punctuation differ."""
    return _SPELLINGS.get(_fold(key))


def find_near_key(key: str, value: object) -> str | None:
    """Ours, if one slip lies between them and the value would suit it. Any other key is another tool's."""
    word = _fold(key)
    for spelling, name in _SPELLINGS.items() if word not in COMMON_WORDS else ():
        is_short = len(word) >= SHORTEST_ABBREVIATION and spelling.startswith(word)
        is_slip = abs(len(word) - len(spelling)) <= 1 and _shortenings(word) & _shortenings(spelling)
        if (is_short or is_slip) and read_value(name, value)[0] not in (None, frozenset()):
            return name
    return None


def _read_disabled(value: object) -> tuple[frozenset[str], list[Text]]:
    from pua.rules.messages import Message

    binds = {name: each.value.is_binding for each in Message for name in (each.key, each.value.trigger.key)}
    free = [name for name, is_binding in binds.items() if not is_binding]
    entries = value if isinstance(value, list) else value.split(",") if isinstance(value, str) else [value]
    names = {str(entry).strip().lower(): entry for entry in entries}
    wrong = [name for name in names if name and name not in free][:MOST_BAD_ENTRIES]
    hints = {name: BINDING if name in binds else suggest(name, free, TAKES["disabled"]) for name in wrong}
    mistakes = [describe(BAD_VALUE, key="disabled", value=quote(names[name]), hint=hints[name]) for name in wrong]
    return frozenset(names).intersection(free), mistakes


def _fold(key: str) -> str:
    return key.lower().replace("_", "").replace("-", "").replace(" ", "")


def _shortenings(word: str) -> set[str]:
    """Two words share one of these if a letter was added, dropped, replaced or moved."""
    return {word[:index] + word[index + 1 :] for index in range(len(word) + 1)}


_SPELLINGS = {_fold(name): name for name in KINDS}
