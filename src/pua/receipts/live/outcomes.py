"""Whether a failing check then passed: one rule for pushed, withheld and un-pushed windows."""

from pua.receipts.live.state import Books, Follow, Pursuit, Track
from pua.receipts.receipt import BaseRate
from pua.receipts.windows import HORIZON
from pua.record.attempts import make_attempt, shows_progress
from pua.record.coverage import settles
from pua.record.moment import Moment
from pua.record.state import Agent, Attempt


def follow_check(track: Track, agent: Agent, follow: Follow) -> None:
    """Nothing is followed if no check is failing."""
    failing = agent.worst_streak.checks or [failure.failed for failure in agent.ledger.failing]
    if not failing:
        return
    if pursuit := next((pursuit for pursuit in track.pursuits if pursuit.check == failing[-1]), None):
        pursuit.follows.append(follow)
    else:
        track.pursuits.append(Pursuit(failing[-1], [follow]))


def note_passes(track: Track, moment: Moment) -> None:
    for pursuit in track.pursuits:
        if any(settles(check, pursuit.check, moment) for check in moment.passed):
            for follow in pursuit.follows:
                steps = max(1, track.step + 1 - follow.start)  # the step under way counts as the first
                if not follow.passed_after and steps <= HORIZON:
                    follow.passed_after = steps


def fails_again(earlier: list[Attempt], moment: Moment) -> bool:
    """The same check is the same command, or any that names the same failing tests."""
    failed = [(read, read.facts.failure) for read in moment.calls if read.facts.checks and earlier]
    attempts = [make_attempt(read, failure, moment) for read, failure in failed if failure]
    return any(
        (old.gist == new.gist or (old.shape != 0 and old.shape == new.shape)) and not shows_progress(old, new)
        for old in earlier
        for new in attempts
    )


def list_follows(track: Track) -> list[Follow]:
    return [follow for pursuit in track.pursuits for follow in pursuit.follows]


def drop_follows(track: Track, dropped: list[Follow]) -> None:
    if dropped:
        for pursuit in track.pursuits:
            pursuit.follows = [follow for follow in pursuit.follows if follow not in dropped]
        track.pursuits = [pursuit for pursuit in track.pursuits if pursuit.follows]


def close_follows(books: Books, track: Track, *, ended: bool = False) -> None:
    """Once its window is whole, a follow ends with the pass, at the horizon, or when no more steps will come."""
    due = [
        follow
        for follow in list_follows(track)
        if (age := track.step - follow.start) >= follow.rounds and (follow.passed_after or age >= HORIZON or ended)
    ]
    for follow in due:
        if follow.receipt:
            books.outcomes[follow.receipt] = follow.passed_after
        else:
            books.base_rates.append(BaseRate(follow.stratum, failing=1, passed=int(follow.passed_after > 0)))
    drop_follows(track, due)
