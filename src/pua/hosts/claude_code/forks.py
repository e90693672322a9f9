"""Finding the session that a fork came from. No hook names it, but a fork's rows keep the ids that they had there."""

import mmap
import re
from pathlib import Path

HEAD_BYTES = 4 * 1024 * 1024
MOST_SIBLINGS = 200
ROW_ID = rb'"uuid":"[0-9a-f-]{36}"'


def find_origin(transcript: str) -> str:
    path = Path(transcript)
    if not path.is_file():
        return ""
    with path.open("rb") as file:
        head = file.read(HEAD_BYTES)
    if named := re.search(rb'"forkedFrom":\{"sessionId":"([\w-]+)"', head):  # `/branch` writes this
        return named[1].decode()
    ids = re.findall(ROW_ID, head)
    siblings = sorted(set(path.parent.glob("*.jsonl")) - {path}, key=lambda each: each.stat().st_mtime)[-MOST_SIBLINGS:]
    # An earlier fork shares rows too. The origin shares the most, and of equals it is the older.
    shared = {sibling: _count_shared(sibling, ids) for sibling in siblings}
    origin = max(shared, key=shared.__getitem__, default=None)
    return origin.stem if origin and shared[origin] else ""


def _count_shared(transcript: Path, ids: list[bytes]) -> int:
    if not ids or not transcript.stat().st_size:
        return 0
    with transcript.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as text:
        return len(set(ids).intersection(re.findall(ROW_ID, text))) if text.find(ids[0]) >= 0 else 0
