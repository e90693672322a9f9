"""The language of a prompt."""

from pua.wording import Language

# Identifiers are English in every language, so only the small words that hold a sentence together count.
_ENGLISH = (
    "the is are was it this that these to of and for with you we i not can could please what why how does did have "
    "should would still my your from there let us on fix add make run try again"
)


def language_of(sentences: list[str]) -> Language | None:
    text = " ".join(sentences)
    small_words = _ENGLISH.split()
    english = sum(word.strip(",:?") in small_words for word in text.split())
    if not text.isascii():
        if any("\u3041" <= character <= "\u30fa" or "\uac00" <= character <= "\ud7a3" for character in text):
            return None  # Japanese or Korean
        han = sum("\u4e00" <= character <= "\u9fff" for character in text)
        if han >= 2 and han > english:
            return "zh"
    return "en" if english >= 2 else None
