"""The user says a listed phrase, reports a fix that did not work, or urges the agent on after it failed or stopped.

The model reads the prompt itself, so other dissatisfaction is answered only if the record has something to add.
"""

from pua.events import Decision
from pua.record.entries import Edit, Run
from pua.record.ledger import Ledger, list_logic
from pua.record.moment import Moment
from pua.rules.messages import Message


def decide(moment: Moment) -> Decision | None:
    prompt, turn = moment.prompt, moment.answered_turn
    if not (prompt and turn):
        return None
    ledger = Ledger(moment.agent)
    latest = list_logic(moment.answered_work)
    unchecked = bool(latest) and any(edit is latest[-1] for edit in ledger.unchecked_edits)
    has_news = prompt.frustrated and ((prompt.still_broken and latest) or unchecked or moment.mode == "on")
    if not (
        prompt.listed
        or has_news
        or (prompt.urges and ((turn.failed and _ended_on_failure(moment)) or turn.stopped_early))
    ):
        return None
    return Message.FRUSTRATION.propose(
        level=max(1, moment.agent.worst_streak.level),
        still_broken=prompt.still_broken,
        urged=not prompt.frustrated,
        unchecked=unchecked,
    )


def _ended_on_failure(moment: Moment) -> bool:
    """An agent that has changed something since is still at work, and was only interrupted."""
    work = [
        entry for entry in moment.answered_work if isinstance(entry, Edit) or (isinstance(entry, Run) and entry.check)
    ]
    return bool(work) and (isinstance(work[-1], Run) or bool(moment.answered_turn and moment.answered_turn.stopped))
