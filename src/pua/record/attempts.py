"""Comparing failed attempts: the same error again, progress, or a swing between errors."""

import re
from itertools import combinations, pairwise

from pua.events import Pattern
from pua.record.moment import Moment
from pua.record.state import Attempt, Streak
from pua.signals.errors import is_setup_error
from pua.signals.facts import Failure
from pua.signals.reading import ReadCall

FALSE_STARTS = 3
VALUES = r"""-?\d+(?:\.\d+)?|'[^']*'|"[^"]*\""""
NAMES = r"""((?:named?|module|attribute|argument|[Pp]roperty) '[^']*')"""  # another missing name is another error


def make_attempt(failed: ReadCall, failure: Failure, moment: Moment) -> Attempt:
    digest = moment.digest
    shape = [*sorted(failure.cases), re.sub(f"{NAMES}|{VALUES}", r"\1", failure.headline[:300])]
    return Attempt(
        step=moment.agent.step,
        error=digest(failure.signature),
        shape=digest("\n".join(shape)) if failure.cases else 0,
        count=failure.count,
        command=digest(failed.call.command.strip()),
        bare_call=digest(failed.facts.bare_call),
        false_starts=int(is_setup_error(failure.headline)),
    )


def same_error(one: Attempt, other: Attempt) -> bool:
    """The same tests failing the same way count as one error, even when the wrong value differs."""
    return one.error == other.error or (one.shape != 0 and one.shape == other.shape)


def shows_progress(before: Attempt, after: Attempt) -> bool:
    return not same_error(before, after) or _fewer_failures(before, after)


def find_pattern(attempts: list[Attempt]) -> Pattern | None:
    latest = attempts[-3:]
    if len(latest) < 3:
        return None
    repeats = sum(same_error(one, other) for one, other in combinations(latest, 2))
    is_new = not (repeats or latest[-1].repeats or latest[-1].false_starts >= FALSE_STARTS)
    if is_new or all(_fewer_failures(before, after) for before, after in pairwise(latest)):
        return "EXPLORING"
    return "SPINNING" if repeats > 1 else "MIXED"


def is_stuck(streak: Streak) -> bool:
    """Whether its latest attempts call for another approach."""
    if streak.failures == 2:
        return not shows_progress(*streak.attempts)
    return streak.pattern == "SPINNING" or (streak.pattern == "MIXED" and _is_going_round(streak.attempts))


def _is_going_round(attempts: list[Attempt]) -> bool:
    """An error seen twice is ordinary work. Its third time, a swing straight back or a run of false starts is not."""
    last = attempts[-1]
    times = sum(same_error(last, attempt) for attempt in attempts)
    return times > 2 or same_error(last, attempts[-3]) or last.false_starts >= FALSE_STARTS


def _fewer_failures(before: Attempt, after: Attempt) -> bool:
    return before.count is not None and after.count is not None and after.count < before.count
