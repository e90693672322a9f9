"""From L2, and always in `on`, a fix needs a diagnosis with a source, and should touch the place that it names."""

from pua.events import Decision
from pua.record.moment import Moment
from pua.rules.messages import Message, message_of


def decide(moment: Moment) -> Decision | None:
    state = moment.agent.diagnosis
    if moment.fix_files is None:
        return None
    if not state.given and not state.asked:
        return Message.NO_DIAGNOSIS.propose(unsourced=state.unsourced)
    if state.given and state.places and not state.called_out:
        return Message.DIAGNOSIS_IGNORED.propose(quotes={"path": "".join(moment.fix_files[:1])})
    return None


def note(decision: Decision, moment: Moment) -> None:
    if message_of(decision) is Message.NO_DIAGNOSIS:
        moment.agent.diagnosis.asked = True
    else:
        moment.agent.diagnosis.called_out = True
