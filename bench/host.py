"""The time that pua adds to a tool call inside each real host, from when the scripted model is asked."""

import time
from itertools import pairwise
from statistics import median

from bench.table import in_starts
from bench.timing import BARE_START, interleaved, spawn
from tests.real_hosts import project
from tests.real_hosts.drivers import DRIVERS
from tests.real_hosts.harness.desk import Desk
from tests.real_hosts.harness.script import Shell

ROUNDS, CALLS, WARM_UP = 9, 60, 10
FEWEST_ROUNDS, SECONDS_A_HOST = 3, 60
LIMITS = {"claude-code": 1.5}  # the others have no target


def time_a_call(desk, supervised):
    """The median time from one request to the next. The session ends in a loop, to show that pua was at work."""
    project.lay_out(desk.project)
    calls = [Shell(f"grep -n total price.py test_price.py | head -{number + 1}") for number in range(WARM_UP + CALLS)]
    run = desk.turn(project.TASK, [*calls, *project.attempts(1, 2), project.PAUSE])
    if run.levels() != [1] * supervised:
        raise RuntimeError(f"The timed session was told {run.tags()}.")
    return median(later.arrived - earlier.arrived for earlier, later in pairwise(run.of()[WARM_UP : len(calls) + 1]))


def measure_host(driver, scratch):
    added, starts = [], []
    with Desk(driver, scratch / "a") as plain, Desk(driver, scratch / "b") as supervised:
        supervised.install()
        deadline = time.monotonic() + SECONDS_A_HOST
        while len(added) < (ROUNDS if time.monotonic() < deadline else FEWEST_ROUNDS):
            added.append(time_a_call(supervised, True) - time_a_call(plain, False))
            starts += interleaved(15, lambda: spawn(BARE_START, scratch))
    what = f"Added per tool call in the real {driver.name}"
    return in_starts(what, LIMITS.get(driver.name), median(added), median(starts))


def measure(scratch):
    return [measure_host(driver, scratch / driver.name) for driver in DRIVERS]
