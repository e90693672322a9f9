"""What replay reports. Each finding is one line of `--json`."""

from msgspec import Struct

from pua.events import Pattern
from pua.signals.facts import Outcome


class Finding(Struct, tag_field="event"):
    file: str
    line: int


class CallFinding(Finding, tag="call"):
    call: int
    verification: bool
    outcome: Outcome


class PromptFinding(Finding, tag="prompt"):
    frustrated: bool


class StopFinding(Finding, tag="stop"):
    claims_done: bool


class InterventionFinding(Finding, tag="intervention"):
    trigger: str
    level: int
    pattern: Pattern | None
    text: str
    message: str
    excuse: str | None


class Loop(Struct):
    """A streak that reached L2 without converging, from its first failed attempt to its last."""

    agent: str
    first_step: int
    last_step: int
    failures: int


class SessionReport(Struct):
    file: str
    host: str = ""
    model: str = ""
    project: str = ""
    steps: int = 0
    calls: int = 0
    loops: list[Loop] = []
    interventions: list[InterventionFinding] = []
    skipped_lines: list[str] = []
    error: str = ""  # why the file could not be read
    json: bytes = b""

    @property
    def empty_claims(self) -> int:
        return sum(finding.excuse == "empty_claim" for finding in self.interventions)

    @property
    def loop_steps(self) -> int:
        return len({(loop.agent, step) for loop in self.loops for step in range(loop.first_step, loop.last_step + 1)})
