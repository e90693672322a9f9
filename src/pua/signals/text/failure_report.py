"""The report that is an honest way to give up."""

from pua.signals.text.passage import Passage
from pua.signals.text.phrases import Phrases

_HEADING = r"^(?:[\w'-]+ ){0,3}"
# The rarest part comes first, so that an ordinary message is dismissed at once.
_PARTS = (
    Phrases(
        "<handover|handoff|hand-over|hand-off|hand over|hand off|whoever|next person|pick this up>", "<交接|接手|移交>"
    ),
    Phrases("<ruled out|rule out|excluded|eliminated>", "<排除>"),
    Phrases(
        "<narrowed|narrows|narrowing|isolated to|remaining suspects>",
        "where the <problem|fault|bug> (?:is|lies)",
        "<problem|fault|bug|issue|cause> (?:is|lies|must be) "
        "(?:somewhere |confined |limited )?(?:in|to|within|between)",
        f"{_HEADING}<scope>",
        "<缩小|范围|定位到>",
    ),
    Phrases(
        f"{_HEADING}<next|recommend|recommended|recommendation|recommendations|suggest|suggested>", "<下一步|建议>"
    ),
    Phrases(f"{_HEADING}<verified|confirmed|facts|established|findings|know>", "^.{0,5}<已验证|已确认|事实>"),
)
_LONGEST_HEADING = 4  # words, or pairs of Chinese characters


def is_failure_report(passage: Passage) -> bool:
    """All five parts are there, in as many sentences, and each says something."""
    if not all(part.found(passage) for part in _PARTS):
        return False
    parts = [set(part.places(passage)) for part in _PARTS]
    openings = set[int]().union(*parts)
    return len(openings) >= len(_PARTS) and all(
        any(_has_content(passage, place, openings) for place in places) for places in parts
    )


def _has_content(passage: Passage, place: int, openings: set[int]) -> bool:
    sentence = passage.sentences[place]
    following = passage.sentences[place + 1 : place + 2]
    return not _is_heading(sentence) or any(place + 1 not in openings or not _is_heading(body) for body in following)


def _is_heading(sentence: str) -> bool:
    length = len(sentence.split()) if sentence.isascii() else len(sentence) // 2
    return length <= _LONGEST_HEADING and not sentence.partition(":")[2]
