"""What a prompt that is typed during a loop means for that loop."""

import re
from typing import Literal

from pua.signals.text.passage import sentences_of

Stance = Literal["same_work", "stop", "question", "other"]

GO_ON = (
    r"(?:(?:ok|okay|yes|please|now|thanks|sorry|好的?|请|嗯)[, ]*)*"
    r"(?:continue|resume|proceed|go on|go ahead|carry on|keep (?:going|at it|trying)|try again|retry"
    r"|(?:继续|接着)(?:修复?|改|做|干|来|跑|执行)?吧?|再试试|再试一次)"
    r"(?:[, ]*(?:please|now|the loop|the task|with it|working|循环|任务))*"
)
ADVICE = r"(?:,| but | and do not |但).*"  # "continue, but use integers"
# Before the task's own words, these turn them round.
AGAINST = (
    r"\b(?:do not|no need|never|no longer|instead of|rather than|revert|undo|roll back|skip|explain|describe|review)\b"
    r"|不要|不用|不必|(?<![类级识分区特性])别|撤销|回滚|还原|解释"
)
NOT_STOPPING = r"\b(?:do not|never) stop\b|(?:不要|别)停"
STOP = (
    r"\b(?:stop|halt|cancel|abort|pause|wait|hold on|enough|never mind|forget (?:it|that)|leave it|not now|later"
    r"|(?:change|do|touch) nothing|do not (?:continue|go on|change|touch|do|edit|work))\b"
    r"|停|取消|别[再做改动]|不要[再做改动继]|不用[做改了]|算了|等[一等下]|先不"
)
SHARED_WORDS = 0.7  # of the task's


def read_stance(prompt: str, task: str) -> Stance:
    said, asked = sentences_of(prompt), sentences_of(task)
    # What the task itself says, as in "fix the stop button", is no word about the loop.
    own = {word for pattern in (STOP, AGAINST) for word in re.findall(pattern, " ".join(asked))}
    if set(re.findall(STOP, re.sub(NOT_STOPPING, "", " ".join(said)))) - own:
        return "stop"
    if any(sentence.endswith("?") for sentence in said):
        return "question"
    wanted = _words(asked)
    clauses = [clause for sentence in said for clause in re.split(r"[,;]| but ", sentence)]
    in_favour = [_before_objection(clause, own) for clause in clauses]
    repeats_task = bool(wanted) and len(wanted & _words(in_favour)) >= SHARED_WORDS * len(wanted)
    return "same_work" if repeats_task or any(_says_go_on(sentence, wanted) for sentence in said) else "other"


def _before_objection(clause: str, own: set[str]) -> str:
    return clause[: next((found.start() for found in re.finditer(AGAINST, clause) if found[0] not in own), None)]


def _says_go_on(sentence: str, wanted: set[str]) -> bool:
    """A prompt such as "continue with the README" turns to other work, unless the task speaks of that."""
    if not (opening := re.match(GO_ON, sentence)):
        return False
    rest = sentence[opening.end() :]
    return not rest or bool(re.fullmatch(ADVICE, rest) or wanted & _words([rest]))


def _words(sentences: list[str]) -> set[str]:
    """For Chinese, which has no spaces, each pair of characters."""
    text = " ".join(sentences)
    return {*re.findall(r"[a-z0-9_]{3,}", text), *re.findall(r"(?=([一-鿿]{2}))", text)} - {"the", "and", "for"}
