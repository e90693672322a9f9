"""Telling the user, once a session, that supervision is off. It needs no library and no database: either may be why."""

import contextlib
import json
import os
import sys
import time
from pathlib import Path

from pua.faults import describe_fault
from pua.home import open_private
from pua.runtime.address import is_private
from pua.signals.text.language import language_of
from pua.wording import Language, Text

TOLD_NAME = "told"
KEPT_SECONDS = 30 * 24 * 3600
LONGEST_READ = 4000
OUTAGE = Text(
    "[PUA] Supervision is interrupted: {cause}. `pua doctor` says more.",
    "[PUA] 监督已中断：{cause}。详情见 `pua doctor`。",
)
# For when no adapter can be loaded: the key under which a host takes a line for the user, and where it shows none.
NOTICE_KEYS = {"dsh": "to_user", "opencode": "notice"}
UNSEEN_EVENTS = ("SessionStart", "SessionEnd", "PreCompact", "PreCompress", "start", "compaction", "end")


def is_news(home: Path, session: str, subject: str) -> bool:
    """True once for a session and subject, by an empty file. Where none can be made, never: a line must not repeat."""
    from hashlib import sha256

    name = sha256(f"{home}\0{session}\0{subject}".encode(errors="replace")).hexdigest()[:24]
    folders = [home / TOLD_NAME]
    if sys.platform != "win32":
        folders.append(Path(f"/tmp/pua-{os.getuid()}", TOLD_NAME))
    if any(os.path.lexists(folder / name) for folder in folders):
        return False
    for folder in folders:
        with contextlib.suppress(OSError):
            if folder.parent != home:
                folder.parent.mkdir(mode=0o700, exist_ok=True)
                if not is_private(str(folder.parent)):
                    break
            return _mark(folder / name)
    return False


def _mark(path: Path) -> bool:
    try:
        os.close(open_private(path, os.O_CREAT | os.O_EXCL | os.O_WRONLY))
    except FileExistsError:
        if os.path.lexists(path):  # a parallel hook was first
            return False
        raise
    with contextlib.suppress(OSError):
        for old in path.parent.iterdir():
            if old.stat().st_mtime < time.time() - KEPT_SECONDS:
                old.unlink()
    return True


def word_outage(error: Exception, language: Language) -> str:
    return OUTAGE(language, cause=describe_fault(error))


def guess_language(prompt: str) -> Language:
    locale = os.environ.get("LC_ALL") or os.environ.get("LANG", "")
    return language_of([prompt[:LONGEST_READ].lower()]) or ("zh" if locale.startswith("zh") else "en")


def answer_without_engine(home: Path, host: str, payload: bytes, mode: str, error: Exception) -> bytes:
    """What a hook prints when the engine did not load, or did not finish. Never raises."""
    with contextlib.suppress(Exception):
        fields = json.loads(payload)
        session = fields.get("session_id") or fields.get("session")
        is_seen = (fields.get("hook_event_name") or fields.get("event")) not in UNSEEN_EVENTS
        chosen, language = _peek_at_settings(home, mode)
        if session and is_seen and chosen != "off" and is_news(home, session, "outage"):
            language = language or guess_language(fields.get("prompt", ""))
            return json.dumps({NOTICE_KEYS.get(host, "systemMessage"): word_outage(error, language)}).encode()
    return b""


def _peek_at_settings(home: Path, mode: str) -> tuple[str, Language | None]:
    try:
        from pua.config import load_settings

        settings = load_settings(home, mode)
    except Exception:  # they need a library too
        return mode, None
    return settings.mode, None if settings.language == "auto" else settings.language
