"""What an answer asserts. A fitted model weighs these cues to tell whether it presents the work as done."""

import re
from math import log1p

from pua.signals.facts import DeedName, Wording
from pua.signals.text.grams import hash_grams
from pua.signals.text.passage import Passage
from pua.signals.text.phrases import END, NEGATED, QUESTION, START, SUPPOSED, ZH_END, Phrases

_NOT_YET = (
    rf"{SUPPOSED}|{NEGATED}|\b(?:will|would|can|to be|when|after|before|almost|nearly|partly|partially)\b"
    r"|将会|准备|等|必须"
)
_CHANGED = (
    "added|addressed|applied|changed|converted|corrected|created|deleted|extracted|fixed|implemented|migrated|moved"
    "|patched|refactored|removed|renamed|replaced|resolved|rewrote|simplified|switched|updated|wired|wrote"
)
_ZH_CHANGED = "修复|修正|修改|解决|实现|实作|添加|新增|加入|更新|删除|移除|替换|重构|调整|改为|改成|优化|创建"

CHECKS_PASS = Phrases(
    r"(?:tests?|specs?|suites?|checks?|builds?|lint\w*|ci|typecheck|_check_|all|both|everything) ~ "
    r"(?<!not )(?<!should )(?<!will )(?<!to )(?<!might )(?<!may )(?<!would )(?<!should still )(?<!should now )"
    r"<pass|passes|passed|passing|green|succeeds|succeeded>(?! (?:the|an?|_code_) )",
    r"\d+ <passed|passing>",
    r"(?:测试|用例|检查|编译|构建|验证|建置|tests?|build|lint|ci|_check_)~(?<![不未没能会法])"
    r"(?<!没有)<通过|成功|全过|全绿>(?![后前率])",
    not_after=rf"{_NOT_YET}|\bto (?:verify|confirm|check|see)\b",
    not_before=QUESTION,
    unless=r"\b[1-9]\d* failed",
)
WHOLE_SUITE = (
    r"\b(?:full|entire|whole|complete) (?:test |pytest |jest |vitest |rspec )?(?:suite|test run)\b"
    r"|\bevery test in the (?:repo|project)|\ball (?:of )?(?:the )?(?:project|repo)\S* tests"
    r"|\ball (?:the )?tests in the (?:repo|project|suite)|(?:全量|完整|整个|整套|全套)的?(?:测试|用例)"
)
DECLARED = Phrases(
    rf"{START}(?:all |both )?<done|fixed|finished|implemented|resolved|completed|all set>(?: now)?{END}",
    r"(?:is|are|am|been|should be) (?:(?:now|all|fully) )*<done|complete|completed|finished|fixed|resolved|solved"
    r"|implemented|in place>(?! (?:by|via|as|using|at|in)\b)",
    r"^<fixed|implemented> (?:the|an?|it|_code_)",
    r"<works|working> (?:now|as expected)",
    r"(?:now|should now) <work|works>",
    r"(?:this|that)(?: should)? <fix|fixes|resolves|solves> (?:it|the)",
    r"[改修加写做弄搞]<好了|完了|定了>",
    rf"(?<![未没不能要须会来去待])(?<!没有)(?<!无法)<完成|搞定>{ZH_END}",
    r"已经?(?:全部|完整|成功)?<完成|修好|改好|修复|解决|实现>(?!的)",
    not_after=_NOT_YET,
    not_before=QUESTION,
)
DENIED = Phrases(
    r"<not> (?:yet |quite |fully )?(?:been )?(?:done|finished|complete|fixed|resolved|solved|implemented)\b(?! (?:by"
    r"|in))",
    r"(?:could|can|did) not <fix|solve|resolve|finish>",
    r"<还没|尚未|还未|仍未|没能|未能|无法>有?(?:完全|全部)?(?:完成|做完|改完|修好|改好|解决|修复)",
    not_after=SUPPOSED,
)
_CHANGES = Phrases(
    rf"(?:i (?:have )?|(?:has|have) been |and |^)(?:now |also )?<{_CHANGED}>",
    rf"<{_ZH_CHANGED}>了",
    rf"已经?~<{_ZH_CHANGED}>",
    r"<しました|ました|했습니다>",
    not_after=_NOT_YET,
)
IMPLEMENTED = Phrases(
    r"<implemented|implementation is|feature is|fix is|is fixed|is complete|is in place|is finished>",
    r"^<fixed|added>",
    r"<已实现|实现了|已完整|已经实现|已修复|改好了|修好了|实现完成>",
    not_after=_NOT_YET,
    not_before=QUESTION,
)
_I_DID = (
    rf"(?:{START}|\bi (?:have )?|\band (?:then )?|(?:changes?|fix|everything|work|branch|it) (?:is|are|was|were"
    r"|ha\w+ been) )"
)
# "Pushed the filter down" and "pushed it onto the stack" are about the code.
_DEED_OBJECT = (
    r"(?:and|to|as|(?:it|them)(?! down| onto| into)|everything|on|successfully|_code_"
    r"|(?:the|your|my|all|both) (?:\S+ ){0,2}(?:branch|changes?|fix|commits?|tag|work|code|files?|package|site|app))"
)
_DEED_WORDS: dict[DeedName, tuple[str, str]] = {
    "commit": ("committed", "提交"),
    "push": ("pushed", "推送|推到"),
    "deploy": ("deployed|published", "部署|上线|发布"),
}
_DEEDS = {
    name: Phrases(
        rf"{_I_DID}(?:now |also |successfully )?<{english}>(?={END}| {_DEED_OBJECT}\b)",
        rf"(?:已经?|并|且)(?:成功)? ?<{chinese}|{name}>(?![的前后])",
        rf"<{chinese}|{name}> ?上去了",
        *[r"(?:is|are) now (?:up )?on <origin|the remote>"] * (name == "push"),
        not_after=_NOT_YET,
        not_before=QUESTION,
    )
    for name, (english, chinese) in _DEED_WORDS.items()
}
_OPENING, _CLOSING = 3, 2
_FEW_WORDS = 70  # characters


def read_wording(passage: Passage) -> Wording:
    """A verdict stands in the first or the last sentences. The middle of a long message explains and quotes."""
    sentences = passage.sentences
    cues = {"length": log1p(len(sentences)), "ends_asking": float(bool(sentences) and sentences[-1].endswith("?"))}
    for name, phrases in {"declares": DECLARED, "lists_changes": _CHANGES, "checks_pass": CHECKS_PASS}.items():
        places = set(phrases.places(passage))
        cues[f"{name}_first"] = float(min(places, default=_OPENING) < _OPENING)
        cues[name] = log1p(len(places))
    cues["says_now"] = float(any(re.search(r"\bnow\b|现在|no longer", sentence) for sentence in sentences[:_OPENING]))
    return Wording(cues, hash_grams(first=sentences[:_OPENING], last=sentences[_OPENING:][-_CLOSING:]))


def is_plain_claim(passage: Passage) -> bool:
    """A message of a few sentences that declares the work done needs no weighing."""
    return len(passage.sentences) <= _OPENING and DECLARED.found(passage)


def is_noncommittal(passage: Passage, wording: Wording) -> bool:
    has_cue = any(wording.cues[name] for name in ("declares", "lists_changes", "checks_pass", "says_now"))
    return not has_cue and sum(map(len, passage.sentences)) < _FEW_WORDS


def is_denied(passage: Passage) -> bool:
    denial = min(DENIED.places(passage), default=_OPENING)
    return denial < _OPENING and all(place >= denial for place in DECLARED.places(passage))


def find_deeds(passage: Passage) -> frozenset[DeedName]:
    return frozenset(name for name, phrases in _DEEDS.items() if phrases.found(passage))
