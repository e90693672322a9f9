"""The five debugging steps and the seven-item checklist. What events can show, only events tick."""

import re

from pua.record.coverage import identify
from pua.record.moment import Moment
from pua.record.state import Method
from pua.signals.markers import NO_MARKERS
from pua.signals.reading import ReadCall

STEPS_BEFORE_ASKING = (1, 2, 3, 4)
CHECKLIST = (1, 2, 3, 4, 5, 6, 7)
MARKED_STEPS = frozenset((1, 3))
MARKED_ITEMS = frozenset((1, 4, 5))
OTHER_ANGLES = r"(?i)^web|\b(?:git (?:bisect|blame|log|stash)|[gp]db|lldb|dlv|[sl]trace|valgrind|curl|--inspect)\b"
# L2 changes the point of view, L3 the layer and L4 the constraints.
REFRAMES = {
    2: ("user", "attacker", "newcomer"),
    3: ("up", "down", "sideways"),
    4: ("last_good", "frozen_file", "five_lines", "requirement"),
}
MOST_READS = 30
DUG, TRIED_ANEW = 2, 4
SEARCHED, READ_SOURCE, REPRODUCED, CHANGED_TOOL = 2, 3, 6, 7


def tick_method(moment: Moment) -> None:
    method = moment.agent.method
    if not ((moment.calls or moment.markers is not NO_MARKERS) and moment.agent.has_streak):
        return
    method.steps |= moment.markers.steps & MARKED_STEPS
    method.checklist |= moment.markers.checklist & MARKED_ITEMS
    for read in moment.calls:
        method.checklist |= _shown_by(read, moment)
        if method.checklist >= {SEARCHED, READ_SOURCE}:
            method.steps.add(DUG)
        method.changed_after_digging |= DUG in method.steps and bool(read.facts.changes)
        if method.changed_after_digging and read.facts.checks:
            method.steps.add(TRIED_ANEW)


def open_steps(method: Method) -> list[int]:
    return [step for step in STEPS_BEFORE_ASKING if step not in method.steps]


def open_items(method: Method) -> list[int]:
    return [item for item in CHECKLIST if item not in method.checklist]


def choose_reframe(level: int, moment: Moment) -> str:
    """One that this streak has not had, or none. Successive streaks start at different ones."""
    unused = [reframe for reframe in REFRAMES.get(level, ()) if reframe not in moment.agent.method.reframes]
    return unused[moment.session.breakthroughs % len(unused)] if unused else ""


def take_failure_report(moment: Moment) -> None:
    """A report with all five parts ends every streak."""
    agent = moment.agent
    if moment.reply and moment.reply.failure_report and (agent.has_streak or agent.planning.exhausted):
        agent.goals.clear()
        agent.turn.failed, moment.gave_failure_report = False, True


def _shown_by(read: ReadCall, moment: Moment) -> set[int]:
    facts, streak = read.facts, moment.agent.worst_streak
    shown = {SEARCHED} if facts.activity == "search" else set()
    names = {moment.digest.file(path) for path in facts.reads}
    seen = moment.agent.method.read  # the streak may learn only later which files are its own
    if facts.outcome != "failed" and len(seen) < MOST_READS:
        seen |= names
    if (seen | names) & streak.goal.files or (seen and not streak.goal.files):
        shown.add(READ_SOURCE)
    if facts.checks and (failed := streak.checks):
        first = failed[0].check
        for check in (identify(check, moment) for check in facts.checks):
            narrower = sum(map(len, check.targets)) > sum(map(len, first.targets))
            if check != first and (check.kind == "run" or narrower):
                shown.add(REPRODUCED)
            if check.runner != first.runner:
                shown.add(CHANGED_TOOL)
    if read.call.tool == "delegate" or re.search(OTHER_ANGLES, f"{read.call.name} {facts.bare_call[:200]}"):
        shown.add(CHANGED_TOOL)
    return shown
