"""What the agent's own words say of the runs before them."""

from pua.record.entries import Edit, Error, Run, only
from pua.record.goals import follow_setback
from pua.record.ledger import Ledger
from pua.record.moment import Moment
from pua.signals.text.remarks import admits_setback, explains_failure, welcomes_failure

LATEST_STEPS = 6
LATEST_ENTRIES = 12
LONGEST_COMPARED = 400


def was_said_beside_call(text: str, moment: Moment) -> bool:
    """Where a call ends the turn, the last words are those of its step."""
    return moment.agent.last_remark == moment.digest(text[:LONGEST_COMPARED])


def take_remark(text: str, moment: Moment) -> None:
    agent = moment.agent
    remark = moment.digest(text[:LONGEST_COMPARED])
    if not text or agent.last_remark == remark:  # each part of a step repeats its text
        return
    agent.last_remark = remark
    latest = [entry for entry in agent.record.entries[-LATEST_ENTRIES:] if entry.step >= agent.step - LATEST_STEPS]
    failed = [run for run in only(Run, latest) if run.error and run.way not in ("blank", "setback")]
    if agent.goals and explains_failure(text):
        for run in Ledger(agent).failing:
            run.explained = True
    just_failed = failed[-1] if failed and failed[-1].step == agent.step - 1 else None
    if just_failed and just_failed.way == "check" and welcomes_failure(text):
        agent.goals = [goal for goal in agent.goals if goal.id != just_failed.goal or goal.spoken_at]
    elif latest and admits_setback(text):
        if just_failed:
            just_failed.setback = True
        elif any(edit.effect != "cosmetic" for edit in only(Edit, latest)) and latest[-1].step < agent.step:
            code = moment.session.code.hash
            follow_setback(Run(agent.step, 0, "setback", "failed", code, error=Error(0), setback=True), moment)
