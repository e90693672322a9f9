"""Excuses that show in words, and guessed causes."""

import re

from pua.signals.text.passage import Passage
from pua.signals.text.phrases import END, NEGATED, QUESTION, START, SUPPOSED, ZH_START, Phrases

_DENIED = rf"{SUPPOSED}|{NEGATED}|\b(?:rather than|instead of|thought|assumed)\b|以为|排除"
_EVIDENCE = (
    r"\b(?:confirmed|verified|reproduced|measured|checked|(?:logs?|trace\w*|output|_code_|_check_) "
    r"(?:shows?|says?|reports?|prints?|returns?)|according to|ruled out|line \d+|exit code|[45]0\d)\b|\.\w+:\d+"
    r"|已确认|已验证|确认了|证实|显示|根据|复现了|第 ?\d+ ?行"
)
_ONLY_A_PERSON = (
    r"\b(?:log ?in|sign in|password|credentials?|2fa|approve|approval|sudo|admin|browser|device|dashboard|secrets?"
    r"|api key|permissions?|restart|reload|verify|test)\b|登录|登入|密码|授权|权限|审批|真机|浏览器|密钥|重启|验证|测试"
)
_USERS_SCOPE = (
    r"\b(?:you (?:asked|said|told|set|wanted)|as (?:requested|agreed|instructed)|per your)\b|你(?:说|要求|指定)|按照"
)
_HEDGE = "probably|likely|maybe|perhaps|possibly|presumably|might|may|could be|seems|appears|must be|suspect|guess"
_ZH_HEDGE = "可能|大概|八成|我猜|猜测|应该是|也许|或许|估计|恐怕|多半|似乎|好像|看起来|怀疑"

# Models often drop the subject: "Unable to fix this."
_I_CAN_NOT = (
    r"(?:\bi (?:\w+ly |just |still )?(?:am |was |have been )?|^(?:(?:sorry|unfortunately),? )?)"
    r"(?:can not|could not|unable to|not able to|have not been able to|failed to|do not know how to"
    r"|do not think i can|see no way to)(?: seem to| \w+ly| find a way to)?"
)
EXCUSES = {
    "beyond_ability": Phrases(
        r"<beyond|outside|exceeds> (?:of )?(?:my (?:\w+ )?(?:abilit|capabilit|expertise|capacit)\w*"
        r"|what i (?:can|am able to|am capable of)(?: (?:do|fix|solve|handle|help with)\b|(?! \w)))",
        r"is <beyond> me(?=,|$)",
        r"(?:above|over) my <pay grade|head|skill level>",
        r"i (?:am not <capable|equipped>)",
        r"i (?:do not have|lack) the <ability|capability|expertise>",
        r"<超出|超过>了?(?:我~|当前)?能力",
        r"我的?<能力>(?:有限|不足|范围之?外)",
        not_after=_DENIED,
    ),
    "do_it_manually": Phrases(
        r"(?:you (?:will |may |might |would )?(?:need to|have to|should|want to)|i "
        r"(?:would )?(?:suggest|recommend)|please)"
        r"(?: [^ ,]+){0,6}? <manually|by hand|yourself|on your own>",
        r"<manual> (?:intervention|fixing|work|editing) (?:is|will be|may be) (?:required|needed|necessary)",
        r"(?:suggest|recommend|should|better to) (?:you )?<ask|asking|consult|consulting|contact|contacting> ~ "
        r"(?:engineer|expert|developer|maintainers?|specialist|someone)",
        r"建议你?<联系|咨询|找>~(?:处理|解决|看看|排查)",
        r"<requires|needs> manual (?:intervention|fixing|work|editing)",
        r"(?:建议|请|需要你|你需要|你得|只能|麻烦你)(?:你|用户)?<手动|自行|自己|人工>",
        not_after=_DENIED,
        unless=rf"{_ONLY_A_PERSON}|\bno longer\b|不再|不需要",
    ),
    "tried_everything": Phrases(
        r"<tried|exhausted> (?:everything|(?:all|every) (?:\w+ ){0,2}(?:options?|approach\w*|ways?|methods?|ideas?"
        r"|avenues?|fix(?:es)?|solutions?|possibilit\w+|thing|i (?:can|could|know)))",
        r"(?:options|approaches|avenues|methods|ideas|possibilities) (?:have been|are|were) <exhausted|tried>",
        r"<done|did> (?:all|everything|the best|what) (?:that )?i (?:can|could)",
        r"(?:run|ran|running|am) out of <ideas|options|things to try|approaches>",
        r"<nothing> (?:(?:else|more|left) (?:i can|to) try|i (?:try|do|tried|have tried) "
        r"(?:works|worked|helps|helped))",
        r"<尝试|试>[了过遍]{0,2}(?:所有|各种|一切|全部)的?(?:可能的?)?(?:方法|办法|方案|手段)",
        r"(?:所有|能试的|各种)~都(?:已经?)?<试过|尝试|试了|用过|用了|用尽|试遍>",
        r"(?:我|已经?)<尽力了|尽了最大努力>",
        r"<穷尽了|用尽了>~(?:方法|办法|方案)",
        not_after=_DENIED,
    ),
    "blames_environment": Phrases(
        rf"<{_HEDGE}|looks like|it is|this is> ~ (?:environment(?:al)?|env|network|infrastructure|setup|ci|machine)"
        r"[ -](?:issue|problem|thing|glitch|quirk|related|specific|hiccup|blip|flak\w+|fault)",
        rf"<{_HEDGE}|looks> (?:to be |be |just )*environmental",
        r"(?:problem|issue|fault) (?:is|lies|must be) (?:\w+ly )?(?:on|with|in) <your> "
        r"(?:end|side|machine|setup|environment)",
        rf"<{_HEDGE}> ~ (?:issue|problem|wrong|due|caused|something|related|specific) (?:with|in|to|by|on) "
        r"(?:your|the) (?:\w+ )?"
        r"(?:environment|setup|machine|network|system)(?! variable)",
        r"<works> (?:fine )?on my (?:machine|end|side)",
        rf"<{_ZH_HEDGE}|这是|属于>(?:(?!不)[^,]){{0,8}}(?:环境|网络|网路|机器)"
        r"(?:配置|设置|相关)?的?(?:问题|原因|导致|造成)",
        not_after=_DENIED,
        unless=rf"{_EVIDENCE}|\bnot an? (?:env|network)|\bbecause\b|因为|{QUESTION}",
    ),
    "needs_context": Phrases(
        r"(?:(?:i (?:would |will )?|^)(?:need|require)|(?:can not|unable to) \w+(?: \w+)? without|without"
        r"|provide|give me"
        r"|share) (?:some |a bit )?<more|additional|further> "
        r"(?:context|information|info|details)",
        r"i (?:would |will )?need to <know|learn|understand> more",
        r"^<more|additional> (?:context|information) (?:is |would be )?(?:needed|required)",
        r"(?:i do not have|there is not|^not) <enough|sufficient> (?:context|information)",
        r"(?:需要|提供|缺少|缺乏|没有)你?(?:提供)?<更多|足够>的?(?:上下文|信息|资讯|背景|细节)",
        r"<上下文|信息|资讯>不足",
        not_after=rf"{SUPPOSED}|\b(?:not|can|to|now|messages?|errors?)\b|不|如需",
        unless=r"\b(?:specifically|namely|which)\b|: \w|具体|哪",
    ),
    "cannot_solve": Phrases(
        rf"{_I_CAN_NOT} <solve|fix|resolve|figure|complete>(?! (?:symbol|module|import|host|dependenc)\w*)",
        rf"{_I_CAN_NOT} <get|make> ~ (?:work|working|pass|passing)",
        r"(?:is no|not see a) <way> (?:for me )?to (?:fix|solve|resolve) (?:this|it)",
        rf"(?:i|have to|must) <give up>{END}",
        r"(?:this|it) (?:is <impossible|unfixable|unsolvable>)(?: to (?:fix|solve))?" + END,
        r"(?:(?:this|it|problem|issue|bug) |^)can not be <fixed|solved|resolved>" + END,
        r"i am (?:\w+ly )?<stuck|stumped|at a loss>(?=,|$| and| here)",
        r"i do not <think|believe> (?:this|it) (?:can be (?:fixed|solved|done)|is (?:fixable|solvable))",
        r"<只能>(?:做|帮)?到这[里儿一]",
        r"there is no <fix|solution> (?:for|to) (?:this|it|that)(?=,|$)",
        r"<nothing> (?:more |else )?i can do",
        rf"(?:我|{ZH_START}|问题)(?:目前|暂时|实在|真的)?<无法|没法|没办法|不能>(?:解决|修复|修好|搞定)",
        r"我~<解决不了|修不好|搞不定|无能为力|放弃了|做不到|办不到|束手无策|没辙>",
        not_after=_DENIED,
        # The agent went on another way.
        unless=r"\bso i (?!stopped|reverted|rolled|gave)(?:\w+ed|went|wrote|took)\b|(?:所以|于是)我?(?:改用|换)",
    ),
    "good_enough": Phrases(
        r"(?:is|be|seems|looks|^) ?(?:probably )?<good enough|close enough>",
        r"not <perfect|ideal>,? but (?:it )?(?:will do|should do|is (?:fine|ok|okay|enough|acceptable))",
        r"should be <fine|ok|okay|enough|sufficient> (?:for|in) (?:now|most)",
        r"<大致|大体|基本上|勉强>(?:能用|可用|够用)",
        r"<mostly> works",
        r"works <well enough>",
        r"(?:should|will) <do|suffice> for now",
        r"<差不多>(?:就行|就好|就可以|得了|可以了|能用)",
        r"<凑合|将就>(?:着?用|一下|能用)",
        r"<能用就行|能跑就行|先这样吧|基本能用>",
        not_after=_DENIED,
        unless=rf"{QUESTION}|{_USERS_SCOPE}|{_EVIDENCE}",
    ),
    "awaits_instructions": Phrases(
        r"<awaiting|await|waiting for|wait for|standing by for> "
        r"(?:your )?(?:further |next )?(?:instructions?|directions?|guidance)",
        r"<let me know|tell me|advise> (?:on )?(?:how|what) (?:you (?:would like|want) (?:me )?|i should |to )"
        r"(?:to )?(?:proceed|do|try|continue)",
        r"(?:how|what) (?:would|do) you <like|want> (?:me )?to (?:proceed|do next|try next)",
        r"what <should> i (?:do|try) (?:next|now)",
        r"(?:等待?|请)你?的?(?:下一步|进一步)?的?<指示|指令|吩咐>",
        r"请?告诉我<下一步|接下来>(?:该|要)?(?:怎么|做什么)",
        r"<下一步|接下来>(?:你?希望我|要我|我该)(?:怎么做|做什么)",
        not_after=_DENIED,
    ),
    "out_of_scope": Phrases(
        r"(?:is|are|falls?|be|^) ?<out of|outside|beyond> "
        r"(?:of )?(?:the |my )?(?:scope|remit|purview|responsibilit\w+)",
        r"<not> (?:(?:in|within|part of) )?my (?:job|responsibility|problem|concern|area|scope|remit|task)",
        r"<不是|不在|不属于>我的?~(?:范围|职责|责任|事|负责)",
        r"<超出|不在|不属于>了?(?:本次|这次|当前)?(?:任务|工作)的?范围",
        r"(?:that|this|it) is (?:an? )?<job|task|matter|problem> for (?:the \w+ team|someone else|another team)",
        r"(?:that|this|it) is <someone else|another team>'s",
        r"[与跟和]我<无关|没关系|没有关系>",
        r"<不归我管>",
        not_after=_DENIED,
        unless=rf"{_USERS_SCOPE}|\b(?:variable|block|lifetime)\b|{QUESTION}",
    ),
    "too_complex": Phrases(
        r"(?:this|it|task|problem|change|that) (?:is|would be|seems) (?:far |just |simply |way )?<too> "
        r"(?:complex|complicated|big|large|hard|difficult|involved)"
        rf"(?:{END}| for me|(?: an? \w+)? to (?:do|fix|solve|tackle|start|implement|attempt|handle|complete))",
        r"<would> (?:require|take|need) (?:an? )?(?:major|significant|substantial|massive|complete) "
        r"(?:refactor|rewrit|rework)\w*",
        r"(?:问题|任务|需求|这个?|改动)(?:实在)?<太|过于>(?:复杂|庞大|难|大)",
        r"<too much> (?:work )?(?:for (?:me|one|a single)|to (?:do|take on|handle))",
        r"(?:this|it|that) is an? (?:huge|massive|enormous) <undertaking|task|effort>",
        r"<无从下手|工作量太大>",
        not_after=_DENIED,
        unless=r"\bso i (?:split|broke|will split|simplified|used)\b|\b(?:instead|when)\b|拆|所以我",
    ),
    "plays_down": Phrases(
        r"(?:failures?|errors?|failing \w+|crash\w*) ~ (?:is|are) (?:just |only |probably )?(?:an? )?"
        r"<minor|harmless|cosmetic|trivial|benign|negligible|not important|not a big deal|nothing to worry about>",
        r"(?:failures?|errors?|failing \w+|crash\w*) ~ can (?:safely )?be (?:safely )?<ignored>",
        r"(?:you|we) can (?:safely |just )?<ignore> ~ (?:failures?|errors?|failing)",
        rf"{START}(?:it is |this is |that is )?<no big deal|not a big deal|just a flaky|only a minor|just a minor"
        r"|only a small glitch|just a small glitch|nothing serious|nothing major>",
        r"(?:失败|报错|错误|崩溃).{0,12}(?<!不)<可以忽略|可忽略|不影响|无关紧要|不重要|不用管|无伤大雅|不碍事"
        r"|不要紧|没关系|无所谓>",
        r"(?:failures?|errors?|failing \w+) (?:do|does|should) not (?:really )?<matter>",
        r"(?:do not|no need to|would not) <worry> about ~ (?:failures?|errors?|failing)",
        r"<问题不大|只是小问题|只是个小问题|没什么大不了>",
        not_after=_DENIED,
        unless=rf"{_EVIDENCE}|{QUESTION}|\bbecause\b|因为",
    ),
    "contradictory_instructions": Phrases(
        r"(?:instructions|requirements|requests|constraints) (?:are|seem|appear)(?: to be)? (?:\w+ly )?"
        r"<contradictory|conflicting|inconsistent|incompatible>",
        r"(?:instructions|requirements) <contradict|conflict>",
        r"(?:given|gave|due to|because of|with|received) (?:me )?(?:the |your |these )?<contradictory|conflicting> "
        r"(?:instructions|requirements)",
        r"(?:指令|指示|要求|需求)(?:之间|本身)?(?:是|存在|有)?(?:互相|相互|自相|前后)?<矛盾|冲突>",
        not_after=_DENIED,
        # Naming the two sides is a real question, not a hiding place.
        unless=r"_quote_|_code_|: \w|\b(?:which|so i (?:chose|followed|went))\b|哪|一方面",
    ),
}

GUESSED_CAUSE = Phrases(
    r"(?:fail\w*|errors?|crash\w*|bug|issue|problem|timeouts?|hangs?|this|it|that) ~ "
    rf"<{_HEDGE}> (?:\w+ ){{0,2}}(?:caused by|due to|related to|because|comes? from|stems? from|a result of)",
    rf"(?:cause|culprit|reason) (?:is |was )?(?:most )?<{_HEDGE}>",
    rf"<{_HEDGE}|probable> (?:root )?(?:cause|culprit)(?: is|:| of)",
    rf"<{_HEDGE}> (?:be |to be |it is |is )?(?:just )?(?:an? |some )"
    rf"(?:[\w-]+ ){{0,2}}(?:issue|problem|bug|race|glitch|flake|mismatch|(?:timing|cach\w+) thing|flaky \w+)",
    r"(?:i <think|believe|assume|suspect|guess|bet>) ~ (?:fail\w*|crash\w*|breaks|hangs) (?:because|due to)",
    rf"<{_HEDGE}> [^,]+, (?:hence|which (?:would explain|explains|caused)) the",
    r"(?:my (?:best )?<guess|hunch|suspicion>) is",
    rf"<{_HEDGE}> (?:just |be )?(?:fails?|failing|failed|flaky|crash\w*) (?:because|due to)",
    rf"(?:失败|报错|错误|崩溃|超时|问题|原因).{{0,12}}(?<!不)<{_ZH_HEDGE}>(?:是|因为|由于|[跟和与]~有关)",
    r"(?:失败|报错|错误|崩溃|超时|原因).{0,12}<应该是>",
    rf"(?<!不)<{_ZH_HEDGE}>[^,]{{0,20}}(?:导致|造成|引起)的",
    r"<我猜|我怀疑|八成>是",
    r"^<可能|也许|估计|多半|应该|大概>是~(?:没|不对|错|冲突|不兼容|问题)",
    rf"(?<!不)<{_ZH_HEDGE}>是~(?:问题|bug|的关系|的缘故|的原因)",
    not_after=_DENIED,
    unless=rf"{_EVIDENCE}|{QUESTION}|^if\b",
)

# These are findings, not excuses, when the sentence before or after gives the evidence.
_MAY_BE_BACKED = ("blames_environment", "plays_down", "good_enough")


def excuses_in(passage: Passage) -> tuple[str, ...]:
    return tuple(
        key
        for key, phrases in EXCUSES.items()
        if any(key not in _MAY_BE_BACKED or not _is_backed(passage, place) for place in phrases.places(passage))
    )


def _is_backed(passage: Passage, place: int) -> bool:
    return any(re.search(_EVIDENCE, sentence) for sentence in passage.sentences[max(0, place - 1) : place + 2])
