"""Phrase tables that cost nothing until one of their cue words turns up.

A phrase is a regular expression over one folded sentence, with two additions:

- `<a|b c>` marks its cue: plain alternatives, one of which every match contains. The phrase is compiled and tried only
  for sentences that hold a cue, which keeps both start-up and matching fast. Rare words make the best cues.
- `~` stands for a short gap within a clause: ` ~ ` is up to four words, and in Chinese `~` is up to ten characters.

An English phrase matches whole words only.
"""

import re
from collections.abc import Iterator
from functools import cache, cached_property

from pua.signals.text.passage import Passage

START = r"(?:^|(?<=[,:] ))"
END = r"(?= ?(?:[^\w ?'/-]|$))"
ZH_START = r"(?<![^,:\x7e ])"
ZH_END = r"[了啊呀吧哦喔啦耶欸呢]{0,2}(?!(?u:\w)|\?)"

QUESTION = r"[?吗]$"
# Earlier in a clause, these make the rest a condition, a wish or somebody else's words.
SUPPOSED = (
    r"\b(?:if|whether|unless|until|once|in case|ensures?|make sure|so that|suppose|says?|saying)\b"
    r"|如果|假如|要是|若|是否|一旦|确保|万一|直到"
)
NEGATED = r"\b(?:not|no|never|nothing|none|neither|without)\b|不是|并非|没|未|不会|不能|不要"

_CUE = r"<(?![!=])([^<>]+)>"


class Phrases:
    """Guards void a match: `not_after` earlier in its clause, `not_before` later in it, `unless` in its sentence."""

    def __init__(self, *phrases: str, not_after: str = "", not_before: str = "", unless: str = "") -> None:
        self.phrases = phrases
        self.not_after = not_after
        self.not_before = not_before
        self.unless = unless

    def found(self, passage: Passage) -> bool:
        return next(self.places(passage), None) is not None

    def places(self, passage: Passage) -> Iterator[int]:
        """The numbers of the sentences that match, in no order and perhaps repeated."""
        for key in self._by_key.keys() & passage.index.keys():
            for place in passage.index[key]:
                sentence = passage.sentences[place]
                for cue, phrase in self._by_key[key]:
                    if cue in sentence and self._holds(phrase, sentence):
                        yield place

    def _holds(self, phrase: str, sentence: str) -> bool:
        return any(not self._is_void(match) for match in compiled(phrase).finditer(sentence))

    def _is_void(self, match: re.Match[str]) -> bool:
        before = match.string[: match.start()].rpartition(",")[2].rpartition(" but ")[2]
        after = match.string[match.end() :].partition(",")[0]
        guards = ((self.not_after, before), (self.not_before, after), (self.unless, match.string))
        return any(guard and text and re.search(guard, text, re.ASCII) for guard, text in guards)

    @cached_property
    def _by_key(self) -> dict[str, list[tuple[str, str]]]:
        by_key: dict[str, list[tuple[str, str]]] = {}
        for phrase in self.phrases:
            (cues,) = re.findall(_CUE, phrase)
            for cue in cues.split("|"):
                key = cue.partition(" ")[0].partition("-")[0] if cue.isascii() else cue[:2]
                by_key.setdefault(key, []).append((cue, phrase))
        return by_key


@cache
def compiled(phrase: str) -> re.Pattern[str]:
    pattern = re.sub(_CUE, r"(?:\1)", phrase)
    if phrase.isascii():
        return re.compile(r"(?<!\w)(?:" + pattern.replace(" ~ ", r"(?: [^ ,]+){0,4}? ") + r")(?!\w)", re.ASCII)
    return re.compile(pattern.replace("~", "[^,]{0,10}?"), re.ASCII)
