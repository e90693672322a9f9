"""feedback.jsonl. Another tool may write to it too, and its lines are left alone. Callers hold the database's lock."""

import json
from datetime import UTC, datetime
from pathlib import Path

from pua.home import open_private, write_private

FEEDBACK_NAME = "feedback.jsonl"


def append_feedback(home: Path, time: float, fields: dict[str, object]) -> None:
    line = json.dumps({"ts": _stamp(time), **fields, "uploaded": False}, ensure_ascii=False)
    path = home / FEEDBACK_NAME
    with open(path, "a+b", opener=open_private) as file:
        file.seek(max(0, file.tell() - 1))
        unfinished = file.read(1) not in (b"", b"\n")
        file.write(b"\n" * unfinished + line.encode(errors="replace") + b"\n")
    path.chmod(0o600)


def mark_uploaded(home: Path, time: float) -> None:
    path = home / FEEDBACK_NAME
    if path.exists():
        lines = path.read_bytes().decode(errors="surrogateescape").split("\n")
        ours = f'"ts": "{_stamp(time)}"'
        marked = (line.replace('"uploaded": false', '"uploaded": true') if ours in line else line for line in lines)
        write_private(path, "\n".join(marked))


def _stamp(time: float) -> str:
    return datetime.fromtimestamp(time, UTC).isoformat(timespec="microseconds")
