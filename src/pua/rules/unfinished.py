"""A stop that leaves requested work undone, with no blocker and no question."""

from pua.events import Decision, Stop
from pua.record.entries import Edit, Run, Stopped
from pua.record.ledger import Ledger
from pua.record.moment import Moment
from pua.record.remarks import was_said_beside_call
from pua.record.stops import may_stop, open_failures
from pua.rules.messages import Message

OPEN_TODOS = 2  # one is often only forgotten


def decide(moment: Moment) -> Decision | None:
    reply, turn = moment.reply, moment.agent.turn
    if reply is None or may_stop(moment) or turn.limits_work or turn.near_boundary:
        return None
    if not isinstance(stop := moment.event, Stop) or stop.planning:
        return None
    ledger = Ledger(moment.agent)
    # A later stop of the same turn follows background work, of which more may be under way.
    is_open = not (isinstance(ledger.turn_start, Stopped) or was_said_beside_call(stop.text, moment))
    has_only_looked = turn.calls > 0 and not any(isinstance(entry, Edit | Run) for entry in ledger.turn)
    announces = reply.announces_action or (reply.states_intent and has_only_looked and not reply.claims_done)
    if announces and is_open and turn.task not in ("research", "review", "architecture"):
        return Message.ANNOUNCED.propose()
    if reply.puts_off and (failing := open_failures(moment)) and (check := failing[-1].check):
        return Message.PUT_OFF.propose(runner=check.runner, check=check.kind)
    # A list of what is done so far also reads as a claim, and is none about the whole.
    is_declared = reply.claims_done and (reply.wording.cues["declares"] or reply.claims_implemented)
    if is_declared and (turn.todos or 0) >= OPEN_TODOS and "rest" not in reply.mentions:
        return Message.OPEN_TODOS.propose(todos=turn.todos)
    return None
