"""Counts what the KPI card and the feedback bundle are made of. It decides nothing."""

from pua.events import Stop
from pua.record.counts import TaskRecord
from pua.record.ledger import Ledger
from pua.record.moment import Moment
from pua.record.state import Session
from pua.record.stops import open_failures
from pua.signals.reading import ReadCall

LONGEST_TRAIL = 200  # calls
TOOL_CODES = {
    "shell": "s",
    "read": "r",
    "edit": "e",
    "write": "w",
    "search": "f",
    "delegate": "d",
    "ask": "a",
    "other": "o",
}
OUTCOME_CODES = {"ok": "+", "failed": "-", "unknown": "?"}


def keep_tally(moment: Moment) -> None:
    session = moment.session
    if moment.starts_task:
        session.task_record = TaskRecord()
    for read in moment.calls:
        _count_call(read, moment)
    session.task_record.reviewed |= moment.markers.review


def count_correction(session: Session) -> None:
    session.task_record.corrected = True
    session.tally.corrections += 1


def read_trail(trail: str) -> list[str]:
    tools, outcomes = ({code: name for name, code in codes.items()} for codes in (TOOL_CODES, OUTCOME_CODES))
    calls = zip(trail[::3], trail[1::3], trail[2::3], strict=True)
    return [f"{tools[tool]} {outcomes[outcome]} L{level}" for tool, outcome, level in calls]


def _count_call(read: ReadCall, moment: Moment) -> None:
    tally, facts, streak = moment.session.tally, read.facts, moment.agent.worst_streak
    level = streak.level
    tally.peak_level = max(tally.peak_level, level)
    tally.peak_failures = max(tally.peak_failures, streak.failures)
    entry = f"{TOOL_CODES[read.call.tool]}{OUTCOME_CODES[facts.outcome]}{level}"
    tally.trail = (tally.trail + entry)[-3 * LONGEST_TRAIL :]
    if not (facts.changes or facts.checks):
        return
    changes = [change for change in facts.changes if change.kind == "code" and change.effect == "logic"]
    tally.trial_due |= any(not change.after_checks for change in changes)
    outcomes = {check.outcome for check in facts.checks} - {"unknown"}
    if tally.trial_due and outcomes and not moment.agent.turn.wants_red:
        tally.trials += 1
        tally.passed_trials += "failed" not in outcomes
        tally.trial_due = False
    tally.trial_due |= any(change.after_checks for change in changes)


def count_delivery(moment: Moment, *, held: bool, sent_back_by_gate: bool) -> None:
    session, agent, event = moment.session, moment.agent, moment.event
    tally, record = session.tally, session.task_record
    if not (isinstance(event, Stop) and moment.reply and moment.reply.claims_done and moment.is_main):
        return
    checkable = not (session.checks_waived or agent.turn.check_refused or moment.awaits_job)
    # The confidence gate sends back even a sound claim, which is counted when the agent makes it again.
    if Ledger(agent).turn_changed and checkable and not sent_back_by_gate:
        tally.claims += 1
        tally.backed_claims += not (Ledger(agent).unchecked_edits or open_failures(moment))
    if record.delivered or moment.awaits_job or held:
        return
    record.delivered = moment.first_delivery = True
    tally.uncorrected_deliveries += agent.turn.calls > 0 and not record.corrected
