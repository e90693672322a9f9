"""The holdout: a random share of automatic messages is withheld, to compare with those that are sent."""

from collections.abc import Callable

from pua.events import Decision
from pua.receipts.live.state import Arm, Lot, Track
from pua.record.moment import Moment
from pua.rules.messages import Trigger, row_of


def assign_arm(decision: Decision, track: Track, moment: Moment, draw: Callable[[], float]) -> tuple[Arm | None, bool]:
    """The arm, and whether a lot was drawn for it now. Streaks that are open together share one."""
    share, row = moment.settings.holdout, row_of(decision)
    is_sequel = row.follows_streak and not (row.trigger is Trigger.BRIEFING and moment.mode == "on")
    if not share or row.is_binding or (row.sets_scene and not is_sequel):
        return None, False
    if track.lot or is_sequel:
        return track.lot.arm if track.lot else None, False
    track.lot = Lot("withheld" if draw() < share else "sent", [streak.started for streak in moment.agent.streaks])
    return track.lot.arm, True


def expire_lot(track: Track, moment: Moment) -> None:
    if track.lot and not any(streak.started in track.lot.streaks for streak in moment.agent.streaks):
        track.lot = None
