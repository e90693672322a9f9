"""The command hook from spawn to exit, with the resident server and without."""

from bench import payloads
from bench.table import in_starts
from bench.timing import BARE_START, interleaved, spawn

ROUNDS = 100
WARM_LIMIT, ALONE_LIMIT = 1.3, 12


def against_start(scratch, **variables):
    command, stream = payloads.client(scratch), payloads.session(0)
    events = iter([next(stream) for _ in range(ROUNDS + 1)])
    replies = []
    hook, start = interleaved(
        ROUNDS,
        lambda: replies.append(spawn(command, scratch, next(events), **variables)),
        lambda: spawn(BARE_START, scratch),
    )
    if not any(replies):
        raise RuntimeError("The timed hooks never spoke, so they may have done nothing.")
    return hook, start


def measure(scratch):
    warm, alone = scratch / "warm", scratch / "alone"
    warm.mkdir()
    alone.mkdir()
    with payloads.resident_server(warm):
        warm_row = in_starts("Warm command hook", WARM_LIMIT, *against_start(warm))
    return [warm_row, in_starts("Command hook with no server", ALONE_LIMIT, *against_start(alone, PUA_NO_SERVER="1"))]
