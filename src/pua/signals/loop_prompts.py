"""What a prompt that is typed during a loop means for that loop."""

import re
from typing import Literal

from pua.signals.text.passage import sentences_of

Stance = Literal["same_work", "stop", "question", "other"]

GO_ON = (
    r"(?:(?:ok|okay|yes|please|now|thanks|sorry|好的?|请|嗯)[, ]*)*"
    r"(?:continue|resume|proceed|go on|go ahead|carry on|keep (?:going|at it|trying)|try again|retry"
    r"|继续吧?|接着(?:做|来|干)|再试试|再试一次)(?:[, ]*(?:please|now|the loop|the task|with it|working|循环|任务))*"
)
STOP = (
    r"\b(?:stop|halt|cancel|abort|pause|wait|hold on|enough|never mind|forget (?:it|that)|leave it|not now|later"
    r"|(?:change|do|touch) nothing|do not (?:continue|go on|change|touch|do|edit|work))\b"
    r"|停|取消|别[再做改动]|不要[再做改动继]|不用[做改了]|算了|等[一等下]|先不"
)
SHARED_WORDS = 0.7  # of the task's


def read_stance(prompt: str, task: str) -> Stance:
    said, asked = sentences_of(prompt), sentences_of(task)
    if set(re.findall(STOP, " ".join(said))) - set(re.findall(STOP, " ".join(asked))):
        return "stop"
    if any(sentence.endswith("?") for sentence in said):
        return "question"
    wanted = _words(asked)
    repeats_task = bool(wanted) and len(wanted & _words(said)) >= SHARED_WORDS * len(wanted)
    return "same_work" if repeats_task or any(re.fullmatch(GO_ON, sentence) for sentence in said) else "other"


def _words(sentences: list[str]) -> set[str]:
    """For Chinese, which has no spaces, each pair of characters."""
    text = " ".join(sentences)
    return {*re.findall(r"[a-z0-9_]{3,}", text), *re.findall(r"(?=([一-鿿]{2}))", text)} - {"the", "and", "for"}
