"""The record: a bounded list of what one agent was asked, changed, ran and answered. It holds no text."""

from collections.abc import Sequence
from functools import cached_property
from typing import Literal, TypeVar

from msgspec import Struct

from pua.signals.facts import RUNNING, ChangeAction, CheckKind, DeedName, Effect, FileKind, Outcome, Weakening

Hash = int
# How a run tries to get somewhere. A `repeat` gave the same result again, and a `blank` none. A `report` is the user's
# word that a fix did not work, and a `setback` the agent's own.
Way = Literal["check", "command", "edit", "tool", "report", "repeat", "blank", "setback"]

MOST_ENTRIES = 80


class CheckId(Struct, frozen=True, omit_defaults=True, gc=False):
    runner: str
    kind: CheckKind
    targets: tuple[tuple[Hash, ...], ...] = ()
    is_part: bool = False  # it names single files or tests, where a folder may hold the whole suite
    leaves_out: bool = False


class FailedCheck(Struct, frozen=True):
    check: CheckId
    cases: tuple[frozenset[Hash], ...] = ()  # for each failing test, the names by which a run can select it


class Error(Struct, array_like=True, gc=False):
    signature: Hash
    shape: Hash = 0  # the failing tests and their error without its values; 0 when nothing was compared
    stage: int = RUNNING
    count: int | None = None
    passes: int | None = None
    cases: tuple[frozenset[Hash], ...] = ()
    files: tuple[Hash, ...] = ()  # those that it points at
    values: tuple[Hash, ...] = ()  # the literals in its telling line
    family: Hash = 0  # its words without any name, path or value


class Asked(Struct, array_like=True, gc=False, tag=0):
    """A prompt, or a push or a sent-back stop."""

    step: int
    code: Hash
    starts_turn: bool = False
    new_task: bool = False


class Edit(Struct, array_like=True, gc=False, tag=1):
    step: int
    call: Hash
    file: Hash
    kind: FileKind
    action: ChangeAction = "edit"
    effect: Effect = "logic"
    size: int = 0  # lines taken out and put in; 0 when the call does not show them
    is_source: bool = True  # of the program or its tests, and not the agent's own throwaway
    is_page: bool = False
    is_stub: bool = False
    weakening: Weakening | None = None  # of a test that was failing

    @property
    def is_fix(self) -> bool:
        is_tidying = self.kind == "scratch" and self.action in ("remove", "copy")
        return self.effect in ("logic", "wording") and self.kind != "prose" and not is_tidying


class Run(Struct, array_like=True, gc=False, omit_defaults=True, tag=2):
    step: int
    call: Hash
    way: Way
    outcome: Outcome
    code: Hash  # of the project's code, as the agent's calls had left it
    looks: int = 0  # reads and searches in the session so far
    waits: int = 0
    command: Hash = 0
    bare_call: Hash = 0
    aim: Hash = 0
    exercises: bool = False  # it could have shown a fault
    check: CheckId | None = None
    deed: DeedName | None = None
    on_old_code: bool = False
    error: Error | None = None
    is_soft: bool = False  # it exited 0, and only its output shows the failure
    goal: int = 0  # the id of the goal that it failed at
    attempt: int = 0  # its number among the attempts at that goal; 0 if it was none
    setback: bool = False  # the agent then said that it still fails
    explained: bool = False  # the agent then said that this failure is not of its making
    settled: bool = False  # a later run covered this failed check

    @property
    def failed_check(self) -> FailedCheck | None:
        return FailedCheck(self.check, self.error.cases) if self.check and self.error else None


class Stopped(Struct, array_like=True, gc=False, tag=3):
    step: int
    code: Hash
    claims_done: bool = False


Entry = Asked | Edit | Run | Stopped
Kind = TypeVar("Kind", Asked, Edit, Run, Stopped)


class Record(Struct, omit_defaults=True, dict=True):
    entries: list[Entry] = []
    code: Hash = 0  # after the latest entry
    looks: int = 0
    waits: int = 0
    repeats: dict[Hash, int] = {}  # how often each of the few latest calls gave one result, with nothing else between
    jobs: dict[Hash, list[Run]] = {}  # checks that run in the background, by call

    def add(self, entry: Entry) -> None:
        self.entries.append(entry)
        if len(self.entries) > MOST_ENTRIES and type(oldest := self.entries.pop(0)) is Run and oldest.goal:
            self.__dict__.pop("runs_by_goal", None)

    def assign(self, run: Run, goal: int) -> None:
        self.runs_by_goal.setdefault(goal, []).append(run)
        run.goal = goal

    def runs_at(self, goal: int) -> Sequence[Run]:
        return self.runs_by_goal.get(goal, ()) if goal else ()

    @cached_property
    def runs_by_goal(self) -> dict[int, list[Run]]:
        """An index that is not stored. Streaks are asked for many times in one event."""
        index: dict[int, list[Run]] = {}
        for entry in self.entries:
            if type(entry) is Run and entry.goal:
                index.setdefault(entry.goal, []).append(entry)
        return index

    def after(self, entry: Entry | None) -> list[Entry]:
        """All of them, if that entry is none or is gone."""
        for later, each in enumerate(reversed(self.entries) if entry else ()):
            if each is entry:
                return self.entries[len(self.entries) - later :]
        return self.entries[:]


def only(kind: type[Kind], entries: list[Entry]) -> list[Kind]:
    return [entry for entry in entries if type(entry) is kind]
