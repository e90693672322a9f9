"""Which checks are the same, and what a passing one vouches for."""

import re
from typing import TYPE_CHECKING

from pua.record.entries import CheckId, FailedCheck, Hash
from pua.signals.facts import INLINE, Check, Failure

if TYPE_CHECKING:  # commands load this module, and read no event
    from pua.record.moment import Moment

MOST_CASES = 8
PART = r"(?i)\.[a-z]{1,4}(?:/|$)|(?:^|/)test(?!s?(?:/|$))\w|^tests?/\w"


def identify(check: Check, moment: "Moment") -> CheckId:
    targets = sorted(tuple(map(moment.digest, each)) for target in check.targets for each in _alternatives(target))
    is_part = check.kind == "test" and bool(targets) and all(re.search(PART, "/".join(each)) for each in check.targets)
    leaves_out = check.leaves_out and check.kind == "test"
    return CheckId(check.runner, check.kind, tuple(targets), is_part or check.selects or leaves_out, leaves_out)


def identify_cases(failure: Failure, moment: "Moment") -> tuple[frozenset[Hash], ...]:
    if len(failure.cases) > MOST_CASES:
        return ()
    places = [part for path in sorted(failure.paths)[:3] for part in path.split("/")[-3:]]
    cases = [_parts(case) if "::" in case else [*_parts(case), *places] for case in sorted(failure.cases)]
    return tuple(frozenset(map(moment.digest, case)) for case in cases)


def settles(passed: CheckId, failed: FailedCheck, moment: "Moment") -> bool:
    """Whether the pass shows that the failure is gone: it ran the whole check, or every test that had failed."""
    if passed.leaves_out and not failed.check.leaves_out and failed.cases:
        return False
    if _includes(passed, failed.check, moment) or (passed.kind, failed.check.kind) == ("test", "build"):
        return True
    if passed.kind == "build" and passed.runner == failed.check.runner:
        return True  # builds of one project differ mostly in how they are asked for
    named = {target[-1] for target in passed.targets if target}
    return passed.kind == "test" and bool(failed.cases) and all(named & case for case in failed.cases)


def overlaps(one: CheckId, other: CheckId, moment: "Moment") -> bool:
    return _includes(one, other, moment) or _includes(other, one, moment)


def _includes(wide: CheckId, narrow: CheckId, moment: "Moment") -> bool:
    from pua.signals.calls import covers

    if wide.runner != narrow.runner and not covers(wide.runner, narrow.runner, moment.runners):
        return False
    if not wide.targets:
        return True
    if wide.kind == "run" and wide.targets == (tuple(map(moment.digest, INLINE)),):
        return False  # one snippet says nothing about another
    return bool(narrow.targets) and all(any(_contains(w, n) for w in wide.targets) for n in narrow.targets)


def _contains(wide: tuple[Hash, ...], narrow: tuple[Hash, ...]) -> bool:
    """Either path may start higher up, as when one is absolute."""
    ends = range(1, len(narrow) + 1)
    return not wide or any(wide[-end:] == narrow[max(0, end - len(wide)) : end] for end in ends)


def _alternatives(target: tuple[str, ...]) -> list[tuple[str, ...]]:
    """A name filter such as `TestA|TestB` or `a or b` is several targets."""
    if not target:
        return [target]
    return [(*target[:-1], *name.strip("^$()").split("/")) for name in re.split(r"\|| or ", target[-1])[:MOST_CASES]]


def _parts(case: str) -> list[str]:
    """Its folders, file, class and name, and the words and beginnings of the name, which filters use."""
    parts = re.split(r"::|/| > ", case[:400].partition("[")[0])[-5:]
    words = list(re.finditer(r"[A-Z]?[a-z0-9]+", parts[-1]))[1:6]
    return [*parts, *(word[0] for word in words), *(parts[-1][: word.end()] for word in words)]
