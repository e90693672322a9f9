"""Adding events up to whole model steps, for the receipts."""

from pua.events import CallRequest, Step, Stop
from pua.receipts.live.acts import shows_act
from pua.receipts.live.base_rates import break_pairs, count_pairs
from pua.receipts.live.experiments import add_step, end_track
from pua.receipts.live.outcomes import close_follows, fails_again, note_passes
from pua.receipts.live.state import MAIN, Books, Track
from pua.receipts.windows import MOST_ROUNDS, StepCount
from pua.record.moment import Moment
from pua.record.state import Agent, Hash
from pua.signals.reading import ReadCall

MOST_TRACKS = 24
MOST_CALLS = 200  # in one step, which only a host that never ends its steps reaches


def find_track(books: Books, key: Hash) -> Track:
    tracks = books.watch.tracks
    if key not in tracks and len(tracks) >= MOST_TRACKS:
        end_track(books, tracks.pop(next(other for other in tracks if other != MAIN)))
    return tracks.setdefault(key, Track())


def take_hosts_word(books: Books, track: Track, agent: Agent, working: bool | None) -> None:
    """Only the host knows of a step that has made no call yet, or that was interrupted."""
    if working:
        track.current = track.current or StepCount()
    elif working is False and track.current:
        if track.current.signatures:
            end_step(books, track, agent)
        track.current = None


def count_event(books: Books, track: Track, moment: Moment) -> None:
    event = moment.event
    if moment.passed:
        note_passes(track, moment)
        note_passes(books.watch.main, moment)  # a sub-agent's pass counts for the agent that sent it
    if not isinstance(event, CallRequest | Step | Stop):
        return
    step = track.current = track.current or StepCount()
    if isinstance(event, CallRequest):
        return
    is_whole = isinstance(event, Stop) or not event.partial
    step.text_length = max(step.text_length, len(event.text.strip()))  # each part repeats the step's text
    for read in (moment.calls + moment.refused if is_whole else moment.calls)[: MOST_CALLS - len(step.signatures)]:
        _count_call(track, step, read, moment)
    for experiment in track.experiments:
        if experiment.stage == "running":
            experiment.acted = experiment.acted or any(shows_act(act, moment) for act in experiment.asks)
            experiment.failed_again |= fails_again(experiment.failures, moment)
    if is_whole:
        end_step(books, track, moment.agent, makes_pairs=moment.mode != "off")


def end_step(books: Books, track: Track, agent: Agent, *, makes_pairs: bool = False) -> None:
    step, track.current = track.current or StepCount(), None
    track.step += 1
    track.recent = [*track.recent, step][-2 * MOST_ROUNDS :]
    add_step(books, track, agent, step)
    if makes_pairs:
        count_pairs(books, track, agent)
    else:
        break_pairs(track)
    close_follows(books, track)


def _count_call(track: Track, step: StepCount, read: ReadCall, moment: Moment) -> None:
    call, facts = read.call, read.facts
    tool = moment.digest(call.name or call.tool)
    step.signatures.append(moment.digest(facts.gist or call.command))
    step.tools.add(tool)
    step.verifications += facts.verification and not facts.refused
    step.failures += facts.outcome == "failed"
    track.first_tool = track.first_tool or tool
    if tool != track.first_tool and not track.varied_at:
        track.varied_at = track.step + 1
