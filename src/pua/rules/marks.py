"""Show the user how each `[PUA生效 🔥]` mark was graded."""

from pua.events import Decision
from pua.record.moment import Moment
from pua.rules.messages import Message


def add_notices(moment: Moment) -> list[Decision]:
    return [Message.MARK.propose(extra=mark.extra, grade=mark.grade) for mark in moment.marks]
