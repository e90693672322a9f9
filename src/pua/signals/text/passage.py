"""A message reduced to what its author says in their own words, sentence by sentence."""

import re
from operator import add

from pua.signals.text.folding import fold

# People and models say what they mean at the start and the end. Reading no more also bounds every pattern's time.
WINDOW = 4000
LONGEST_SENTENCE = 500

_FENCE = r"(?s)```.*?(?:```|\Z)|~~~.*?~~~"
_BLOCK_QUOTE = r"(?m)^ {0,3}>.*"
_INLINE_CODE = r"`([^`\n]{1,300})`"
_CHECK_COMMAND = r"test|lint|build|check|clippy|\b(?:tsc|mypy|ruff|jest|rspec|vet|make|mvn|gradlew?|tox)\b"
_QUOTATION = r""""[^"\n]{1,300}"|'(?<![a-z0-9]')[^'\n]{1,80}'(?![a-z0-9])"""
_SENTENCE_END = r"([.!?;](?=\s)|[!?;](?![ -~])|。|\n)"
_LIST_MARKER = r"\W*(?:(?:\d{1,2}\)|x\]) )?"


class Passage:
    """Sentences, indexed by word."""

    def __init__(self, sentences: list[str]) -> None:
        self.sentences = sentences
        self.index: dict[str, list[int]] = {}
        for place, sentence in enumerate(self.sentences):
            for key in _keys(sentence):
                self.index.setdefault(key, []).append(place)


def window(text: str, size: int = WINDOW) -> str:
    """The start and the end of a long text, with a code fence that the cut goes through closed and reopened."""
    if len(text) <= 2 * size:
        return text
    head, tail = text[:size], text[-size:]
    return "\n".join((head, "```" * (head.count("```") % 2), "```" * (tail.count("```") % 2), tail))


def sentences_of(text: str) -> list[str]:
    """Folded sentences. Inline code reads `_code_` (`_check_` if it runs a check), and a quotation `_quote_`."""
    text = fold(window(text))
    if "`" in text or "~~~" in text:
        text = re.sub(_INLINE_CODE, _name_code, re.sub(_FENCE, "\n", text))
    if ">" in text:
        text = re.sub(_BLOCK_QUOTE, "", text)
    if '"' in text or "'" in text:
        text = re.sub(_QUOTATION, "_quote_", text)
    return _split(text.replace("*", ""))


def _name_code(span: re.Match[str]) -> str:
    return "_check_" if re.search(_CHECK_COMMAND, span[1]) else "_code_"


def _split(text: str) -> list[str]:
    """A question keeps its mark; other closing marks and list markers go."""
    parts = re.split(_SENTENCE_END, text + "\n")
    list_marker = re.compile(_LIST_MARKER).match
    sentences = []
    for body, end in zip(parts[::2], parts[1::2], strict=False):
        marker = list_marker(body)
        sentence = " ".join(body[marker.end() if marker else 0 :].split()).replace(" - ", ", ")
        if sentence and not sentence.isdigit():
            sentences.append(sentence[:LONGEST_SENTENCE] + "?" * (end == "?"))
    return sentences


def _keys(sentence: str) -> set[str]:
    """Words, and for Chinese, which has no spaces, every character and pair of characters."""
    keys = set(re.findall("[a-z_]+", sentence))
    if not sentence.isascii():
        keys.update(sentence, map(add, sentence, sentence[1:]))
    return keys
