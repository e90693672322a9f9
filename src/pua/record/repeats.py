"""Going round without failing: the same few calls give the same results, or one command keeps printing nothing."""

import re
from zlib import crc32

from pua.record.entries import Error, Run
from pua.record.moment import Moment
from pua.record.streaks import FREE_REPEATS
from pua.signals.reading import ReadCall

MOST_CALLS_IN_A_ROUND = 3
UNDER_WAY = r"(?i)running|pending|in.progress|queued"  # it polls


def count_repeat(read: ReadCall, moment: Moment) -> Run | None:
    """The attempt that this call is, once it has come round often enough."""
    facts, record, digest = read.facts, moment.agent.record, moment.digest
    is_polling = facts.pauses or (facts.verification and not facts.checks and bool(moment.session.jobs))
    if facts.changes or facts.failure or is_polling or facts.outcome == "unknown":
        record.repeats.clear()
        return None
    key = digest(f"{facts.bare_call} {read.call.command} {crc32(read.call.output.encode(errors='replace'))}")
    if key not in record.repeats and len(record.repeats) >= MOST_CALLS_IN_A_ROUND:
        record.repeats.clear()
    times = record.repeats[key] = record.repeats.get(key, 0) + 1
    if times <= FREE_REPEATS or key != max(record.repeats, key=record.repeats.__getitem__):
        return None
    if facts.activity == "act" and re.search(UNDER_WAY, read.call.output[:400]):
        return None
    step, code = moment.agent.step, moment.session.code.hash
    return Run(step, digest(read.call.id), "repeat", "failed", code, aim=key, error=Error(key), attempt=times)


def find_blank(read: ReadCall, moment: Moment) -> Run | None:
    """Any output of the same command ends such a streak."""
    facts, agent = read.facts, moment.agent
    if not (facts.shows_nothing or agent.goals) or facts.pauses:
        return None
    if not facts.shows_nothing:
        for streak in agent.streaks:
            if streak.way == "blank" and streak.runs[-1].aim == moment.digest(facts.aim):
                agent.goals = [goal for goal in agent.goals if goal is not streak.goal]
        return None
    aim, step = moment.digest(facts.aim), agent.step
    return Run(
        step, moment.digest(read.call.id), "blank", "failed", moment.session.code.hash, aim=aim, error=Error(aim)
    )
