"""Which checks are the same, and what a passing one vouches for."""

from pua.rules.moment import Moment
from pua.rules.state import CheckId
from pua.signals.facts import Check


def identify(check: Check, moment: Moment) -> CheckId:
    targets = sorted(tuple(map(moment.digest, target)) for target in check.targets)
    return CheckId(check.runner, check.kind, tuple(targets))


def covers(passed: CheckId, failed: CheckId, moment: Moment) -> bool:
    from pua.signals.calls import covers as runner_covers

    if passed.runner != failed.runner and not runner_covers(passed.runner, failed.runner, moment.runners):
        return False
    if not passed.targets:
        return True
    return bool(failed.targets) and all(
        any(narrow[: len(wide)] == wide for wide in passed.targets) for narrow in failed.targets
    )


def overlaps(one: CheckId, other: CheckId, moment: Moment) -> bool:
    return covers(one, other, moment) or covers(other, one, moment)
