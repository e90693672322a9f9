"""How the user takes the agent's work: the listed phrases, reports on a fix, and cues for the fitted model."""

import re
from math import log1p

from pua.signals.facts import Wording
from pua.signals.text.passage import Passage
from pua.signals.text.phrases import END, NEGATED, QUESTION, START, SUPPOSED, ZH_END, ZH_START, Phrases

_ORDER = START + r"(?:(?:please|pls|just|ok|okay|now|so|no|then|and|come on|you need to|can you|could you) )*"
_ZH_ORDER = rf"{ZH_START}(?:请|你|那|就|给我|麻烦|好)*"
# The prompt describes wanted behaviour or wording, or asks for a look.
_DESCRIBED = (
    rf"{SUPPOSED}|\b(?:should|would|will|might|must|can|(?:check|verify|confirm|test) that|message|label|text)\b"
    r"|提示|文案|应该|避免|防止|检查"
)

LISTED = Phrases(
    r"why (?:does|is) (?:this|it|that) <still> not work(?:ing)?",
    rf"{_ORDER}try <harder>",
    rf"{_ORDER}<figure> (?:it|this) out",
    r"(?<!can )(?<!could )you <keep> failing",
    r"(?:stop|quit|do not) <giving up|give up>",
    r"<又错了|为什么还不行|不要放弃|别放弃|别摆烂|别偷懒|证据呢|别说完成|自嗨>",
    rf"(?:{_ZH_ORDER}|能不能)<换个方法>(?![名来写实])",
    not_after=_DESCRIBED,
)
URGES = Phrases(
    rf"{_ORDER}(?:try|do) (?:it |that |this )?<again>(?: please| now)?(?:{END}|\?)",
    rf"{_ORDER}<retry|continue|keep going|keep trying>(?: please)?{END}",
    rf"{_ZH_ORDER}<继续|加油|再试试|再试一次|再试一下>(?:看|做|干|一下)?{ZH_END}",
    rf"{_ZH_ORDER}(?:要|先|去|做|没有?|记得|形成)?<验收|闭环>(?:一下|了吗\??|呢\?)?{ZH_END}",
)
STILL_BROKEN = Phrases(
    r"(?:^|(?:it|this|that|they|there|\w+s|is|are|am|i) )<still> (?:\w+ly )?(?:not(?! sure| clear| decided)|no(?! rush)"
    r"|fail\w*|broken|crash\w*|wrong"
    r"|the same|an? (?:issue|problem|error)|errors?|happen\w*|get(?:s|ting)? (?:the|this|an?)|seeing|stuck|nothing"
    r"|(?:does|do|is|are|can|will) not|too|very|seems? to be an?)",
    r"(?:it|this|that|they|^\w+ |the (?:\w+ ){1,2}?) ?(?:is|are) <still> (?!ok|fine|good|need|relevant|valid|use|open"
    r"|running|install|activ|using|work|a |not sure|not clear|no rush|in progress|true|right|correct|the case|up\b"
    r"|pending"
    r"|request|possible)\w+",
    r"(?:it|the (?:\w+ ){1,2}?) ?<still> (?!works|needs|wants|has|exists|pass|succeeds|builds|makes|applies"
    r"|seems|feels|stands|uses|reads)\w+s",
    r"(?:it|that|this|fix|change) (?:did|does) not <work|help|fix|change anything|do anything>",
    r"(?:^|(?:^|is )the |getting (?:the )?|get (?:the )?)<same> (?:error|issue|problem|failure|thing|result)(?= again"
    r"| as before|,|:|$)",
    r"^<no change|no difference|no luck|not working|nothing changed>",
    r"(?<!成功)(?<!通过)<还是|仍然|依然|依旧|仍旧>(?:一直|都|会|在|有点?|很)? ?(?:不行|不对|不能|不可以|不动|不了|不通"
    r"|不正|不显示|不生效"
    r"|没(?!想|懂|明白|决定|关系|必要)|无法|一样|同样|报|出错|错|失败|发生|出现|存在|崩|闪|卡|坏|问题|空白|被)",
    r"<还不行|还不对|还没好|还没修好|还没解决|还在报错|还有问题|还报错|又报错|又失败|又错了|没效果|没生效"
    r"|没修好|没变化>(?!吗|的话)",
    r"^<一样的|同样的|相同的>(?:错误|报错|问题)",
    r"(?:报错|错误|问题)<没变|还在>",
    r"(?:没用|不行),[跟和]<之前一样|刚才一样|原来一样>",
    not_after=_DESCRIBED,
    unless=r"^(?:is|are|does|do|can|should) [^,]*\?$",
)
CONFIRMS_FIX = Phrases(
    r"(?:it|that|this|patch|fix) <fixed|fixes|solved|resolved|did> (?:it|the (?:trick|problem|issue|bug))",
    rf"(?:(?:it|that|this|everything) |{START})(?:finally |now )?<works|worked|is working"
    rf"|is fixed>(?: now| great| fine)*{END}",
    r"<works|working|fixed|passing|passes|good> now",
    r"(?:error|bug|problem|issue|crash) is (?:now )?<gone|fixed|resolved|solved>",
    r"<修好了|解决了|成功了|可以了|正常了|没问题了|搞定了|不报错了|能用了|生效了>(?![吗没])",
    r"(?:^|现在|终于|这次)<好了>(?=,|$)",
    not_after=rf"{SUPPOSED}|{NEGATED}|\b(?:should|said|claim\w*|when|why|how|see|check)\b|你说|就$|才",
    unless=rf"{QUESTION}|\bbut\b|但",
)

_SHORT_PROMPT = 200  # characters
_CUES = {
    "proposes": r"^(?:\w+, )?(?:can|could|shall|should) we\b|\battached\b",
    "asks": r"\A[^\n]*\?$",
    "supposes": r"\b(?:if|when|would|could|might|maybe|wonder\w*|can (?:we|you))\b|如果|可以|能不能",
    "expected": (
        r"\bi (?:would have |had )?(?:thought|expected)\b|\b(?:is|are|should) not (?:it|that|this|you)\b"
        r"|\bi (?:do|can) not see|じゃない|ませんか|のでは"
    ),
    "still": r"\bstill\b|\bagain\b|\banymore\b|还是|仍然|依然|依旧|还没|又|まだ|아직|여전히",
    "goes_wrong": (
        r"\b(?:broken|broke|wrong|incorrect|fail(?:s|ed|ing)?|crash\w*|worse|missing|stuck|hangs|not (?:\w+ )?(?:work"
        r"|show|right"
        r"|correct|see|render|load|appear)\w*)\b|不对|不行|不正确|无法|坏了|没了|没有(?:显示|展示|看到|数据|同步|生效"
        r"|反应)|失败|怪怪|間違|違う|안 ?돼|안 ?되"
    ),
    "asks_why": (
        r"\bwhy (?:\w+ )?(?:not )?(?:you|we|is it|are there)\b|\bdid not (?:we|you|i)\b|为什么|为啥|怎么(?:还|又|没|会)"
        r"|なんで|なぜ|왜"
    ),
    "blames": (
        r"\byou (?:\w+ly |just |still |have )?(?:did not|have not|are not|broke|forgot|missed|ignored|removed|deleted"
        r"|keep|never"
        r"|said|were supposed|messed|lied)|\bi (?:\w+ )?(?:told you|asked (?:you|for)|said|did not (?:ask|want|say))\b"
        r"|not what i|你(?:又|没|怎么|根本|到底|[^,]{0,4}这样改|[^,]{0,4}改的)|不是我要|我说的是|我说过"
    ),
    "objects": (
        r"^(?:no|nope|but|wait|hmm+|woah|hey|actually)\b|\bi do not (?:like|think|want|understand)|\btoo \w+"
        r"|^(?:不是|不对|但是?|いや|아니)"
    ),
    "swears": (
        r"\b(?:wtf|ffs|fuck\w*|shit|damn|ugh|argh+|stupid|insane|ridiculous|seriously|useless|lazy)\b|[?!]{2}|他妈|离谱"
        r"|无语|まじで|アホ"
    ),
    "praises": (
        r"\b(?:thanks?|great|perfect|nice|awesome|good|lgtm|cool|yes|yep|ok|okay)\b|谢|很好|不错|可以|好的|ありがと"
    ),
    "orders": (
        r"^(?:please |now |let us |can you )*(?:commit|push|add|create|implement|review|update|run|merge|write|make)\b"
    ),
}


def read_wording(reaction: Passage, length: int) -> Wording:
    """A cue counts less the later it comes and the longer the prompt is: a complaint is short and comes first."""
    text, cues = "\n".join(reaction.sentences), {"length": log1p(length)}
    for name, pattern in _CUES.items():
        found = re.search(pattern, text, re.MULTILINE)
        cues[name] = 1 / (1 + (found.start() + len(text) / 2) / _SHORT_PROMPT) if found else 0.0
    return Wording(cues)
