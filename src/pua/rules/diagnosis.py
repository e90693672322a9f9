"""From L2, and always in `on`, a fix needs a diagnosis with a source, and should touch the place that it names."""

from pathlib import PurePath

from pua.events import Decision, Step
from pua.rules.moment import Moment


def ask_for_diagnosis(moment: Moment) -> Decision | None:
    state, event = moment.agent.diagnosis, moment.event
    if diagnosis := moment.markers.diagnosis:
        state.given, state.unsourced = diagnosis.has_source, not diagnosis.has_source
        state.places = set(map(moment.digest, diagnosis.files))
    if not _is_required(moment):
        return None
    changes = [change for read in moment.calls for change in read.facts.changes]
    fixed = [PurePath(change.path).name for change in changes if change.kind in ("code", "config")]
    state.touched |= {moment.digest.file(change.path) for change in changes}
    state.fix_pending |= bool(fixed)
    if not isinstance(event, Step) or event.partial:  # a step's text may arrive only with its end
        return None
    if state.touched & state.places:
        state.places = set()
    was_fix, state.fix_pending, state.touched = state.fix_pending, False, set()
    state.given |= was_fix and event.text_missing  # it may have been there
    if not was_fix or event.text_missing:
        return None
    if not state.given and not state.asked:
        return Decision(trigger="diagnosis", message="no_diagnosis", facts={"unsourced": state.unsourced})
    if state.given and state.places and not state.called_out:
        return Decision(trigger="diagnosis", message="diagnosis_ignored", quotes={"path": ", ".join(fixed[:1])})
    return None


def note_diagnosis_request(decision: Decision | None, moment: Moment) -> None:
    """Each is said once, and a message that lost to another was not said."""
    state, message = moment.agent.diagnosis, decision and decision.message
    state.asked |= message == "no_diagnosis"
    state.called_out |= message == "diagnosis_ignored"


def _is_required(moment: Moment) -> bool:
    agent = moment.agent
    in_method = moment.mode == "on" and agent is moment.session.main and not agent.turn.wants_red
    return agent.pressure >= 2 or (in_method and (agent.task == "debug" or bool(agent.streaks)))
