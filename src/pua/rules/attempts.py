"""Comparing failed attempts: the same error again, progress, or a swing between errors."""

import re
from itertools import combinations, pairwise

from pua.events import Pattern
from pua.rules.moment import Moment
from pua.rules.state import Attempt
from pua.signals.facts import Failure
from pua.signals.reading import ReadCall

VALUES = r"""-?\d+(?:\.\d+)?|'[^']*'|"[^"]*\""""


def make_attempt(failed: ReadCall, failure: Failure, moment: Moment) -> Attempt:
    digest = moment.digest
    shape = [*sorted(failure.cases), re.sub(VALUES, "", failure.headline[:300])]
    return Attempt(
        step=moment.agent.step,
        error=digest(failure.signature),
        shape=digest("\n".join(shape)) if failure.cases else 0,
        count=failure.count,
        command=digest(failed.call.command.strip()),
        gist=digest(failed.facts.gist),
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
    if not (repeats or latest[-1].repeats) or all(_fewer_failures(before, after) for before, after in pairwise(latest)):
        return "EXPLORING"
    return "SPINNING" if repeats > 1 else "MIXED"


def is_going_round(attempts: list[Attempt]) -> bool:
    """One error seen twice among new ones is ordinary work. A second repeat, or a swing back, is not."""
    swings_back = attempts[-1].repeats and not same_error(*attempts[-2:])
    return swings_back or sum(attempt.repeats for attempt in attempts) > 1


def _fewer_failures(before: Attempt, after: Attempt) -> bool:
    return before.count is not None and after.count is not None and after.count < before.count
