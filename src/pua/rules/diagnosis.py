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
    fixed = ""
    for read in moment.calls:
        paths = [change.path for change in read.facts.changes if change.kind in ("code", "config")]
        touched = {moment.digest(PurePath(path).name) for path in (change.path for change in read.facts.changes)}
        if touched & state.places:
            state.places = set()
        state.fix_pending |= bool(paths)
        fixed = next(iter(paths), fixed)
    # A step's text may arrive only with its end.
    if not (state.fix_pending and isinstance(event, Step) and not event.partial):
        return None
    state.fix_pending = False
    if not state.given and not state.asked:
        state.asked = True
        return Decision(trigger="diagnosis", message="no_diagnosis", facts={"unsourced": state.unsourced})
    if state.given and state.places and not state.called_out:
        state.called_out = True
        return Decision(trigger="diagnosis", message="diagnosis_ignored", quotes={"path": PurePath(fixed).name})
    return None


def _is_required(moment: Moment) -> bool:
    agent = moment.agent
    in_method = moment.mode == "on" and agent is moment.session.main and not agent.turn.wants_red
    return agent.pressure >= 2 or (in_method and (agent.task == "debug" or bool(agent.streaks)))
