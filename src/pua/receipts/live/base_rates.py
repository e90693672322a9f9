"""What happens unprompted: an agent's steps are cut into pairs of windows that do not overlap.

A pair is left out if its window after begins with a message, or in a streak that pua has spoken to. Later messages
answer what the agent did in that window, so leaving pairs out for those would choose them by their outcome.
"""

from pua.receipts.live.outcomes import drop_follows, follow_check, list_follows
from pua.receipts.live.state import Books, Follow, Track
from pua.receipts.receipt import BaseRate
from pua.receipts.verdict import compare
from pua.receipts.windows import MOST_ROUNDS, name_stratum
from pua.record.state import Agent


def count_pairs(books: Books, track: Track, agent: Agent) -> None:
    track.paired += 1
    if track.steered and agent.worst_streak.level:
        exclude_next_window(track)
    else:
        track.steered = False
    for rounds in range(1, MOST_ROUNDS + 1):
        place = track.paired % (2 * rounds)
        if place == rounds and track.step not in track.steered_at:
            follow_check(track, agent, Follow(track.step, rounds, "", find_stratum(track, rounds)))
        elif place == 0 and track.step - rounds not in track.steered_at:
            verdict, _ = compare(track.recent[-2 * rounds : -rounds], track.recent[-rounds:])
            stratum = find_stratum(track, rounds, ago=rounds)
            books.base_rates.append(BaseRate(stratum, windows=1, changed=int(verdict == "changed")))


def exclude_next_window(track: Track) -> None:
    start, track.steered = track.window_start, True
    track.steered_at = {step for step in track.steered_at if step > track.step - MOST_ROUNDS} | {start}
    drop_follows(track, [follow for follow in list_follows(track) if follow.start == start and not follow.receipt])


def break_pairs(track: Track) -> None:
    """The next steps will not be seen, so the pairs under way are cut short."""
    track.paired = 0
    unfinished = [follow for follow in list_follows(track) if track.step - follow.start < follow.rounds]
    drop_follows(track, [follow for follow in unfinished if not follow.receipt])


def find_stratum(track: Track, rounds: int, ago: int = 0) -> str:
    """For a window that began `ago` steps back, from what was known then. A short window before is like no pair's."""
    before = track.recent[: len(track.recent) - ago][-rounds:]
    several_tools = 0 < track.varied_at <= track.step - ago
    return name_stratum(rounds, before, several_tools=several_tools) if len(before) == rounds else ""
