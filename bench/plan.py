"""A call of the installed plan_select.py, with a short log and a long one."""

import json
import sys

from bench.table import in_starts
from bench.timing import BARE_START, PUA, interleaved, spawn
from pua.plan.slots import DIMENSIONS

ROUNDS = 20
LIMIT = 10
POOL = "\n".join(
    f"## plan-{slot}\ndimension: {dimension}\nsummary: fix the total\nsteps:\n1. edit cart.py\nverify: pytest -q\n"
    for slot, dimension in enumerate(DIMENSIONS, 1)
)


def measure(scratch):
    spawn([PUA, "install", "claude-code"], scratch, PUA_NO_SERVER="1")
    (scratch / "pool.md").write_text(POOL, encoding="utf-8")
    call = [sys.executable, scratch / ".agents/skills/plan-select/scripts/plan_select.py", "--pool", "pool.md"]
    spawn(call, scratch)
    log = scratch / ".agents/logs/plan_select.jsonl"
    entry, rows = json.loads(log.read_text(encoding="utf-8")), []
    for lines in (10, 100_000):
        log.write_text("".join(json.dumps(entry | {"pool": f"{n:016x}"}) + "\n" for n in range(lines)), "utf-8")
        start, took = interleaved(ROUNDS, lambda: spawn(BARE_START, scratch), lambda: spawn(call, scratch))
        rows.append(in_starts(f"`plan_select.py --pool`, {lines:,} lines in the log", LIMIT, took, start))
    return rows
