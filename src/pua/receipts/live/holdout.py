"""The holdout: a random share of automatic messages is withheld, to compare with those that are sent."""

from collections.abc import Callable

from pua.events import Decision
from pua.receipts.live.state import AgentWindows, Arm, HoldoutDraw
from pua.record.moment import Moment
from pua.rules.messages import Trigger, row_of


def assign_arm(
    decision: Decision, windows: AgentWindows, moment: Moment, random: Callable[[], float]
) -> tuple[Arm | None, bool]:
    """Whether the message is sent or withheld, and whether chance decided that just now.

    Streaks that are open together share one draw. A message that only makes sense to an agent that heard of its streak
    goes the way of that draw, and never causes one.
    """
    share, row = moment.settings.holdout, row_of(decision)
    is_sequel = row.follows_streak and not (row.trigger is Trigger.BRIEFING and moment.mode == "on")
    if not share or row.is_binding or (row.only_informs and not is_sequel):
        return None, False
    if windows.draw or is_sequel:
        return windows.draw.arm if windows.draw else None, False
    windows.draw = HoldoutDraw(
        "withheld" if random() < share else "sent", [streak.goal.id for streak in moment.agent.streaks]
    )
    return windows.draw.arm, True


def expire_draw(windows: AgentWindows, moment: Moment) -> None:
    if windows.draw and not any(streak.goal.id in windows.draw.streaks for streak in moment.agent.streaks):
        windows.draw = None
