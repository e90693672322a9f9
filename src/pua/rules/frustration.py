"""The user is dissatisfied, or urges the agent on after it failed or stopped early."""

from pua.events import Decision
from pua.record.moment import Moment
from pua.rules.messages import Message


def decide(moment: Moment) -> Decision | None:
    prompt, turn = moment.prompt, moment.answered_turn
    if not (prompt and turn and (prompt.frustrated or (prompt.urges and (turn.failed or turn.stopped_early)))):
        return None
    return Message.FRUSTRATION.propose(
        level=max(1, moment.agent.worst_streak.level),
        still_broken=prompt.still_broken,
        urged=not prompt.frustrated,
        unchecked=moment.agent.ledger.unchecked,
    )
