"""builder-journal.md: where each session stood when its context was last compacted."""

import re
import time
from pathlib import Path

from pua.home import write_private
from pua.record.ledger import Ledger
from pua.store.sessions import SessionRow

JOURNAL_NAME = "builder-journal.md"
MOST_SECTIONS = 100
# Only what matches is ours. Notes that others keep in the file stay as they are.
SECTION = r"(?m)^## Session (\w{8}) \([\w-]+\)\n\n(?:- (?:saved|level|failures|pattern|unchecked changes): .*\n)+\n?"


def write_journal(home: Path, row: SessionRow) -> None:
    path = home / JOURNAL_NAME
    text = path.read_text(encoding="utf-8", errors="surrogateescape") if path.exists() else "# Builder journal\n"
    others = [label for label in re.findall(SECTION, text) if label != row.label]
    kept = others[1 - MOST_SECTIONS :]
    text = re.sub(SECTION, lambda section: section[0] if section[1] in kept else "", text)
    write_private(path, f"{text.rstrip()}\n\n{_section(row)}")


def _section(row: SessionRow) -> str:
    agent = row.state.main
    streak = agent.worst_streak
    return (
        f"## Session {row.label} ({row.host})\n\n"
        f"- saved: {time.strftime('%Y-%m-%d %H:%M')}\n"
        f"- level: L{streak.level}\n"
        f"- failures: {streak.failures}\n"
        f"- pattern: {streak.pattern or 'none'}\n"
        f"- unchecked changes: {'yes' if Ledger(agent).unchecked_edits else 'no'}\n"
    )
