"""Whether a failing check then passed: one rule for pushed, withheld and un-pushed windows."""

from typing import TYPE_CHECKING

from pua.receipts.live.state import AgentWindows, FollowedCheck, OutcomeWindow, ReceiptBatch, SeenFailure
from pua.receipts.receipt import BaseRate
from pua.receipts.windows import HORIZON
from pua.record.coverage import settles
from pua.record.ledger import Ledger
from pua.record.state import Agent

if TYPE_CHECKING:  # commands load this module, and read no event
    from pua.record.moment import Moment


def follow_check(windows: AgentWindows, agent: Agent, outcome: OutcomeWindow) -> None:
    """Nothing is followed if no check is failing."""
    failing = agent.worst_streak.checks or [check for run in Ledger(agent).failing if (check := run.failed_check)]
    if not failing:
        return
    if followed := next((followed for followed in windows.followed_checks if followed.check == failing[-1]), None):
        followed.outcomes.append(outcome)
    else:
        windows.followed_checks.append(FollowedCheck(failing[-1], [outcome]))


def note_passes(windows: AgentWindows, moment: "Moment") -> None:
    for followed in windows.followed_checks:
        if any(settles(check, followed.check, moment) for check in moment.passed):
            for outcome in followed.outcomes:
                steps = max(1, windows.step + 1 - outcome.start)  # the step under way counts as the first
                if not outcome.passed_after and steps <= HORIZON:
                    outcome.passed_after = steps


def list_failures(agent: Agent) -> list[SeenFailure]:
    runs = [streak.runs[-1] for streak in agent.streaks]
    return [
        SeenFailure(error=error.signature, shape=error.shape, count=error.count, bare_call=run.bare_call)
        for run in runs
        if (error := run.error)
    ]


def fails_again(earlier: list[SeenFailure], moment: "Moment") -> bool:
    """The same check is the same command, or any whose tests fail alike. Fewer failures are progress."""
    from pua.record.errors import describe_error  # commands load this module, and never get here

    failed = [(read, read.facts.failure) for read in moment.calls if read.facts.checks and earlier]
    errors = [(read, describe_error(failure, moment)) for read, failure in failed if failure]
    return any(
        (
            (old.bare_call, old.error) == (moment.digest(read.facts.bare_call), new.signature)
            or 0 != old.shape == new.shape
        )
        and (new.count or 0) >= (old.count or 0)
        for old in earlier
        for read, new in errors
    )


def list_outcome_windows(windows: AgentWindows) -> list[OutcomeWindow]:
    return [outcome for followed in windows.followed_checks for outcome in followed.outcomes]


def drop_outcome_windows(windows: AgentWindows, dropped: list[OutcomeWindow]) -> None:
    if dropped:
        for followed in windows.followed_checks:
            followed.outcomes = [outcome for outcome in followed.outcomes if outcome not in dropped]
        windows.followed_checks = [followed for followed in windows.followed_checks if followed.outcomes]


def close_outcome_windows(batch: ReceiptBatch, windows: AgentWindows, *, ended: bool = False) -> None:
    """An outcome window ends with the pass, at the horizon or with the session, but not before its receipt's does."""
    due = [
        outcome
        for outcome in list_outcome_windows(windows)
        if (age := windows.step - outcome.start) >= outcome.length and (outcome.passed_after or age >= HORIZON or ended)
    ]
    for outcome in due:
        if outcome.receipt:
            batch.outcomes[outcome.receipt] = outcome.passed_after
        else:
            batch.base_rates.append(BaseRate(outcome.stratum, failing=1, passed=int(outcome.passed_after > 0)))
    drop_outcome_windows(windows, due)
