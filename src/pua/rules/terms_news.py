"""Tell the user when a loop stops holding the agent, and when terms follow a fork or lapse."""

from pua.events import Decision
from pua.record.moment import Moment
from pua.rules.messages import Message


def add_notices(moment: Moment) -> list[Decision]:
    notices = [Message.LOOP_SUSPENDED.propose(reason=moment.suspends_loop)] if moment.suspends_loop else []
    if moment.terms_news == "inherited":
        notices.append(Message.TERMS_INHERITED.propose())
    elif moment.terms_news:
        notices.append(Message.TERMS_LAPSED.propose(reason=moment.terms_news))
    return notices
