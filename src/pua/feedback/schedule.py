"""How often the user is asked for a rating."""

from pathlib import Path

from pua.events import Decision
from pua.home import read_user_file, write_private
from pua.rules.messages import Message, message_of

COUNTER_NAME = "feedback.count"


def thin_out_surveys(notices: list[Decision], home: Path, frequency: int) -> list[Decision]:
    """Call it under the database's lock, which also guards the counter."""
    return [
        each for each in notices if message_of(each) is not Message.SURVEY or _is_due(home / COUNTER_NAME, frequency)
    ]


def _is_due(counter: Path, frequency: int) -> bool:
    """Deliveries are counted across sessions, since most sessions have few."""
    if not frequency:
        return False
    before = read_user_file(counter).strip()
    count = int(before) + 1 if before.isdecimal() else 1
    write_private(counter, str(0 if count >= frequency else count))
    return count >= frequency
