"""What a user's message means."""

import re

from pua.signals.errors import CRASHES
from pua.signals.facts import Failure, PromptFacts
from pua.signals.failures import read_failure
from pua.signals.output import Output
from pua.signals.text import moods, requests
from pua.signals.text.authorship import users_words
from pua.signals.text.language import language_of
from pua.signals.text.passage import Passage, sentences_of
from pua.signals.weakening import list_values

_OPENING, _CLOSING = 4, 2
_LONGEST = 20_000
_FIRST_WORDS = 2  # sentences
_INTRODUCES_PASTE = ("following", "below", "如下", "以下")
_FAILED_RUN = (
    *CRASHES,
    r"[\w./-]+: .*: (?:No such file|Permission denied)",
    r"--- FAIL|FAILED \S+::|FAIL\s+\S|.{0,80}\b[A-Z]\w+(?:Error|Exception): \S",
)


def read_prompt(text: str) -> PromptFacts:
    words = users_words(text)
    if words is None:
        return PromptFacts(machine_made=True)
    sentences = sentences_of(words)
    whole, reaction, said = Passage(sentences), _reaction(sentences), "\n".join(sentences)
    still_broken = moods.STILL_BROKEN.found(Passage(reaction.sentences[:_FIRST_WORDS]))
    listed = moods.LISTED.found(reaction)
    pasted = _find_pasted_error(text)
    failed_values = list_values(pasted.compared if pasted else "")
    waiver = max(requests.WAIVES_CHECKS.places(whole), default=-1)
    demand = max(requests.ASKS_FOR_CHECKS.places(whole), default=-1)
    return PromptFacts(
        language=language_of(sentences),
        wording=moods.read_wording(reaction, len(sentences)),
        listed=listed,
        frustrated=listed,
        urges=moods.URGES.found(reaction),
        still_broken=still_broken,
        pasted_error=pasted,
        confirms_fix=not still_broken and moods.CONFIRMS_FIX.found(reaction),
        # The later word stands.
        waives_checks=waiver >= max(demand, 0),
        asks_for_checks=demand > waiver,
        asks_for_failure=requests.ASKS_FOR_FAILURE.found(whole),
        allows_test_change=bool(re.search(requests.ALLOWS_TEST_CHANGE, re.sub(requests.FORBIDDEN, "", said))),
        limits_work=bool(re.search(requests.LIMITS_WORK, re.sub(requests.NO_LIMIT, "", said))),
        values=frozenset(list_values(re.sub(requests.SYMPTOM, "", text[:_LONGEST])) - failed_values),
        new_task=not still_broken and requests.NEW_TASK.found(reaction),
    )


def _find_pasted_error(text: str) -> Failure | None:
    output = Output(re.sub(r"</?[\w-]+>|```\w*", "\n", text[:_LONGEST])).without_task_labels()
    return read_failure(output) if output.has(_FAILED_RUN) else None


def _reaction(sentences: list[str]) -> Passage:
    """A long prompt is a specification or a paste. Its writer reacts to the agent at the very start or the very end."""
    for place, sentence in enumerate(sentences[:_OPENING]):
        if sentence.endswith(":") and any(word in sentence for word in _INTRODUCES_PASTE):
            return Passage(sentences[: place + 1])
    return Passage(sentences[:_OPENING] + sentences[_OPENING:][-_CLOSING:])
