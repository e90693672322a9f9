"""What happens when pua says nothing: each quiet stretch is cut into pairs of windows that do not overlap."""

from pua.receipts.record import BaseRate
from pua.receipts.verdict import compare
from pua.receipts.windows import MOST_ROUNDS, name_stratum
from pua.rules.outcomes import drop_follows, follow_check, list_follows
from pua.rules.state import Agent
from pua.rules.watch import Books, Follow, Track


def count_quiet_step(books: Books, track: Track, agent: Agent) -> None:
    track.quiet += 1
    for rounds in range(1, MOST_ROUNDS + 1):
        place = track.quiet % (2 * rounds)
        if place == rounds:
            follow_check(track, agent, Follow(track.step, rounds, "", find_stratum(track, rounds)))
        elif place == 0:
            verdict, _ = compare(track.recent[-2 * rounds : -rounds], track.recent[-rounds:])
            stratum = find_stratum(track, rounds, ago=rounds)
            books.base_rates.append(BaseRate(stratum, windows=1, changed=int(verdict == "changed")))


def break_quiet(track: Track) -> None:
    """A pair in which pua spoke is no un-pushed pair."""
    track.quiet = 0
    unfinished = [follow for follow in list_follows(track) if track.step - follow.start < follow.rounds]
    drop_follows(track, [follow for follow in unfinished if not follow.receipt])


def find_stratum(track: Track, rounds: int, ago: int = 0) -> str:
    """For a window that began `ago` steps back, from what was known then."""
    before = track.recent[: len(track.recent) - ago][-rounds:]
    return name_stratum(rounds, before, several_tools=0 < track.varied_at <= track.step - ago)
