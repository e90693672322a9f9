"""One event as the trackers and the rules see it: what it means, whose it is, and what it changed in the record."""

from typing import Literal

from msgspec import Struct

from pua.events import Event, Lesson
from pua.record.digest import Digest
from pua.record.entries import CheckId, Entry
from pua.record.state import Agent, Session, Turn
from pua.record.streaks import Streak
from pua.settings import Mode, Settings
from pua.signals.facts import PromptFacts, ReplyFacts, Weakening
from pua.signals.markers import Markers
from pua.signals.protection import Inspection, Screening
from pua.signals.reading import ReadCall
from pua.signals.runners import RunnerTable
from pua.weights import Models, load_model


class Context(Struct, frozen=True):
    """What stays the same from one event to the next."""

    settings: Settings
    runners: RunnerTable
    digest: Digest
    models: Models = load_model


class StreakChange(Struct):
    """A failed attempt was added to the streak, or the streak was solved."""

    streak: Streak
    call: ReadCall | None = None  # None where the user's word did it
    solved: bool = False


class Mark(Struct):
    extra: str  # the kind of extra work that it names, if any
    grade: str


class Moment(Struct, kw_only=True):
    event: Event
    calls: list[ReadCall]  # those of a step that are new and were not refused
    refused: list[ReadCall]
    request: ReadCall | None
    prompt: PromptFacts | None
    reply: ReplyFacts | None
    markers: Markers
    lesson: Lesson | None
    screening: Screening | None
    time: float
    inspection: Inspection | None
    session: Session
    agent: Agent
    settings: Settings
    runners: RunnerTable
    digest: Digest
    models: Models
    # The trackers fill in the rest, for the rules to read.
    passed: list[CheckId] = []  # the checks that this event shows to pass
    starts_task: bool = False
    answered_turn: Turn | None = None  # at a prompt, the turn before it
    answered_work: list[Entry] = []  # and the entries of that turn
    streak_changes: list[StreakChange] = []
    level_returns: bool = False  # the context was compacted, or this is the first prompt after a resume
    gave_failure_report: bool = False
    weakened: tuple[str, Weakening] | None = None  # the path of a failing test, and how
    reworked_spot: int = 0  # how often, when it has just become too often
    broke_another: ReadCall | None = None  # a test run that had passed before the latest fix
    failed_plan_check: ReadCall | None = None
    switch: Literal["made", "declined", "too_early"] | None = None
    fix_files: list[str] | None = None  # set when a step that needs a diagnosis ends with a fix in it
    suspends_loop: str = ""  # what made the loop wait for the user: a `prompt` or an `interrupt`
    terms_news: Literal["inherited", "lapsed", "damaged"] | None = None
    awaits_job: bool = False  # at a stop: background work is under way that the answer may depend on
    marks: list[Mark] = []
    first_delivery: bool = False  # of this task; known only once the stop has been let through

    @property
    def speaks(self) -> bool:
        return self.mode in ("auto", "on") and not self.session.muted

    @property
    def mode(self) -> Mode:
        return "on" if self.session.under_method else self.settings.mode

    @property
    def is_main(self) -> bool:
        return self.agent is self.session.main

    @property
    def answerable(self) -> list[Agent]:
        """What a sub-agent changes and checks counts for the agent that sent it, too."""
        return [self.agent] if self.is_main else [self.agent, self.session.main]
