"""The user is dissatisfied, or urges the agent on after it failed or stopped early."""

from pua.events import Decision
from pua.rules.moment import Moment


def answer_frustration(moment: Moment) -> Decision | None:
    prompt, turn = moment.prompt, moment.agent.turn
    if prompt is None or not (prompt.frustrated or (prompt.urges and (turn.failed or turn.stopped_early))):
        return None
    return Decision(
        trigger="frustration",
        message="frustration",
        level=max(1, moment.agent.worst_streak.level),
        facts={
            "still_broken": prompt.still_broken,
            "urged": not prompt.frustrated,
            "unchecked": moment.agent.ledger.unchecked,
        },
    )
