"""Which of the lines for the user alone are shown."""

from pathlib import Path

from pua.config import Settings
from pua.home import read_user_file, write_private
from pua.rules.state import Session

COUNTER_NAME = "feedback.count"


def admit_asides(home: Path, session: Session, settings: Settings) -> None:
    """Runs under the database's lock, which also guards the counter."""
    speaks = (session.under_method or settings.mode in ("auto", "on")) and not session.muted
    session.tally.asides = [
        aside
        for aside in session.tally.asides
        if speaks
        and aside.trigger not in settings.disabled
        and (aside.trigger != "survey" or _is_survey_due(home / COUNTER_NAME, settings.feedback_frequency))
    ]


def _is_survey_due(counter: Path, frequency: int) -> bool:
    """Deliveries are counted across sessions, since most sessions have few."""
    if not frequency:
        return False
    before = read_user_file(counter).strip()
    count = int(before) + 1 if before.isdecimal() else 1
    write_private(counter, str(0 if count >= frequency else count))
    return count >= frequency
