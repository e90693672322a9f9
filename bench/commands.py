"""How long the everyday shell commands take, from spawn to exit."""

import itertools

from bench import workload
from bench.table import in_starts
from bench.timing import BARE_START, PUA, interleaved, spawn
from pua.engine import Engine
from pua.events import Source

ROUNDS = 30
LIMIT = 10


def measure(scratch):
    engine, source = Engine(scratch / ".pua"), Source("bench", "session", cwd=str(scratch))
    for event in itertools.islice(workload.events(0), 100):  # so that status has a session to show
        engine.handle(source, event)
    start, usage, status = interleaved(
        ROUNDS,
        lambda: spawn(BARE_START, scratch),
        lambda: spawn([PUA, "--help"], scratch),
        lambda: spawn([PUA, "status"], scratch),
    )
    return [in_starts("`pua --help`", LIMIT, usage, start), in_starts("`pua status`", LIMIT, status, start)]
