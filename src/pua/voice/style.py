"""The language and flavor that a session is spoken to in."""

from pua.config import Settings
from pua.rules.state import Session
from pua.wording import Style


def choose_style(settings: Settings, session: Session) -> Style:
    return Style(session.language or "en" if settings.language == "auto" else settings.language, settings.flavor)
