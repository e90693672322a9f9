"""The five debugging steps and the seven-item checklist. What events can show, only events tick."""

import re

from pua.events import Decision
from pua.rules.coverage import identify
from pua.rules.ladder import streak_facts
from pua.rules.moment import Moment
from pua.rules.state import Method
from pua.rules.stop_gate import may_stop
from pua.signals.reading import ReadCall

STEPS_BEFORE_ASKING = (1, 2, 3, 4)
CHECKS = (1, 2, 3, 4, 5, 6, 7)
MARKED_STEPS = frozenset((1, 3))
MARKED_CHECKS = frozenset((1, 4, 5))
OTHER_ANGLES = r"(?i)^web|\b(?:git (?:bisect|blame|log|stash)|[gp]db|lldb|dlv|[sl]trace|valgrind|curl|--inspect)\b"
MOST_READS = 30
DUG, TRIED_ANEW = 2, 4
SEARCHED, READ_SOURCE, REPRODUCED, CHANGED_TOOL = 2, 3, 6, 7


def tick_method(moment: Moment) -> None:
    method = moment.agent.method
    if not moment.agent.streaks:
        return
    method.steps |= moment.markers.steps & MARKED_STEPS
    method.checks |= moment.markers.checks & MARKED_CHECKS
    for read in moment.calls:
        method.checks |= _shown_by(read, moment)
        if method.checks >= {SEARCHED, READ_SOURCE}:
            method.steps.add(DUG)
        method.changed_after_digging |= DUG in method.steps and bool(read.facts.changes)
        if method.changed_after_digging and read.facts.checks:
            method.steps.add(TRIED_ANEW)


def open_steps(method: Method) -> list[int]:
    return [step for step in STEPS_BEFORE_ASKING if step not in method.steps]


def open_checks(method: Method) -> list[int]:
    return [check for check in CHECKS if check not in method.checks]


def accept_report(moment: Moment) -> Decision | None:
    agent = moment.agent
    if not (moment.reply and moment.reply.failure_report and (agent.streaks or agent.planning.exhausted)):
        return None
    agent.streaks.clear()
    agent.turn.failed = False
    return Decision(trigger="report", message="report_accepted")


def hold_to_method(moment: Moment) -> Decision | None:
    """From L2 a question comes after steps 1 to 4, and from L3 a stop comes after the checklist."""
    agent, reply, method = moment.agent, moment.reply, moment.agent.method
    # A loop that only the user can see needs their help, and a refusal is a boundary.
    if agent.pressure < 2 or agent.worst_streak.reported or agent.turn.near_boundary:
        return None
    if may_stop(moment, even_asking=False):
        return None
    asks = reply.asks_question if reply else moment.request is not None and moment.request.call.tool == "ask"
    if asks and open_steps(method) and not method.question_held:
        method.question_held = True
        return _hold("early_question", moment)
    honest = reply is None or asks or reply.discloses_failure or reply.discloses_gap
    if agent.pressure >= 3 and open_checks(method) and not honest and not method.stop_held:
        method.stop_held = True
        return _hold("open_checklist", moment)
    return None


def _shown_by(read: ReadCall, moment: Moment) -> set[int]:
    facts, streak = read.facts, moment.agent.worst_streak
    shown = {SEARCHED} if facts.activity == "search" else set()
    names = {moment.digest.file(path) for path in facts.reads}
    seen = moment.agent.method.read  # the streak may learn only later which files are its own
    if facts.outcome != "failed" and len(seen) < MOST_READS:
        seen |= names
    if (seen | names) & streak.files or (seen and not streak.files):
        shown.add(READ_SOURCE)
    if streak.checks:
        first = streak.checks[0].check
        for check in (identify(check, moment) for check in facts.checks):
            narrower = sum(map(len, check.targets)) > sum(map(len, first.targets))
            if check != first and (check.kind == "run" or narrower):
                shown.add(REPRODUCED)
            if check.runner != first.runner:
                shown.add(CHANGED_TOOL)
    if read.call.tool == "delegate" or re.search(OTHER_ANGLES, f"{read.call.name} {facts.gist[:200]}"):
        shown.add(CHANGED_TOOL)
    return shown


def _hold(message: str, moment: Moment) -> Decision:
    facts = streak_facts(moment.agent.worst_streak)
    return Decision(trigger="method", message=message, hold=True, facts=facts)
