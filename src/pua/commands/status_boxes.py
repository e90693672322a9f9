"""The status boxes, as commands draw them."""

from typing import TYPE_CHECKING

from pua.commands.caller import Caller
from pua.record.state import Session
from pua.wording import Style

if TYPE_CHECKING:
    from pua.voice.status_boxes import StatusBoxes


def open_boxes(caller: Caller, session: Session) -> "StatusBoxes":
    from pua.voice.status_boxes import StatusBoxes  # `status` often has nothing to draw
    from pua.voice.wordbook import Wordbook

    return StatusBoxes(
        Wordbook(caller.engine.home, Style(caller.language, caller.settings.flavor)), session, session.main
    )


def draw_standing(caller: Caller, session: Session) -> list[str]:
    """Progress while a streak is open or the method is on, and pressure from L2."""
    agent = session.main
    if not (agent.has_streak or (agent.has_task and (session.under_method or caller.settings.mode == "on"))):
        return []
    boxes = open_boxes(caller, session)
    return [boxes.progress(), boxes.pressure()] if agent.worst_streak.level >= 2 else [boxes.progress()]
