"""A streak: the failed attempts at one goal, as the record shows them, and their pattern."""

from itertools import combinations
from typing import Any

from msgspec import Struct

from pua.events import Pattern
from pua.record.entries import Edit, Error, FailedCheck, Hash, Record, Run, Way, only
from pua.signals.facts import SETUP

FREE_REPEATS = 4  # equal results before the ladder starts to count, so that the sixth brings L1
FALSE_STARTS = 3


class Goal(Struct, omit_defaults=True):
    """What the record cannot tell of a streak: how long it has lain untouched, and what pua made of it."""

    id: int
    files: set[Hash] = set()
    idle: float = 0  # steps that touched neither it nor its files
    is_stuck: bool = False  # as judged at its latest attempt
    weighed: list[str] = []  # the features that spoke most for that
    spoken_at: int = 0  # the count at the last message that asked for a change of approach
    encouraged: bool = False
    denied: bool = False
    weakened: bool = False


class Streak:
    def __init__(self, goal: Goal, record: Record) -> None:
        self.goal, self._record = goal, record
        self.runs = [*record.runs_at(goal.id)]
        self.attempts = [run for run in self.runs if run.attempt]

    @property
    def failures(self) -> int:
        return self.attempts[-1].attempt if self.attempts else 0

    @property
    def way(self) -> Way:
        return self.runs[-1].way if self.runs else "check"

    @property
    def level(self) -> int:
        return self.level_at(self.failures)

    def level_at(self, failures: int) -> int:
        return min(4, max(0, failures - 1 - (FREE_REPEATS if self.way == "repeat" else 0)))

    @property
    def errors(self) -> list[Error]:
        return [run.error for run in self.attempts if run.error]

    @property
    def checks(self) -> list[FailedCheck]:
        return [check for run in self.runs if (check := run.failed_check)]

    @property
    def times_seen(self) -> int:
        """The attempts that ended in the latest error."""
        errors = self.errors
        return sum(same_error(errors[-1], error) for error in errors)

    @property
    def is_converging(self) -> bool:
        """The latest attempt got further than every one before it."""
        errors = self.errors[-3:]
        return len(errors) > 1 and all(shows_progress(error, errors[-1]) for error in errors[:-1])

    @property
    def pattern(self) -> Pattern | None:
        errors = self.errors[-3:]
        if len(errors) < 3 or self.way in ("report", "blank", "setback"):
            return None
        if self.is_converging:
            return "EXPLORING"
        return "SPINNING" if all(same_error(*pair) for pair in combinations(errors, 2)) else "MIXED"

    def describe(self) -> dict[str, Any]:
        """The facts that a message can state about it."""
        check, errors = self.runs[-1].check if self.runs else None, self.errors
        return {
            "failures": self.failures,
            "runner": check.runner if check and check.kind != "run" else "",
            "reported": self.way == "report",
            "way": self.way,
            "same_error": self.times_seen,  # attempts that have left the record may have had another
            "is_plain_count": self._is_plain_count(),
            "same_code_as": self._find_same_code(),
            "edits": self._count_edits_since_pass(),
            "false_start": [error.stage for error in errors[-FALSE_STARTS:]] == [SETUP] * FALSE_STARTS,
        }

    def _is_plain_count(self) -> bool:
        """Anyone would count the same: one error throughout, and no probe or rerun between the attempts."""
        if self.times_seen != self.failures or not self.runs or not all(run.attempt for run in self.runs[1:]):
            return False
        return all(edit.effect != "debug" for edit in only(Edit, self._record.after(self.runs[0])))

    def _find_same_code(self) -> int:
        """The earlier attempt that failed alike on this very code, with other code tried between."""
        if len(self.attempts) < 3 or self.way != "check" or self.attempts[-1].code == self.attempts[-2].code:
            return 0
        *earlier, last = self.attempts
        alike = (run for run in earlier if run.error and last.error and same_error(run.error, last.error))
        return next((run.attempt for run in alike if (run.code, run.check) == (last.code, last.check)), 0)

    def _count_edits_since_pass(self) -> int:
        """0 if this very command has not passed."""
        if not self.runs or self.way != "check":
            return 0
        last = self.runs[-1]
        if last.check and last.check.kind == "run":  # the script may have been another then
            return 0
        passes = [
            run
            for run in only(Run, self._record.entries)
            if (run.outcome, run.check, run.bare_call) == ("ok", last.check, last.bare_call) and not run.on_old_code
        ]
        edits = only(Edit, self._record.after(passes[-1])) if passes else []
        return sum(edit.is_fix and edit.kind != "scratch" for edit in edits)


def same_error(one: Error, other: Error) -> bool:
    """The same comparison that fails with another wrong value is the same error."""
    return one.signature == other.signature or (one.shape != 0 and one.shape == other.shape)


def shows_progress(before: Error, after: Error) -> bool:
    """Fewer failures or a later stage. A run that stops earlier also has fewer failures."""
    is_fewer = before.count is not None and after.count is not None and after.count < before.count
    return (after.stage > before.stage and not same_error(before, after)) or (is_fewer and after.stage == before.stage)
