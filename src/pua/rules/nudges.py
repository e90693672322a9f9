"""Which decisions get a receipt, what each asks for, and which a holdout may withhold."""

from collections.abc import Callable

from pua.events import BINDING, Decision
from pua.receipts.phrases import Act
from pua.rules.moment import Moment
from pua.rules.watch import Arm, Lot, Track

FOR_THE_USER = ("report", "mark", "survey")
# These set the scene or acknowledge, so there is no action to measure.
BRIEFINGS = ("briefing", "intake", "sub_agent", "restored", "terms", "switched", "not_switched")
# These only make sense to an agent that heard of its streak. They follow its lot and draw none.
SEQUELS = ("restored", "breakthrough", "switched", "not_switched", "sub_agent")
# By message. The others ask for something that no event shows, such as a different kind of approach.
ASKS: dict[str, tuple[Act, ...]] = {
    **dict.fromkeys(
        ("unverified", "untested", "skipped", "contradicted", "left_unchecked", "broke_another"), ("check",)
    ),
    **dict.fromkeys(("blames_environment", "guessed_cause", "plays_down"), ("verify", "read", "search")),
    **dict.fromkeys(("early_question", "needs_context"), ("read", "search")),
    "no_diagnosis": ("diagnosis",),
    "breakthrough": ("lesson",),
    "confidence": ("gate",),
}
DIAGNOSIS_LEVEL = 2  # the ladder's other levels ask for nothing that shows: reading an error takes no call


def reaches_model(decision: Decision) -> bool:
    if decision.trigger in BINDING:
        return decision.hold or decision.message in BRIEFINGS
    return decision.trigger not in FOR_THE_USER


def find_asks(decision: Decision) -> tuple[Act, ...]:
    if decision.message == "ladder" and decision.level == DIAGNOSIS_LEVEL:
        return ("diagnosis",)
    return ASKS.get(decision.message, ())


def assign_arm(decision: Decision, track: Track, moment: Moment, draw: Callable[[], float]) -> tuple[Arm | None, bool]:
    """The arm, and whether a lot was drawn for it now. Streaks that are open together share one."""
    share = moment.settings.holdout
    is_sequel = decision.message in SEQUELS and not (decision.trigger == "briefing" and moment.mode == "on")
    if not share or decision.trigger in BINDING or (decision.message in BRIEFINGS and not is_sequel):
        return None, False
    if track.lot or is_sequel:
        return track.lot.arm if track.lot else None, False
    track.lot = Lot("withheld" if draw() < share else "sent", [streak.started for streak in moment.agent.streaks])
    return track.lot.arm, True


def expire_lot(track: Track, moment: Moment) -> None:
    if track.lot and not any(streak.started in track.lot.streaks for streak in moment.agent.streaks):
        track.lot = None
