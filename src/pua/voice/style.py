"""The language and flavor that a session is spoken to in."""

from pua.record.state import Session
from pua.settings import Settings
from pua.wording import Style


def choose_style(settings: Settings, session: Session) -> Style:
    return Style(session.language or "en" if settings.language == "auto" else settings.language, settings.flavor)
