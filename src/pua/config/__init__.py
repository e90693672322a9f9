"""The user's settings, in config.json."""

import json
from functools import lru_cache
from pathlib import Path
from typing import Any

import msgspec

from pua.faults import UserError
from pua.home import USER_FILE_LIMIT, read_user_file, write_private
from pua.safe_json import mend_escapes
from pua.settings import MODES, Mode, Settings

CONFIG_NAME = "config.json"


class SettingsError(UserError):
    pass


def load_settings(home: Path, mode: str | None = None) -> Settings:
    """`mode` is the value of PUA_MODE, which wins over the file."""
    path = home / CONFIG_NAME
    settings = _parse_settings(path, _read(path))
    return msgspec.structs.replace(settings, mode=parse_mode(mode, "PUA_MODE")) if mode else settings


def save_setting(home: Path, name: str, value: object) -> None:
    """Change one key and keep the rest, which may belong to another tool."""
    path = home / CONFIG_NAME
    fields = _parse_fields(path, _read(path)) | {name: value}
    write_private(path, json.dumps(fields, ensure_ascii=False, indent=2) + "\n")


def parse_mode(text: str, origin: str = "mode") -> Mode:
    name = text.strip().lower()
    if name not in MODES:
        raise SettingsError(f"{origin} must be one of {', '.join(MODES)}, not {text[:40]!r}")
    return name


def _read(path: Path) -> str:
    try:
        return read_user_file(path, USER_FILE_LIMIT)
    except UnicodeDecodeError:
        raise SettingsError(f"{path} is not UTF-8 text; save it as UTF-8") from None
    except OSError as error:
        raise SettingsError(f"{path}: {error.strerror}") from None


def _parse_fields(path: Path, text: str) -> dict[str, Any]:
    try:
        fields = json.loads(mend_escapes(text)) if text.strip() else {}
    except json.JSONDecodeError as error:
        raise SettingsError(f"{path}, line {error.lineno}: not valid JSON ({error.msg})") from None
    except (ValueError, RecursionError):
        raise SettingsError(f"{path}: a number is too long, or a value is nested too deeply") from None
    if not isinstance(fields, dict):
        raise SettingsError(f'{path}, line 1: expected an object such as {{"mode": "auto"}}')
    return fields


@lru_cache(maxsize=4)
def _parse_settings(path: Path, text: str) -> Settings:
    fields = {name: value for name, value in _parse_fields(path, text).items() if value not in (None, "")}
    if "mode" not in fields and isinstance(fields.get("always_on"), bool):
        fields["mode"] = "on" if fields["always_on"] else "off"
    if isinstance(fields.get("mode"), str):
        fields["mode"] = parse_mode(fields["mode"], f"{path}, line {_line_of(text, 'mode')}: mode")
    if isinstance(fields.get("disabled"), str):
        fields["disabled"] = [fields["disabled"]]
    if isinstance(fields.get("language"), str):
        fields["language"] = fields["language"].strip().lower().replace("_", "-").partition("-")[0]  # zh-CN is zh
    try:
        settings = msgspec.convert(fields, Settings, strict=False)
    except msgspec.ValidationError as error:
        problem, _, place = str(error).partition(" - at `$.")
        name = place.rstrip("`").partition("[")[0]
        raise SettingsError(f"{path}, line {_line_of(text, name)}: {name}: {problem}") from None
    if settings.disabled:
        from pua.rules.messages import Trigger

        if unknown := settings.disabled - {trigger.key for trigger in Trigger}:
            raise SettingsError(f"{path}, line {_line_of(text, 'disabled')}: disabled: no trigger {min(unknown)!r}")
    return settings


def _line_of(text: str, key: str) -> int:
    return text.partition(f'"{key}"')[0].count("\n") + 1
