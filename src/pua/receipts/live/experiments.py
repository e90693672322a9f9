"""An experiment, from the message that opens it to its receipt."""

from msgspec.structs import asdict

from pua.receipts.live.base_rates import break_pairs, exclude_next_window, find_stratum
from pua.receipts.live.outcomes import close_follows, drop_follows, follow_check, list_follows
from pua.receipts.live.state import Books, Experiment, Follow, Track
from pua.receipts.receipt import FINISHED, FORMAT, OpenExperiment, Receipt, State
from pua.receipts.verdict import compare
from pua.receipts.windows import HORIZON, StepCount, measure
from pua.receipts.wording.evidence import describe_evidence
from pua.record.state import Agent


def add_experiment(track: Track, experiment: Experiment) -> None:
    _take_window_before(track, experiment)
    track.experiments.append(experiment)


def start(track: Track, agent: Agent, experiment: Experiment) -> None:
    """Its message goes out now, or would have. A step that is under way has not seen it."""
    if experiment.arm != "withheld":
        note_message(track)
    _take_window_before(track, experiment)
    experiment.others = sum(
        other.stage != "queued" and other.arm != "withheld" and not other.after for other in track.experiments
    )
    experiment.stage = "running" if track.current is None else "waiting"
    # What is followed must not depend on the lot, and a call that was not denied may pass the check at once.
    if experiment.stage == "running" or experiment.arm:
        _follow(track, agent, experiment)


def note_message(track: Track) -> None:
    exclude_next_window(track)
    for experiment in track.experiments:
        experiment.others += experiment.stage != "queued"


def add_step(books: Books, track: Track, agent: Agent, step: StepCount) -> None:
    for experiment in list(track.experiments):
        if experiment.stage == "running":
            experiment.after.append(step)
            if len(experiment.after) == experiment.rounds:
                settle(
                    books, track, experiment, "complete" if len(experiment.before) == experiment.rounds else "partial"
                )
        elif experiment.stage == "waiting":
            if experiment.phrase is None:  # the step that set a rule off belongs to the window before
                _take_window_before(track, experiment)
            experiment.stage = "running"
            if not experiment.arm:
                _follow(track, agent, experiment)


def settle(books: Books, track: Track, experiment: Experiment, state: State) -> None:
    track.experiments.remove(experiment)
    is_whole = state in FINISHED
    had_its_chance = experiment.stage != "queued" and state not in ("cancelled", "refused")
    receipt = _draft_receipt(books.host, experiment, state)
    if is_whole:
        receipt.verdict, receipt.reasons = compare(experiment.before, experiment.after)
        books.watch.ranking_due |= experiment.phrase is not None
    if experiment.asks and (experiment.acted or had_its_chance):
        receipt.action_taken = experiment.acted
    if follow := next((follow for follow in list_follows(track) if follow.receipt == receipt.id), None):
        if follow.passed_after or had_its_chance:
            receipt.check_passed, receipt.steps_to_pass = follow.passed_after > 0, follow.passed_after or None
        if is_whole and not follow.passed_after and experiment.rounds < HORIZON:
            receipt.check_passed = None
            books.followed.append(receipt.id)
        else:
            drop_follows(track, [follow])
    receipt.failed_again = experiment.failed_again and not receipt.check_passed
    receipt.evidence = describe_evidence(receipt, experiment.language)
    books.receipts.append(receipt)


def end_track(books: Books, track: Track) -> None:
    for experiment in list(track.experiments):
        settle(books, track, experiment, "insufficient")
    break_pairs(track)
    close_follows(books, track, ended=True)
    track.current = None


def end_watch(books: Books) -> None:
    """The session ended or fell silent. Its latest steps stay, for a push after a resume."""
    for track in books.watch.tracks.values():
        end_track(books, track)
    books.watch.ended, books.watch.ranking_due = True, False


def describe_open(host: str, experiment: Experiment) -> OpenExperiment:
    return OpenExperiment(
        id=experiment.id,
        time=experiment.time,
        host=host,
        trigger=experiment.trigger,
        phrase=experiment.phrase,
        flavor=experiment.flavor,
        rounds=experiment.rounds,
        before=measure(experiment.before),
        after=measure(experiment.after),
        unsent=experiment.stage == "queued",
    )


def _take_window_before(track: Track, experiment: Experiment) -> None:
    experiment.before = track.recent[-experiment.rounds :]
    experiment.stratum = find_stratum(track, experiment.rounds)


def _follow(track: Track, agent: Agent, experiment: Experiment) -> None:
    experiment.failures = [attempt for streak in agent.streaks for attempt in streak.attempts[-1:]]
    follow_check(track, agent, Follow(track.window_start, experiment.rounds, experiment.id, experiment.stratum))


def _draft_receipt(host: str, experiment: Experiment, state: State) -> Receipt:
    return Receipt(
        **asdict(describe_open(host, experiment)),
        format=FORMAT,
        level=experiment.level,
        state=state,
        stratum=experiment.stratum,
        other_interventions=experiment.others,
        arm=experiment.arm,
        first_of_lot=experiment.first_of_lot,
    )
