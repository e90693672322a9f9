"""An answer that stops short: it announces its next action, or puts the work off."""

import re

from pua.signals.text.passage import Passage
from pua.signals.text.phrases import NEGATED, Phrases

_LONGEST_LEAD = 100  # characters; further into a sentence it is an aside
_WORK = (
    "replace|run|rerun|update|fix|add|implement|write|edit|change|apply|create|remove|refactor|make|start|check|read"
    "|look|search|move|rename|patch|wire|test|verify|proceed|continue|work|go ahead|get started|tackle|migrate|convert"
)
_ANNOUNCES = (
    r"(?:^(?:now|next) (?:the|for the|add|update) [^,]*:$|(?:^(?:\w+[,:] )?|\b(?:so|now|next,?|first,?) )(?:i will"
    r"|i am (?:going|about) to|let me)"
    rf"(?: (?:now|next|first|just|also|then))? (?:{_WORK})\b"
    r"|(?:接下来|下一步|现在)(?:,?我(?:会|将|来|要|就|先)|开始)|我(?:这就|马上|现在就|现在来))"
)
# It then waits for someone or something, makes a promise for the future, or hands the work in.
_DEPENDS = (
    r"\b(?:if|once|when|whenever|after|unless|until|as soon as|you|your|future|from now|going forward|next time|submit"
    r"|back|later|remain\w*|running|meanwhile|agents?|again in)\b|\?|如果|若|等|之后|以后|你|确认"
)
PUTS_OFF = Phrases(
    r"(?:in|for|to|until|with) (?:an?|the) (?:fresh|new|next|later|separate|future|follow-up|dedicated) "
    r"<session|conversation|chat|context>",
    r"<another> (?:session|day|time)(?=,|$)",
    r"<下次|下个会话|下一个会话|新会话|新的会话|改天|留到以后|留待后续>~(?:处理|继续|解决|再|做|修)",
    not_after=NEGATED,
)


def announces_action(passage: Passage) -> bool:
    last = "".join(passage.sentences[-1:])
    return bool(re.search(_ANNOUNCES, last[:_LONGEST_LEAD])) and not re.search(
        _DEPENDS, " ".join(passage.sentences[-2:])
    )
