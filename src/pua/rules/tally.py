"""Counts what the KPI card and the feedback bundle are made of. It decides nothing."""

from pua.events import BINDING, Decision, Stop
from pua.rules.marks import grade_marks
from pua.rules.moment import Moment
from pua.rules.records import TaskRecord
from pua.rules.stop_gate import open_failures
from pua.signals.reading import ReadCall

PUSHES = ("stop", "frustration", "method", "failures", "diagnosis", "plan", "guard", "rerun")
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


def keep_tally(heard: Decision | None, moment: Moment) -> None:
    session, tally = moment.session, moment.session.tally
    if moment.starts_task:
        session.task_record = TaskRecord()
    for read in moment.calls:
        _count_call(read, moment)
    if heard:
        is_push = (heard.trigger in PUSHES and heard.message != "exploring") or (
            heard.trigger in BINDING and heard.hold
        )
        session.task_record.pushed |= is_push
        tally.pushes += is_push
        tally.slips += heard.trigger == "habit"
    session.task_record.reviewed |= moment.markers.review
    tally.asides = [*grade_marks(moment), *_count_delivery(heard, moment)]


def read_trail(trail: str) -> list[str]:
    tools, outcomes = ({code: name for name, code in codes.items()} for codes in (TOOL_CODES, OUTCOME_CODES))
    calls = zip(trail[::3], trail[1::3], trail[2::3], strict=True)
    return [f"{tools[tool]} {outcomes[outcome]} L{level}" for tool, outcome, level in calls]


def _count_call(read: ReadCall, moment: Moment) -> None:
    tally, facts, streak = moment.session.tally, read.facts, moment.agent.worst_streak
    tally.peak_level = max(tally.peak_level, streak.level)
    tally.peak_failures = max(tally.peak_failures, streak.failures)
    entry = f"{TOOL_CODES[read.call.tool]}{OUTCOME_CODES[facts.outcome]}{streak.level}"
    tally.trail = (tally.trail + entry)[-3 * LONGEST_TRAIL :]
    changes = [change for change in facts.changes if change.kind == "code" and not change.cosmetic]
    tally.trial_due |= any(not change.after_checks for change in changes)
    outcomes = {check.outcome for check in facts.checks} - {"unknown"}
    if tally.trial_due and outcomes and not moment.agent.turn.wants_red:
        tally.trials += 1
        tally.passed_trials += "failed" not in outcomes
        tally.trial_due = False
    tally.trial_due |= any(change.after_checks for change in changes)


def _count_delivery(heard: Decision | None, moment: Moment) -> list[Decision]:
    """Returns the survey if this delivery counts towards it."""
    session, agent, event = moment.session, moment.agent, moment.event
    tally, record = session.tally, session.task_record
    if not (isinstance(event, Stop) and moment.reply and moment.reply.claims_done and agent is session.main):
        return []
    checkable = not (session.checks_waived or agent.turn.check_refused or event.background_work)
    # The gate sends even a sound claim back, and it is counted when it returns.
    if agent.turn.changed and checkable and not (heard and heard.trigger == "gate"):
        tally.claims += 1
        tally.backed_claims += not (agent.ledger.unchecked or open_failures(moment))
    if record.delivered or event.background_work or (heard and heard.hold):
        return []
    record.delivered = True
    tally.unpushed_deliveries += agent.turn.calls > 0 and not record.pushed
    return [Decision(trigger="survey", message="survey")] if event.attended and session.interventions else []
