"""Gemini CLI's own ways of keeping our hooks from running. They are reported, and never changed."""

import os
import sys
from pathlib import Path
from typing import Any

from pua.faults import UserError
from pua.hosts import json_text
from pua.hosts.settings_file import SettingsFile

HOOK_NAME = "pua"
SYSTEM_FOLDERS = {"darwin": "/Library/Application Support/GeminiCli", "win32": r"C:\ProgramData\gemini-cli"}


def find_switched_off(root: Path) -> list[str]:
    """The switches that are off for a session in the current directory."""
    problems, deciding = [], None
    for path in _settings_paths(root):
        config = _read(path).get("hooksConfig")
        if not isinstance(config, dict):
            continue
        if "enabled" in config:
            deciding = None if config["enabled"] else path
        if isinstance(disabled := config.get("disabled"), list) and HOOK_NAME in disabled:
            problems.append(f"{path} disables pua's hooks; type `/hooks enable {HOOK_NAME}` in Gemini CLI")
    if deciding:
        problems.append(f"{deciding} sets hooksConfig.enabled to false, so pua hears nothing; remove that setting")
    return problems + _find_distrust(root)


def _settings_paths(root: Path) -> list[Path]:
    """The settings files in order, so that a later one overrides an earlier one."""
    folder = Path(SYSTEM_FOLDERS.get(sys.platform, "/etc/gemini-cli"))
    system = Path(os.environ.get("GEMINI_CLI_SYSTEM_SETTINGS_PATH") or folder / "settings.json")
    defaults = Path(os.environ.get("GEMINI_CLI_SYSTEM_DEFAULTS_PATH") or system.with_name("system-defaults.json"))
    return list(dict.fromkeys([defaults, root / "settings.json", Path.cwd() / ".gemini/settings.json", system]))


def _find_distrust(root: Path) -> list[str]:
    """The longest rule that covers a folder decides. With none, the host asks the user."""
    path, here = Path(os.environ.get("GEMINI_CLI_TRUSTED_FOLDERS_PATH") or root / "trustedFolders.json"), Path.cwd()
    rules = _read(path)
    covered = {rule: Path(rule).parent if level == "TRUST_PARENT" else Path(rule) for rule, level in rules.items()}
    rule = max((rule for rule in rules if here.is_relative_to(covered[rule].resolve())), key=len, default=None)
    if rule is None or rules[rule] != "DO_NOT_TRUST":
        return []
    return [f"{path} marks {rule} as untrusted, so no hook runs here; `/permissions` in Gemini CLI can change that"]


def _read(path: Path) -> dict[str, Any]:
    try:
        return dict(json_text.parse(SettingsFile(path, "gemini").read()))
    except (UserError, OSError):
        return {}  # the host's to report
