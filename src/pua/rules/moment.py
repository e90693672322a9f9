"""What a rule is given."""

from collections.abc import Callable
from hashlib import blake2b

from msgspec import Struct

from pua.config import Mode, Settings
from pua.events import Decision, Event, Lesson
from pua.rules.state import Agent, CheckId, Hash, Session
from pua.signals.facts import PromptFacts, ReplyFacts
from pua.signals.markers import Markers
from pua.signals.protection import Breach, Inspection
from pua.signals.reading import ReadCall
from pua.signals.runners import RunnerTable


class Digest:
    """A keyed hash: it tells whether two texts are the same, and nothing else about them."""

    def __init__(self, key: bytes) -> None:
        self._key = key

    def __call__(self, text: str) -> Hash:
        hashed = blake2b(text.encode(errors="replace"), digest_size=7, key=self._key)
        return int.from_bytes(hashed.digest())

    def file(self, path: str) -> Hash:
        """By name alone, because errors and tools spell the same path from different roots."""
        return self(path.rstrip("/\\").rpartition("/")[2].rpartition("\\")[2])


class Context(Struct, frozen=True):
    """What stays the same from one event to the next."""

    settings: Settings
    runners: RunnerTable
    digest: Digest


class Moment(Struct, kw_only=True):
    event: Event
    calls: list[ReadCall]  # those of a step that are new and were not refused
    refused: list[ReadCall]
    request: ReadCall | None
    prompt: PromptFacts | None
    reply: ReplyFacts | None
    markers: Markers
    lesson: Lesson | None
    breach: Breach | None
    inspection: Inspection | None
    session: Session
    agent: Agent
    settings: Settings
    runners: RunnerTable
    digest: Digest
    passed: list[CheckId] = []  # the checks that this event shows to pass, filled in by the ledger
    starts_task: bool = False

    @property
    def speaks(self) -> bool:
        return self.mode in ("auto", "on") and not self.session.muted

    @property
    def mode(self) -> Mode:
        return "on" if self.session.under_method else self.settings.mode


Rule = Callable[[Moment], Decision | None]
