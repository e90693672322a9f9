"""Self-rating: a plan that scores or recommends itself. A step that is merely about scores is none."""

import re

_MARK = r"score|rating|rank|confidence|priority|recommend(?:ed|ation)|[评評]分|打分|得分|自[评評]|置信度|推[荐薦]度?"
_PLAN = r"(?:plan|option|approach|choice|solution|one)"
_OPINIONS = (
    # A field of its own. It comes first.
    rf"^\W*(?:self-)?(?:{_MARK})[*_ ]*[:：]",
    # A mark tacked on to a line.
    r"(?:[(（\[【,，;；.。—-]|^\W*\d+\W) ?(?:score|rating|confidence|[评評]分|打分|得分)"
    r"[*_ ]*[:：] ?(?:\d|★|⭐|high|高)",
    r"(?:[评評]分|打分)[:：] ?\d+(?:\.\d+)? ?(?:分|/|$)|(?:score|rating|rated?):? \d+(?:\.\d)? ?/ ?(?:5|10|100)\b",
    # Recommending it.
    r"[(（\[【] ?(?:recommended|preferred|best|推[荐薦]|最佳) ?[)）\]】]|^#.*\b(?:recommended|preferred|best)\W*$",
    rf"(?:^\W*|[(,;—] ?|\bis (?:the )?)(?:recommended|preferred|best|my favou?rite) {_PLAN}\b",
    r"\b(?:my|is the) (?:first|top) (?:choice|pick)\b",
    r"推[荐薦](?:方案|此方案|这个方案|本方案)|(?:最佳|最[优優]|最好的)方案",
    r"首[选選](?:方案|此|这|本|(?!\w))|(?:^\W*|[（(，])首[选選](?![项項])",
    # An opinion.
    r"\bi (?:would |strongly )?(?:recommend|prefer)\b|\bi (?:think|believe|feel)\b.{0,80}\b(?:better|best)\b",
    rf"\b(?:this {_PLAN}|plan \w) is (?:clearly |the )*(?:better|best|recommended|preferred)\b",
    r"我(?:[认認][为為]|[觉覺]得).{0,40}[更最](?:好|[优優]|佳|合[适適])|我推[荐薦]|[此本该]方案[更最](?:好|[优優]|佳)",
)
# Compiling the patterns takes longer than all the rest, and most pools hold none of these.
_CUES = ("score", "rat", "rank", "confid", "prior", "recomm", "prefer", "best", "better", "favo", "choice", "pick")
_CHINESE_CUES = "分评評荐薦选選佳优優好适適信"
LONGEST_LINE = 2000


def find_self_rating(line: str, *, is_wrapped: bool) -> str | None:
    """A line wrapped under a step may hold a key of the work's own, such as `priority: high`."""
    text = line[:LONGEST_LINE].lower()
    if not any(cue in text for cue in (*_CUES, *_CHINESE_CUES)):
        return None
    text = re.sub(r"`[^`]*`", "", text).strip()
    return next((found[0].strip() for pattern in _OPINIONS[is_wrapped:] if (found := re.search(pattern, text))), None)
