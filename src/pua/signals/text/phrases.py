"""Phrase tables that cost nothing until one of their cue words turns up.

A phrase is a regular expression over one folded sentence, with two additions:

- `<a|b c>` marks its cue: plain alternatives, one of which every match contains. The phrase is compiled and tried only
  for sentences that hold a cue, which keeps both start-up and matching fast.
- `~` stands for a short gap within a clause: ` ~ ` is up to four words, and in Chinese `~` is up to ten characters.

An English phrase matches whole words only.
"""

import re
from collections.abc import Iterator
from functools import cache, cached_property

from pua.signals.text.passage import Passage

_CUE = r"<(?![!=])([^<>]+)>"


class Phrases:
    """A set of phrases. One of `unless` in the same sentence cancels a match."""

    def __init__(self, *phrases: str, unless: "Phrases | None" = None) -> None:
        self.phrases = phrases
        self.unless = unless

    def found(self, passage: Passage) -> bool:
        return next(self.places(passage), None) is not None

    def places(self, passage: Passage) -> Iterator[int]:
        """The numbers of the sentences that match, in no order and perhaps repeated."""
        for cue in self._by_cue.keys() & passage.index.keys():
            for place in passage.index[cue]:
                if self._matches(cue, passage.sentences[place]) and not self._cancelled(passage, place):
                    yield place

    def found_at(self, passage: Passage, place: int) -> bool:
        cues = (cue for cue in self._by_cue.keys() & passage.index.keys() if place in passage.index[cue])
        sentence = passage.sentences[place]
        return any(self._matches(cue, sentence) for cue in cues) and not self._cancelled(passage, place)

    def _matches(self, cue: str, sentence: str) -> bool:
        return any(whole in sentence and compiled(phrase).search(sentence) for whole, phrase in self._by_cue[cue])

    def _cancelled(self, passage: Passage, place: int) -> bool:
        return self.unless is not None and self.unless.found_at(passage, place)

    @cached_property
    def _by_cue(self) -> dict[str, list[tuple[str, str]]]:
        by_cue: dict[str, list[tuple[str, str]]] = {}
        for phrase in self.phrases:
            (cues,) = re.findall(_CUE, phrase)
            for cue in cues.split("|"):
                key = cue.partition(" ")[0].partition("-")[0] if cue.isascii() else cue[:2]
                by_cue.setdefault(key, []).append((cue, phrase))
        return by_cue


@cache
def compiled(phrase: str) -> re.Pattern[str]:
    pattern = re.sub(_CUE, r"(?:\1)", phrase)
    if phrase.isascii():
        return re.compile(r"(?<!\w)(?:" + pattern.replace(" ~ ", r"(?: [^ ,]+){0,4}? ") + r")(?!\w)", re.ASCII)
    return re.compile(pattern.replace("~", "[^,]{0,10}?"), re.ASCII)
