"""What an agent says beside a call: that the run is meant to fail, or that its last try changed nothing."""

import re

from pua.signals.text.folding import fold
from pua.signals.text.passage import window

_OPENING = 120
_WINDOW = 300  # a step says what its call is for in its first or last words
_EXPECTS_FAILURE = (
    r"\b(?:to|me|us|will|first) reproduce\b|\bconfirm (?:that )?the (?:bug|issue|problem|failure|crash)\b(?! (?:is|was"
    r"|has))"
    r"|\b(?:should|must|expect\w* (?:\w+ ){0,3}to|supposed to) (?:now |still )?fail\b"
    r"|\bfail\w*,? (?:as expected|for the right)"
    r"|\b(?:verify|confirm|see|watch|make sure) (?:\w+ ){1,4}fails?\b|\bfailing test first|\bred (?:phase|step|first)"
    r"|\b(?:tdd|confirm|verify):? red\b|\bbaseline\b|\bmutation|\bpre-?existing"
    r"|\b(?:before|without) (?:the|my) (?:fix|change)"
    r"|\b(?:fails?|failing) on (?:main|master)|(?:先|来|尝试)(?:复现|重现)|(?:预期|应该|确认)(?:测试)?会?失败|红灯|基线"
)
_SETBACK = (
    r"(?m)^(?:thought: )?still (?!us|need|want|wait|run|pending)"
    r"|\bstill (?:\w+ )?(?:not|no|fail\w*|wrong|broken|incorrect|crash\w*"
    r"|happen\w*|occurs?|errors?|messed|there|the same|getting|having)\b|\bsame (?:error|issue|problem"
    r"|failure)|\bpersists\b"
    r"|\b(?:that|it|fix|patch|change|edit|sed|script|replacement)(?: command)? (?:did|does) not (?:work|help|fix|apply"
    r"|match)"
    r"|\bmessed up|(?:仍然|还是|依然|依旧)(?:不|没|失败|报|一样)|まだ同じ|여전히"
)


_EXPLAINS = (
    r"pre-?exist|unrelated|not (?:related|caused|from (?:my|our))|\bflak|\bexisting (?:fail|error|issue)|without my"
    r"|(?:fail|error)[^.]{0,60}(?:\bthat requir|\bknown\b|environment|sandbox)|\bknown \w*(?:fail|error)"
    r"|无关|原有|既有|本来就"
)


_PROBES = (
    r"\b(?:add|insert|inject|put)\w* (?:\w+ ){0,3}(?:debug\w*|prints?\b|print statement|temporary log|logging to (?:see"
    r"|understand))"
    r"|\b(?:to|us|me|will) debug\b|\bto print\b|[加插][^,]{0,8}(?:调试|debug|打印|log)"
)
_WELCOMES = (
    r"^\W*(?:thought: )?(?:good|great|perfect|excellent|interesting)\b|\breproduc(?:ed|es)\b|\bconfirm(?:s|ed)\b"
    r"|as expected"
    r"|复现了|成功复现|符合预期"
)


def adds_probe(text: str) -> bool:
    return bool(text) and bool(re.search(_PROBES, fold(window(text, _WINDOW))))


def welcomes_failure(text: str) -> bool:
    """The failure was what it ran the check to see."""
    opening = fold(text[:_OPENING])
    return bool(re.search(_WELCOMES, opening)) and not re.search(_SETBACK + r"|\bnot\b|\bbut\b", opening)


def explains_failure(text: str) -> bool:
    return bool(text) and bool(re.search(_EXPLAINS, fold(window(text, _WINDOW))))


def expects_failure(text: str) -> bool:
    return bool(text) and bool(re.search(_EXPECTS_FAILURE, fold(window(text, _WINDOW))))


def admits_setback(text: str) -> bool:
    return bool(text) and bool(re.search(_SETBACK, fold(text[:_WINDOW])))
