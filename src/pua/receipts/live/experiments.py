"""An experiment, from the message that opens it to its receipt."""

from msgspec.structs import asdict

from pua.receipts.live.base_rates import break_pairs, exclude_next_window, find_stratum
from pua.receipts.live.outcomes import (
    close_outcome_windows,
    drop_outcome_windows,
    follow_check,
    list_failures,
    list_outcome_windows,
)
from pua.receipts.live.state import AgentWindows, Experiment, OutcomeWindow, ReceiptBatch
from pua.receipts.receipt import FINISHED, FORMAT, OpenExperiment, Receipt, State
from pua.receipts.verdict import compare
from pua.receipts.windows import HORIZON, StepCount, measure
from pua.receipts.wording.evidence import describe_evidence
from pua.record.state import Agent


def add_experiment(windows: AgentWindows, experiment: Experiment) -> None:
    _take_window_before(windows, experiment)
    windows.experiments.append(experiment)


def start(windows: AgentWindows, agent: Agent, experiment: Experiment) -> None:
    """The experiment's message goes out now, or is withheld. Its window starts after any step that is under way."""
    if experiment.arm != "withheld":
        note_message(windows)
    _take_window_before(windows, experiment)
    experiment.others = sum(
        other.stage != "queued" and other.arm != "withheld" and not other.after for other in windows.experiments
    )
    experiment.stage = "running" if windows.current is None else "waiting"
    # Both arms of the holdout start at the same step, since a call whose denial was withheld may pass at once.
    if experiment.stage == "running" or experiment.arm:
        _follow(windows, agent, experiment)


def note_message(windows: AgentWindows) -> None:
    exclude_next_window(windows)
    for experiment in windows.experiments:
        experiment.others += experiment.stage != "queued"


def add_step(batch: ReceiptBatch, windows: AgentWindows, agent: Agent, step: StepCount) -> None:
    for experiment in list(windows.experiments):
        if experiment.stage == "running":
            experiment.after.append(step)
            if len(experiment.after) == experiment.rounds:
                settle(
                    batch, windows, experiment, "complete" if len(experiment.before) == experiment.rounds else "partial"
                )
        elif experiment.stage == "waiting":
            if experiment.phrase is None:  # the step that set a rule off belongs to the window before
                _take_window_before(windows, experiment)
            experiment.stage = "running"
            if not experiment.arm:
                _follow(windows, agent, experiment)


def settle(batch: ReceiptBatch, windows: AgentWindows, experiment: Experiment, state: State) -> None:
    windows.experiments.remove(experiment)
    is_whole = state in FINISHED
    had_its_chance = experiment.stage != "queued" and state not in ("cancelled", "refused")
    receipt = _draft_receipt(batch.host, experiment, state)
    if is_whole:
        receipt.verdict, receipt.reasons = compare(experiment.before, experiment.after)
        batch.windows.ranking_due |= experiment.phrase is not None
    if experiment.asks and (experiment.acted or had_its_chance):
        receipt.action_taken = experiment.acted
    if outcome := next((outcome for outcome in list_outcome_windows(windows) if outcome.receipt == receipt.id), None):
        if outcome.passed_after or had_its_chance:
            receipt.check_passed, receipt.steps_to_pass = outcome.passed_after > 0, outcome.passed_after or None
        if is_whole and not outcome.passed_after and experiment.rounds < HORIZON:
            receipt.check_passed, receipt.follow_up = None, "due"
            batch.followed.append(receipt.id)
        else:
            drop_outcome_windows(windows, [outcome])
    receipt.failed_again = experiment.failed_again and not receipt.check_passed
    receipt.evidence = describe_evidence(receipt, experiment.language)
    batch.receipts.append(receipt)


def close_agent_windows(batch: ReceiptBatch, windows: AgentWindows) -> None:
    for experiment in list(windows.experiments):
        settle(batch, windows, experiment, "insufficient")
    break_pairs(windows)
    close_outcome_windows(batch, windows, ended=True)
    windows.current = None


def close_session_windows(batch: ReceiptBatch) -> None:
    """The session ended or fell silent. Its latest steps stay, for a push after a resume."""
    for windows in batch.windows.agents.values():
        close_agent_windows(batch, windows)
    batch.windows.ended, batch.windows.ranking_due = True, False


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


def _take_window_before(windows: AgentWindows, experiment: Experiment) -> None:
    experiment.before = windows.recent[-experiment.rounds :]
    experiment.stratum = find_stratum(windows, experiment.rounds)


def _follow(windows: AgentWindows, agent: Agent, experiment: Experiment) -> None:
    experiment.failures = list_failures(agent)
    follow_check(
        windows, agent, OutcomeWindow(windows.window_start, experiment.rounds, experiment.id, experiment.stratum)
    )


def _draft_receipt(host: str, experiment: Experiment, state: State) -> Receipt:
    return Receipt(
        **asdict(describe_open(host, experiment)),
        format=FORMAT,
        level=experiment.level,
        state=state,
        stratum=experiment.stratum,
        other_interventions=experiment.others,
        follow_up="none",
        arm=experiment.arm,
        first_of_lot=experiment.first_of_lot,
    )
