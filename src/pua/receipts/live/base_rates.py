"""What happens unprompted: an agent's steps are cut into pairs of windows that do not overlap.

Only steps at which pua may not speak are cut: where it may, it leaves alone just the easier moments.
A pair is left out if its window after begins with a message, or in a streak that pua has spoken to. Later messages
answer what the agent did in that window, so leaving pairs out for those would choose them by their outcome.
"""

from pua.receipts.live.outcomes import drop_outcome_windows, follow_check, list_outcome_windows
from pua.receipts.live.state import AgentWindows, OutcomeWindow, ReceiptBatch
from pua.receipts.receipt import BaseRate
from pua.receipts.verdict import compare
from pua.receipts.windows import LONGEST_WINDOW, name_stratum
from pua.record.state import Agent


def count_pairs(batch: ReceiptBatch, windows: AgentWindows, agent: Agent) -> None:
    windows.paired += 1
    if windows.steered and agent.worst_streak.level:
        exclude_next_window(windows)
    else:
        windows.steered = False
    for length in range(1, LONGEST_WINDOW + 1):
        place = windows.paired % (2 * length)
        if place == length and windows.step not in windows.steered_at:
            follow_check(windows, agent, OutcomeWindow(windows.step, length, "", find_stratum(windows, length)))
        elif place == 0 and windows.step - length not in windows.steered_at:
            verdict, _ = compare(windows.recent[-2 * length : -length], windows.recent[-length:])
            stratum = find_stratum(windows, length, ago=length)
            batch.base_rates.append(BaseRate(stratum, windows=1, changed=int(verdict == "changed")))


def exclude_next_window(windows: AgentWindows) -> None:
    start, windows.steered = windows.window_start, True
    windows.steered_at = {step for step in windows.steered_at if step > windows.step - LONGEST_WINDOW} | {start}
    drop_outcome_windows(
        windows,
        [outcome for outcome in list_outcome_windows(windows) if outcome.start == start and not outcome.receipt],
    )


def break_pairs(windows: AgentWindows) -> None:
    """The next steps will not be seen, so the pairs under way are cut short."""
    windows.paired = 0
    unfinished = [outcome for outcome in list_outcome_windows(windows) if windows.step - outcome.start < outcome.length]
    drop_outcome_windows(windows, [outcome for outcome in unfinished if not outcome.receipt])


def find_stratum(windows: AgentWindows, length: int, ago: int = 0) -> str:
    """The kind of moment at which a window began, `ago` steps back. Empty if too few steps came before it to tell."""
    before = windows.recent[: len(windows.recent) - ago][-length:]
    several_tools = 0 < windows.varied_at <= windows.step - ago
    return name_stratum(length, before, several_tools=several_tools) if len(before) == length else ""
