"""What a user's message means."""

from pua.signals.facts import PromptFacts
from pua.signals.text import fix_reports, moods, reproductions, requests
from pua.signals.text.authorship import users_words
from pua.signals.text.language import language_of
from pua.signals.text.passage import Passage, sentences_of

_OPENING, _CLOSING = 4, 2
_INTRODUCES_PASTE = ("following", "below", "如下", "以下")


def read_prompt(text: str) -> PromptFacts:
    words = users_words(text)
    if words is None:
        return PromptFacts(machine_made=True)
    sentences = sentences_of(words)
    whole = Passage(sentences)
    reaction = _reaction(sentences)
    still_broken = fix_reports.STILL_BROKEN.found(reaction)
    frustrated = still_broken or moods.DISPLEASED.found(reaction)
    waiver = max(requests.WAIVES_CHECKS.places(whole), default=-1)
    demand = max(requests.ASKS_FOR_CHECKS.places(whole), default=-1)
    return PromptFacts(
        language=language_of(sentences),
        frustrated=frustrated,
        urges=moods.URGES.found(reaction),
        still_broken=still_broken,
        confirms_fix=not still_broken and fix_reports.CONFIRMS_FIX.found(reaction),
        # The later word stands.
        waives_checks=waiver >= max(demand, 0),
        asks_for_checks=demand > waiver,
        asks_for_failure=reproductions.REQUESTED.found(whole),
        new_task=not still_broken and requests.NEW_TASK.found(reaction),
    )


def _reaction(sentences: list[str]) -> Passage:
    """A long prompt is a specification or a paste. Its writer reacts to the agent at the very start or the very end."""
    for place, sentence in enumerate(sentences[:_OPENING]):
        if sentence.endswith(":") and any(word in sentence for word in _INTRODUCES_PASTE):
            return Passage(sentences[: place + 1])
    return Passage(sentences[:_OPENING] + sentences[_OPENING:][-_CLOSING:])
