"""`pua replay --json` as a whole process: its speed for each core, and its memory as the input grows."""

import itertools
import json
import os
import sys
from dataclasses import dataclass
from pathlib import Path

import msgspec

from bench import workload
from bench.table import Row
from bench.timing import PUA, spawn

TARGET = 5_000
FLAT = 1.25  # the growth up to which memory counts as flat
SMALL, LARGE = (12, 500), (24, 2_500)  # traces, and events in each


@dataclass
class Replay:
    findings: Path
    calls: int
    wall: float
    cpu: float
    megabytes: float

    def speed(self, what):
        rate = self.calls / self.cpu
        measured = f"{rate:,.0f} ({self.calls:,} calls, {self.cpu / self.wall:.1f} of {os.cpu_count()} cores busy)"
        return Row(what, f"≥ {TARGET:,} calls a second a core", measured, rate >= TARGET)


def replay(traces, scratch):
    findings = scratch / "findings.jsonl"
    usage = [sys.executable, "-I", "-S", Path(__file__).with_name("usage.py"), findings]
    figures = spawn([*usage, PUA, "replay", "--json", traces], scratch).split()
    with findings.open("rb") as lines:
        calls = sum(json.loads(line)["event"] == "call" for line in lines)
    return Replay(findings, calls, *map(float, figures))


def write_traces(folder, count, length):
    folder.mkdir()
    for seed in range(count):
        events = itertools.islice(workload.events(seed), length)
        rows = ({"type": type(event).__name__.lower(), **msgspec.to_builtins(event)} for event in events)
        (folder / f"{seed}.jsonl").write_bytes(msgspec.json.Encoder().encode_lines([{"type": "meta"}, *rows]))
    return folder


def measure(scratch):
    small = replay(write_traces(scratch / "small", *SMALL), scratch)
    large = replay(write_traces(scratch / "large", *LARGE), scratch)
    memory = " and ".join(f"{run.megabytes:.0f} MB for {run.calls:,} calls" for run in (small, large))
    return [
        large.speed("Replay of made-up traces"),
        Row("Replay's largest process", f"flat (≤ {FLAT}×)", memory, large.megabytes <= FLAT * small.megabytes),
    ]
