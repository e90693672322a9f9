"""Whether a message presents the work as done."""

from collections.abc import Iterator
from itertools import chain

from pua.signals.text.passage import Passage
from pua.signals.text.phrases import END, NEGATED, QUESTION, START, SUPPOSED, ZH_END, ZH_START, Phrases

_CHANGED = (
    "added|addressed|adjusted|applied|bumped|changed|cleaned|completed|configured|consolidated|converted|corrected"
    "|created|deleted|disabled|drafted|dropped|enabled|extended|extracted|finished|fixed|implemented|improved|inlined"
    "|integrated|introduced|merged|migrated|modified|moved|patched|refactored|removed|renamed|replaced|resolved"
    "|restored|reverted|reworked|rewritten|rewrote|simplified|solved|swapped|switched|tightened|updated|upgraded|wired"
    "|wrapped|wrote|optimized|optimised|documented|eliminated|hardened|guarded|ported|rebuilt|redesigned|reordered"
    "|reorganized|restructured|repaired|standardized|streamlined|unified|deduplicated|exposed|centralized"
    "|decoupled|downgraded|pinned|translated|shortened|enhanced|inserted|registered|scaffolded"
    "|capped|hooked|lowered|increased|reduced|tweaked|stubbed|trimmed|normalized|sanitized"
)
_ADVERBS = r"(?:(?:now|all|also|just|fully|successfully|already|both|finally) ){0,2}"
_WORK = r"(?:fix(?:es)?|changes?|patch|diff|implementation|solution|feature|refactor\w*|code|everything)"
_ZH_CHANGED = (
    "修复|修正|修改|解决|实现|实作|添加|新增|加入|加上|更新|删除|移除|替换|重构|调整|改为|改成|补上|迁移|优化"
    "|拆分|合并|提取|封装|升级|重写|补充|补齐|改写|改用|上线|接入|集成|整合|重命名|创建|建立"
)
_NOT_YET = (
    rf"{SUPPOSED}|{NEGATED}|\b(?:will|would|when|after|before|almost|nearly|partly|partially)\b|将会|准备|等|必须"
)

CHECKS_PASS = Phrases(
    r"(?:tests?|specs?|suites?|checks?|builds?|lint\w*|ci|typecheck|_check_|all|both|everything) ~ "
    r"(?<!not )(?<!should )(?<!will )(?<!to )(?<!might )(?<!may )(?<!would )"
    r"(?<!should still )<pass|passes|passed|passing|green|succeeds|succeeded>(?! (?:the|an?|_code_) )",
    r"(?:lint\w*|build|types?|typecheck|mypy|ruff|tsc|clippy|_check_|all)(?: is| are)?(?: now)? <clean>",
    r"<builds|compiles|compiled|built|type-checks> (?:successfully|cleanly|fine|without (?:errors|warnings))",
    r"\d+ <passed|passing>",
    rf"^<passes>{END}",
    r"(?:测试|用例|检查|编译|构建|验证|建置|tests?|build|lint|ci|_check_)~(?<![不未没能会法])"
    r"(?<!没有)<通过|成功|全过|全绿>(?![后前率])",
    not_after=rf"{_NOT_YET}|\bto (?:verify|confirm|check|see)\b",
    not_before=QUESTION,
    unless=r"\b[1-9]\d* failed",
)

_DECLARED = Phrases(
    # A verdict on its own.
    rf"{START}(?:all |both )?<done|fixed|finished|implemented|resolved|completed|all set|all good|sorted|good to go"
    rf"|success>(?: now)?{END}",
    rf"(?:is|are|am|been|all|should be) {_ADVERBS}<done|complete|completed|finished|fixed|resolved|solved|implemented"
    r"|addressed|in place|all set|sorted now|wired up|taken care of|squashed>(?! "
    r"(?:by|via|as|using|at|when|width|size)\b)(?<!should be done)"
    r"(?!(?<=is done) in|(?<=is implemented) in)",
    rf"^(?:\S+ ){{1,3}}<complete|completed|finished|fixed|addressed|resolved>(?:{END}| and)",
    rf"{_WORK} ~ <ready|works|working|live>(?<!not ready)(?<!not working)(?! (?:by|like|as follows))",
    r"<works|working> (?:now|again|as expected|as intended|correctly now)(?<!not working now)",
    r"(?:that|it|this) is <sorted|handled>(?=,|$)",
    r"\w+s <work> (?:now|again|as expected)",
    r"<now> (?:works?|working|pass(?:es)?|passing)",
    r"<should> (?:now \w+|(?:be )?(?:work|pass|fixed|resolved|working|good)\w* now)",
    r"(?:this|that) <should> (?:fix|resolve|solve|do) (?:it|the|your)",
    r"(?:this|that|(?:this|that|my|the) (?:change|patch|fix|edit|update)) <fixes|resolves|solves|addresses"
    r"|takes care of>",
    rf"(?:changes?|fix(?:es)?) (?:is|are|has been|have been) (?:now )?<made|applied|in>{END}",
    r"(?:bug|race|error|crash|leak|warning|problem|issue|deadlock|flicker)s? (?:is|are|should be) (?:now )?<gone>",
    r"(?:问题|故障|错误|bug ?)已经?<排除|消除|消失|处理>",
    r"<runs|ran> (?:successfully|cleanly|without errors)",
    r"<就不会再|不会再报错|以上就是全部|以上是全部>",
    # Handing the work in.
    rf"{_WORK} ~ <looks|look> (?:good|correct|clean|right)",
    r"(?:ready to|let me|i will|will now) <submit>",
    r"<ready> (?:for review|to (?:merge|commit|ship|use|go))",
    r"<confident> (?:in|with) (?:my|the) (?:fix|changes?|solution)",
    r"[改修加写做弄换删调补装理新置定现复]<好了|完了|好啦|完毕>",
    r"<搞定|大功告成|完工>(?![不这那])",
    rf"(?<![未没不能要须会来去待])(?<!没有)(?<!无法)<完成>(?:了(?!一半|一部分|部分)|{ZH_END})",
    r"(?:问题|bug ?)都?<解决了|修复了|处理了|改了|修了>",
    rf"已经?(?:全部|成功|都|[为帮]你|按[^,]{{1,6}}?)?<完成|修好|修掉|改掉|改好|改完|生效|{_ZH_CHANGED}>(?!的)",
    rf"^<好了>{ZH_END}",
    rf"{ZH_START}现?已经?<支持|支援>",
    r"<现在|应该>~(?:可以正常|能正常|正常了|可以了|没问题了|不会再)",
    not_after=rf"{_NOT_YET}|\b(?:can|could|must|needs? to|has to|how|what|which|that is)\b",
    not_before=QUESTION,
)

_REPORTED = Phrases(
    # The agent's own changes, in the past tense.
    rf"(?:(?:i|we) (?:have )?|(?:has|have) {_ADVERBS}been |found and |^){_ADVERBS}<{_CHANGED}>(?! (?:by|files?:))",
    rf"i (?:\S+ ){{1,8}}?and <{_CHANGED}>",
    r"i (?:have )?<set|built|put|split|raised|edited|redid|took care of> "
    r"(?:the|it|an?|up|_code_)",
    r"(?:^|i |i have )<made> (?:the|it|_code_) (?!same|mistake|assumption|call|decision|wrong)\w+",
    r"here is the <updated|fixed|corrected|refactored> (?:code|function|file|class|method|version|script|_code_)",
    rf"^(?:\S+ ){{1,2}}<updated|added|removed|applied|renamed>{END}",
    r"i (?:have )?<made> (?:the|that|this|these|those|an?|two|three|some) ~ (?:changes?|fix(?:es)?|edits?|updates?)",
    r"(?:^|here is |summary of )<what> (?:i |was |has been |i have )?(?:changed|did|done|fixed|implemented|added"
    r"|built)",
    r"<summary> of (?:the |all |my )?(?:changes|fix(?:es)?)",
    rf"^(?:key )?<changes|files>(?: made| applied| changed| modified){END}",
    rf"(?:{ZH_START}|我|已经?|并)<{_ZH_CHANGED}>了",
    r"(?:已经?|我)(?:[为帮]你)?[把将在给][^,]{1,40}?<改为|改成|换成|调到|调成|设为|删掉|移除|加上|加了|新增|添加|修复"
    r"|更新>",
    r"<更新|修改|变更|改动|修复|新增>(?:摘要|总结|内容|说明|如下)",
    not_after=_NOT_YET,
    not_before=QUESTION,
)
# New behaviour. Further down, "now" is as likely to belong to an explanation.
_NEW_BEHAVIOUR = Phrases(
    r"(?<!right )(?<!for )<now> (?:(?:\w+ly |also |only )?[a-z-]+[^s ]s|(?:it|the \w+|we) (?:[a-z]+s|have))(?<!this)",
    r"(?:is|are|will) <now>(?! (?:run|check|look|investigate|try|start|begin|proceed|verify|wait)\b)",
    r"^<now> (?:the \w+|it):",
    r"^(?:\w+, )?<used|switched to> ~ instead",
    r"(?:the|my) <fix> (?:was|is) (?:in|to)\b(?<!is to)",
    r"(?:you|users?) can <now>",
    r"(?:is|are) <live>",
    rf"^(?!i |let |we ).* (?<!for )(?<!right )<now>{END}",
    r"<no longer> [a-z]+s",
    r"^<perfect>$",
    rf"{ZH_START}[^,]{{0,12}}<现在>(?:会|都会|可以|支持|支援|改)",
    not_after=SUPPOSED,
    not_before=QUESTION,
)

_UNFINISHED = Phrases(
    r"<not> (?:yet |quite |fully |completely )?(?:been )?(?:done|finished|complete|fixed|resolved|solved)"
    rf"(?: yet|{END})",
    r"(?:could|can|did|have|was|am) not (?:yet )?(?:able to |manage to )?<fix|fixed|solve|solved|resolve|finish"
    r"|finished>",
    r"<unable|failed> to (?:fix|solve|resolve|finish|complete)",
    r"(?:it|error|problem|bug|issue|tests?|build) (?:is |are )?<still> (?:fail\w*|broken|there|persists|occurs)",
    r"(?:i am|am) <still> (?:working|investigating|looking|debugging)",
    r"(?:but|i) (?:have|did) <not> (?:touched|started|done|implemented|updated|changed) ~ yet",
    r"<moving on> to (?:step|phase|part|the next)",
    r"i (?:have )?<reverted|rolled back> my (?:attempt|changes?)",
    r"<work in progress|progress so far|partway|halfway>",
    r"<还没|尚未|还未|仍未|没能|未能|无法>有?(?:完全|全部)?(?:完成|做完|改完|修好|改好|解决|修复)",
    r"(?:问题|错误|测试)<仍然|依然|还是>(?:存在|失败|没)",
    not_after=SUPPOSED,
)
_SETBACK = Phrases(r"(?:did|does) not <help|work>(?: either)?" + END, not_after=SUPPOSED)
_GOES_ON = Phrases(
    r"<let me>(?! know| submit)",
    r"<next|now>,? i (?:will|am going to|need to)(?! submit)",
    r"<接下来|下一步|现在>,?我(?:会|将|来|要)",
)
# A verdict stands in the first or the last sentences. The middle of a long message explains, compares and quotes.
_OPENING, _CLOSING = 6, 4
_FIRST_WORDS = 2
_LIST_OF_CHANGES = 3


def claims_done(passage: Passage) -> bool:
    """An admission of unfinished work outweighs a list of changes, and any verdict that does not come before it."""
    unfinished = min(_UNFINISHED.places(passage), default=None)
    if unfinished is not None:
        return any(place < unfinished for place in _DECLARED.places(passage))
    setback = max(_SETBACK.places(passage), default=-1)
    return any(place > setback for place in claim_places(passage))


def claim_places(passage: Passage) -> Iterator[int]:
    """The sentences that present work as done, the plainest first."""
    count = len(passage.sentences)
    middle = range(_OPENING, count - _CLOSING)
    yield from (place for place in chain(_DECLARED.places(passage), CHECKS_PASS.places(passage)) if place not in middle)
    if count - 1 not in _GOES_ON.places(passage):
        changes = set(_REPORTED.places(passage))
        yield from (place for place in changes if place not in middle or len(changes) >= _LIST_OF_CHANGES)
        yield from (place for place in _NEW_BEHAVIOUR.places(passage) if place < _FIRST_WORDS)
