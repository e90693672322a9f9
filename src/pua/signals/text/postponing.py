"""An answer that stops short: it announces its next action, or puts the work off."""

import re

from pua.signals.text.passage import Passage
from pua.signals.text.phrases import NEGATED, Phrases

_LONGEST_LEAD = 100  # characters; further into a sentence it is an aside
_FEW_SENTENCES = 4
# Any verb announces work, but for those of standing by, of talking and of keeping to a rule.
_NO_WORK = (
    "know|be|not|never|leave|keep|stop|wait|hold|stand|stay|pause|note|summari[sz]e|explain|recap|remember|avoid|let"
    "|need|have|report|use|treat|follow|ignore|skip|consider|assume|say|end|call|mention|flag|await|defer|refrain"
    "|gladly|happily|always|only|make sure|try to"
)
_LEADS_IN = r"(?:now|next) (?:the|for the|add|update) "  # to a call that never came
_ANNOUNCES = (
    r"(?:^now i need to |^(?:proceeding|moving on) to "
    r"|(?:^(?:\w+[,:] )?|, (?:and (?=i \w+ (?:now|going)))?|\b(?:so|now|next,?|first,?) )(?:i will|i am (?:going"
    r"|about) to|let me)"
    rf"(?: (?:now|next|first|just|also|then))?+ (?!(?:{_NO_WORK})\b)"
    r"|(?:接下来|下一步|现在|下面)(?:,?我(?:会|将|来|要|就|先)|开始)|我(?:这就|马上|现在就|现在来)"
    r"|(?:^|,)让我(?:来|先|再|去|看|检查|修))"
)
_INTENDS = r"^now i am (?!going|wait)\w+ing |^next(?: step| up)?: |我(?:将|准备|打算)"
# It then waits for someone or something, makes a promise for the future, or hands the work in.
_DEPENDS = (
    r"\b(?:if|once|when|whenever|after|unless|until|as soon as|you|your|future|from now|going forward|next time|submit"
    r"|tomorrow|back|later|remains?|(?<!and )running|meanwhile|agents?|again in)\b|\?|如果|若|等|之后|以后|你|确认"
)
PUTS_OFF = Phrases(
    r"(?:in|for|to|until|with) (?:an?|the) (?:fresh|new|next|later|separate|future|follow-up|dedicated) "
    r"<session|conversation|chat|context>",
    r"(?:leave|save|defer|park) (?:it|that|this|the rest) (?:for|to|until) (?:an? )?<later|follow-up|tomorrow>",
    r"(?:come back to|revisit|continue|pick) ~ <tomorrow|next time>",
    r"<another> (?:session|day|time)(?=,|$)",
    r"<下次|下个会话|下一个会话|新会话|新的会话|改天|留到以后|留待后续>~(?:处理|继续|解决|再|做|修)",
    not_after=NEGATED,
)


def states_intent(passage: Passage) -> bool:
    """A short answer says somewhere what it will do. That counts only in a turn that has done nothing."""
    sentences = passage.sentences
    is_plain = len(sentences) <= _FEW_SENTENCES and not re.search(_DEPENDS, " ".join(sentences))
    return is_plain and any(re.search(f"{_ANNOUNCES}|{_INTENDS}", each[:_LONGEST_LEAD]) for each in sentences)


def announces_action(passage: Passage, text: str) -> bool:
    last = "".join(passage.sentences[-1:])
    if text.rstrip().endswith(":") and re.match(_LEADS_IN, last):
        return True
    return bool(re.search(_ANNOUNCES, last[:_LONGEST_LEAD])) and not re.search(
        _DEPENDS, " ".join(passage.sentences[-2:])
    )
