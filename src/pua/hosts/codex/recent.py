"""What the end of the transcript adds to a hook's payload: exit codes, and the steps that no hook marks."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import msgspec

from pua.events import Step
from pua.hosts.codex.records import Record
from pua.hosts.codex.steps import NamedStep, fired_hooks
from pua.hosts.codex.transcript import Reader
from pua.hosts.tail import read_tail

FIRST_TAIL = 64 * 1024
LONGEST_TAIL = 16 * 1024 * 1024
STEP_END, TURN_START = b'"payload":{"type":"token_count"', b'"payload":{"type":"task_started"'


class Recent:
    def __init__(self, path: str | None, cwd: str, *, steps: int, turns: int = 1) -> None:
        """Reads back to the start of so many steps or turns, whichever is nearer."""
        self.reader = Reader(cwd)
        records = list(_decode(_last_lines(path, steps, turns) if path else []))
        self.is_readable = bool(records)
        self.events = [entry.event for record in records for entry in self.reader.take(0, record)]

    def ended_steps(self) -> list[NamedStep]:
        """The finished steps that an earlier hook may not have reported."""
        steps: list[NamedStep] = []
        for event in reversed(self.events):
            if not isinstance(event, NamedStep):
                break
            steps.insert(0, event)
            if fired_hooks(event):
                break
        return steps

    def steps(self) -> list[Step]:
        return [*(event for event in self.events if isinstance(event, Step)), self.reader.step.as_step()]


def _last_lines(path: str, steps: int, turns: int) -> list[bytes]:
    size = FIRST_TAIL
    while True:
        lines = read_tail(path, size).split(b"\n")
        start = _find_start(lines, steps, turns)
        if start is not None or size >= min(LONGEST_TAIL, _size_of(path)):
            return lines[start:]
        size *= 4


def _size_of(path: str) -> int:
    try:
        return Path(path).stat().st_size
    except OSError:
        return 0


def _find_start(lines: list[bytes], steps: int, turns: int) -> int | None:
    for index in reversed(range(len(lines))):
        head = lines[index][:200]
        steps, turns = steps - (STEP_END in head), turns - (TURN_START in head)
        if steps < 0 or turns == 0:
            return index
    return None


def _decode(lines: list[bytes]) -> Iterator[Record]:
    for line in lines:
        with suppress(msgspec.DecodeError, UnicodeDecodeError):  # of another shape, or still being written
            yield msgspec.json.decode(line, type=Record)
