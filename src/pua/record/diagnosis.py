"""Following the agent's diagnosis, and the fixes that it makes where one is required."""

from pathlib import PurePath

from pua.events import Step
from pua.record.moment import Moment


def follow_diagnosis(moment: Moment) -> None:
    state, event = moment.agent.diagnosis, moment.event
    if diagnosis := moment.markers.diagnosis:
        state.given, state.unsourced = diagnosis.has_source, not diagnosis.has_source
        state.places = set(map(moment.digest, diagnosis.files))
    if not _is_required(moment):
        return
    changes = [change for read in moment.calls for change in read.facts.changes]
    fixed = [PurePath(change.path).name for change in changes if change.kind in ("code", "config")]
    state.touched |= {moment.digest.file(change.path) for change in changes}
    state.fix_pending |= bool(fixed)
    if not isinstance(event, Step) or event.partial:  # a step's text may arrive only with its end
        return
    if state.touched & state.places:
        state.places = set()
    was_fix, state.fix_pending, state.touched = state.fix_pending, False, set()
    state.given |= was_fix and event.text_missing  # it may have been there
    if was_fix and not event.text_missing:
        moment.fix_files = fixed


def _is_required(moment: Moment) -> bool:
    """In `auto` only a diagnosis that the agent gave is followed, since L2 asks for it once and does not nag."""
    agent = moment.agent
    in_method = moment.mode == "on" and moment.is_main and not agent.turn.wants_red
    return ((agent.diagnosis.given or moment.mode == "on") and agent.pressure >= 2) or (
        in_method and (agent.task == "debug" or agent.has_streak)
    )
