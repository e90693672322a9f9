"""The engine's time for one event, store included, in a young session and in an old one."""

import itertools
import uuid
from statistics import median, quantiles

from bench import workload
from bench.table import Row
from bench.timing import seconds
from pua.engine import Engine
from pua.events import Source

YOUNG, OLD = 10, 10_000
SESSIONS, SAMPLES = 100, 10
LIMIT = 0.001
SAME = 1.25  # the ratio up to which two medians count as the same


def session_at(age, engine, seed):
    """Play a session up to that event. Returns the times of the events after it, each taken on demand."""
    source = Source("bench", str(seed), cwd="/srv/shop")

    def handle(event, request_id):
        engine.handle(source, event, request_id=request_id)

    times = (seconds(handle, event, uuid.uuid4().hex) for event in workload.events(seed))
    list(itertools.islice(times, age))
    return times


def measure(scratch):
    fresh = Engine(scratch / "young")
    old_session = session_at(OLD, Engine(scratch / "old"), SESSIONS)
    pairs = []
    for seed in range(SESSIONS):
        pairs += itertools.islice(zip(session_at(YOUNG, fresh, seed), old_session, strict=True), SAMPLES)
    young, old = zip(*pairs, strict=True)
    growth = median(old) / median(young)
    return [
        per_event(YOUNG, young),
        per_event(OLD, old),
        Row(f"Engine, event {OLD:,} against event {YOUNG}", f"the same (≤ {SAME}×)", f"{growth:.2f}×", growth <= SAME),
    ]


def per_event(age, times):
    measured = f"{median(times) * 1000:.2f} ms (95th percentile {quantiles(times, n=20)[-1] * 1000:.2f} ms)"
    return Row(f"Engine, per event at event {age:,}", f"median ≤ {LIMIT * 1000:g} ms", measured, median(times) <= LIMIT)
