"""The user's settings, in config.json. A mistake in one key costs that key alone."""

from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from pua.config.document import Member, read_members, read_text, set_member
from pua.config.keys import find_near_key, find_same_key, hint_at, read_value
from pua.config.mistakes import (
    BAD_CASE,
    BAD_KEY,
    BAD_VALUE,
    NEAREST,
    NO_MODE,
    PLACE,
    TWICE,
    SettingsError,
    describe,
    quote,
)
from pua.home import write_private
from pua.settings import Settings
from pua.wording import Text

__all__ = ["CONFIG_NAME", "Config", "SettingsError", "load_config", "load_settings", "save_setting"]

CONFIG_NAME = "config.json"


class Config(NamedTuple):
    settings: Settings
    mistakes: tuple[tuple[str, Text], ...]  # each with the setting that it is about


def load_settings(home: Path, mode: str | None = None) -> Settings:
    return load_config(home, mode).settings


def load_config(home: Path, mode: str | None = None) -> Config:
    """`mode` is the value of PUA_MODE, which wins over the file. Raises SettingsError if the mode cannot be known."""
    path = home / CONFIG_NAME
    return _parse(path, read_text(path), mode or "")


def save_setting(home: Path, name: str, value: object) -> None:
    """Change one key and keep the rest, which may belong to another tool."""
    path = home / CONFIG_NAME
    text = read_text(path)
    members = read_members(path, text)
    write_private(path, set_member(text, members, _find_keys(members).get(name, name), value))


def _find_keys(members: dict[str, Member]) -> dict[str, str]:
    """For each of our settings in the file, the key that gives it. The exact spelling wins."""
    return {name: name if name in members else key for key in members if (name := find_same_key(key))}


@lru_cache(maxsize=8)
def _parse(path: Path, text: str, override: str) -> Config:
    members = read_members(path, text)
    keys = _find_keys(members)
    fields: dict[str, Any] = {}
    mistakes: list[tuple[str, Text]] = []
    chosen = read_value("mode", override)[0] if override else None
    if override and not chosen:
        hint = hint_at("mode", override)
        mistakes.append(("mode", describe(BAD_VALUE, key="PUA_MODE", value=quote(override), hint=hint)))
    for key, (value, line, *_, earlier_line) in members.items():
        name = find_same_key(key) or find_near_key(key, value)
        if name is None or value in (None, ""):
            continue
        if keys.get(name) != key:
            found = [describe(BAD_KEY, key=quote(key), hint=describe(NEAREST, meant=name))]
        else:
            fields[name], found = read_value(name, value)
            if name == "mode" and found and not chosen:
                mistake = describe(NO_MODE, value=quote(value), hint=hint_at(name, value))
                raise SettingsError(describe(PLACE, path=path, line=line, mistake=mistake))
            found += [describe(BAD_CASE, key=quote(key), meant=name)] if key != name else []
            found += [describe(TWICE, key=quote(key), line=earlier_line)] if earlier_line else []
        mistakes += [(name, describe(PLACE, path=path, line=line, mistake=mistake)) for mistake in found]
    fields["mode"] = chosen or fields.get("mode") or {True: "on", False: "off"}.get(fields.get("always_on", ""))
    settings = {name: value for name, value in fields.items() if value is not None and name != "always_on"}
    return Config(Settings(**settings), tuple(mistakes))
