"""`pua statusline`: one line about the session that the host names on standard input."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from pua.config import load_settings
from pua.events import Source
from pua.faults import UserError, log_fault
from pua.home import find_home
from pua.hosts.claude_code.payload import Payload
from pua.record.routes import current_flavor
from pua.record.state import Session
from pua.store.database import Database
from pua.store.sessions import Sessions
from pua.voice.quoting import printable
from pua.wording import Text

if TYPE_CHECKING:
    import argparse

PAYLOAD_LIMIT = 1024 * 1024
LONGEST_FLAVOR = 24
FAILURES = Text("{count} failed", "失败 {count} 次")
MUTED = Text("muted", "已静音")


def configure(parser: "argparse.ArgumentParser") -> None:
    """It takes no arguments."""


def run(args: "argparse.Namespace") -> int:
    if sys.stdin.isatty():
        raise UserError("statusline reads Claude Code's status payload from standard input; try `pua status`")
    show(str(find_home()))
    return 0


def show(installed_home: str) -> None:
    """Prints nothing after a fault, which `doctor` then shows."""
    home = find_home() if os.environ.get("PUA_HOME") else Path(installed_home)
    try:
        payload = sys.stdin.buffer.read(PAYLOAD_LIMIT).decode("utf-8-sig", "replace")
        print(_describe(home, msgspec.json.decode(payload, type=Payload).session_id or ""))
    except Exception as error:
        log_fault(home, "status line", error)


def _describe(home: Path, session_id: str) -> str:
    settings, database = load_settings(home, os.environ.get("PUA_MODE")), Database(home)
    session = Sessions(database).get(Source("claude-code", session_id)).state if database.path.exists() else Session()
    database.close()
    mode, streak = "on" if session.under_method else settings.mode, session.main.worst_streak
    if mode == "off":
        return "pua off"
    language = session.language or "en" if settings.language == "auto" else settings.language
    routed = current_flavor(session.main) if session.main.has_task else ""
    parts = (
        f"pua {mode}",
        routed if settings.flavor == "auto" else printable(settings.flavor)[:LONGEST_FLAVOR],
        f"L{streak.level}",
        FAILURES(language, count=streak.failures) if streak.failures else "",
        MUTED(language) if session.muted else "",
    )
    return " · ".join(filter(None, parts))
