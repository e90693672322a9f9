"""In `on`, an execution task starts with a pool of plans."""

from pua.events import Decision
from pua.record.moment import Moment
from pua.rules.messages import Message

EXECUTION_TASKS = ("debug", "build", "performance", "operations")


def decide(moment: Moment) -> Decision | None:
    agent = moment.agent
    if moment.mode != "on" or not moment.is_main or agent.task not in EXECUTION_TASKS or agent.planning.asked:
        return None
    changes_code = any(change.kind == "code" for read in moment.calls for change in read.facts.changes)
    return Message.NO_POOL.propose() if changes_code else None


def note(decision: Decision, moment: Moment) -> None:
    moment.agent.planning.asked = True
