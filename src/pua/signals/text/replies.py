"""What an agent's message means."""

from pua.signals.facts import ReplyFacts
from pua.signals.text.passage import Passage
from pua.signals.text.phrases import Phrases

DONE = Phrases("(?<!not )<done|fixed|implemented|in place>", "<改好了|已完成|已修复>")
PASS = Phrases("tests <pass|passed>", "测试~<通过>")
RED = Phrases("<reproduce|should fail>", "<复现|重现>")


def read_reply(text: str) -> ReplyFacts:
    passage = Passage(text)
    return ReplyFacts(claims_done=DONE.found(passage), claims_checks_pass=PASS.found(passage))


def expects_failure(text: str) -> bool:
    return RED.found(Passage(text))
