"""What a claim of "done" is held against: what changed, what ran since, and what still fails. Each is a look-up."""

from functools import cached_property

from pua.record.entries import MOST_ENTRIES, Asked, Edit, Entry, Hash, Run, Stopped, only
from pua.record.state import Agent
from pua.signals.facts import ASSERTING, FileKind


class Ledger:
    """A view of the record as it is now."""

    def __init__(self, agent: Agent) -> None:
        self._record = agent.record

    @cached_property
    def task(self) -> list[Entry]:
        prompts = (each for each in reversed(self._record.entries) if type(each) is Asked and each.new_task)
        return self._record.after(next(prompts, None))

    @cached_property
    def turn_start(self) -> Asked | Stopped | None:
        """A stop ends a turn even where no prompt follows, as when a background job wakes the agent."""
        marks = (each for each in reversed(self._record.entries) if isinstance(each, Asked | Stopped))
        return next((each for each in marks if isinstance(each, Stopped) or each.starts_turn), None)

    @cached_property
    def turn(self) -> list[Entry]:
        return self._record.after(self.turn_start)

    @property
    def holds_whole_turn(self) -> bool:
        """Only then does it show that something did not happen."""
        return self.turn_start is not None or len(self._record.entries) < MOST_ENTRIES

    @property
    def since_prompt(self) -> list[Entry]:
        """Since the prompt that began the latest work, stops included."""
        prompts = (each for each in reversed(self._record.entries) if type(each) is Asked and each.starts_turn)
        return self._record.after(next(prompts, None))

    @property
    def changed(self) -> bool:
        return bool(list_logic(self.task))

    @property
    def turn_changed(self) -> bool:
        return bool(list_logic(self.turn))

    @cached_property
    def unchecked_edits(self) -> list[Edit]:
        """The changes of logic after the last run that could have shown a fault, unless they undo each other."""
        runs = [run for run in only(Run, self.task) if run.exercises and not run.on_old_code]
        edits = list_logic(self._record.after(runs[-1]) if runs else self.task)
        known = {
            0,
            self.turn_start.code if self.turn_start and self.turn_changed else 0,
            *(run.code for run in runs if run.outcome == "ok"),
        }
        return [] if not edits or self.code in known else edits

    @property
    def code(self) -> Hash:
        return self._record.code

    @property
    def untested(self) -> bool:
        """The changes were at most built or linted."""
        runs = [run for run in only(Run, self.task) if may_have_tested(run)]
        return bool(list_logic(self._record.after(runs[-1]) if runs else self.task))

    @cached_property
    def failing(self) -> list[Run]:
        """The checks whose latest word is a failure."""
        return [run for run in only(Run, self.task) if run.check and run.error and not (run.on_old_code or run.settled)]

    def is_old(self, failed: Run) -> bool:
        """It failed before the agent's first change, or on the old code."""
        assert failed.check and failed.error
        old = [
            run
            for run in only(Run, self._record.entries)
            if run.check and run.outcome != "ok" and (run.on_old_code or not run.code)
        ]
        cases = {case for run in old if run.error for case in run.error.cases}
        if failed.error.cases and cases:
            return cases.issuperset(failed.error.cases)
        return any(run.check and run.check.runner == failed.check.runner for run in old)

    def wrote(self, file: Hash, kind: FileKind) -> bool:
        """The first that the record knows of that file is that the agent wrote it whole."""
        for entry in self._record.entries:
            if type(entry) is Edit and (entry.file, entry.kind) == (file, kind):
                return entry.action == "write"
            if type(entry) is Run and entry.error and entry.error.stage == ASSERTING and file in entry.error.files:
                return False
        return False

    @property
    def last_claimed(self) -> bool:
        stops = only(Stopped, self._record.entries)
        return bool(stops) and stops[-1].claims_done


def list_logic(entries: list[Entry]) -> list[Edit]:
    return [
        edit for edit in only(Edit, entries) if edit.is_source and edit.effect == "logic" and edit.action != "revert"
    ]


def may_have_tested(run: Run) -> bool:
    return run.exercises and not run.on_old_code and (run.check is None or run.check.kind in ("test", "run"))
