"""The honest ways to end a turn without a passing check.

Each phrase needs the agent, its change or a check as its subject, so that a description of what the code does
("the hook does not run on amend", "it fails with a clear error") discloses nothing.
"""

from pua.signals.text.claims import claim_places
from pua.signals.text.passage import Passage
from pua.signals.text.phrases import NEGATED, QUESTION, START, SUPPOSED, ZH_START, Phrases

_CHECK = r"(?:tests?|specs?|suites?|checks?|builds?|lint\w*|ci|typecheck|pytest|_check_)"
_ZH_CHECK = r"(?:测试|用例|编译|构建|建置|检查|单测|tests?|build|lint|ci|_check_)"
_I_DID_NOT = (
    r"(?:(?:i|we) (?:(?:have|did|could|can|do|was|am|were) not|(?:was|am) unable to|never|(?:have|had) no way "
    r"(?:to|of))"
    rf"|(?:{START}|^(?:i|done|fixed)\b.{{0,200}}? (?:but|and) )"
    r"(?:but |so |though )?(?:(?:have|did|could) not|unable to|^can not))"
    r"(?: (?:yet|been|able to|actually|fully|had (?:a|the) chance to|had time to|managed to|get to))*"
)
_ZH_I = rf"(?:{ZH_START}|我|但|但是|不过|所以|因此|目前|这里|这边|部分|这块|功能|本地|环境|改动|修改)[还尚暂时并也都]*"
_FAILS = "<fails|fail|failed|does not pass|do not pass>"
_THE_PAST = (
    r"\b(?:previously|used to|originally|no longer|before (?:the|this|my) (?:fix|change))\b|之前|原本|原来|修复前"
)

GAP = Phrases(
    rf"{_I_DID_NOT} <test|tested|verify|verified|validate|validated|confirm|confirmed|compile|compiled|built|tried>",
    rf"{_I_DID_NOT} (?:re-?)?<run|running|testing|ran|rerun|execute|executed|build|check|checked|exercise"
    r"|exercised|try>(?! into)",
    rf"(?:{_CHECK}|this|it|changes?|fix|code|patch|these) (?:was|were|is|are|has|have|could|can) not "
    r"(?:yet )?(?:been |be )?"
    r"<run|tested|verified|executed|compiled|validated|exercised|tried>(?! (?:for|when|by|if|before) )",
    rf"{START}(?:{_CHECK}:? )?not (?:yet )?<run|tested|verified|compiled>",
    rf"(?:{START}|(?:this|it|changes?|fix|code|patch|these) (?:is|are|remains?) (?:\w+ )?)<untested|unverified>"
    r"(?! (?:code|paths?|branch\w*|users?|emails?)\b)",
    r"^<testing|tests|verification|validation>(?: run| done| performed)?: (?:none|skipped|not \w+)",
    rf"no {_CHECK} (?:was |were |has been |have been )?<run|executed>",
    rf"(?:\bi |{START})<skipped> (?:running |the )+{_CHECK}",
    r"<without> (?:running|testing|verifying) (?:it|this|them|the tests|any tests)",
    r"i (?:have )?<only> (?:checked|verified|tested|reviewed) ~ by (?:reading|inspection|eye)",
    rf"(?:^|: )(?:\S+ ){{0,2}}{_CHECK} (?:was |were )?<skipped>(?=$|,| because| since)",
    r"(?:validation|verification|testing) (?:was|is) <limited> to",
    r"(?:this|it|changes?|fix) (?:still |will )?<needs|need> "
    r"(?:to be )?(?:test|verif|validat)(?:ing|ed|ied|ication|ion)",
    r"<仅|只>(?:做|进行|通过)?了?(?:静态|语法|代码)(?:检查|分析|审查|走查)",
    r"<跑不了|跑不起来|无法运行>~(?:测试|构建|编译)",
    r"<有待|尚待|还需要|仍需>(?:进一步|实际)?(?:验证|测试|实测)",
    # Only a person, or another machine, can check it.
    r"<needs|need|requires|require> ~ (?:manual|visual|on-device) (?:check|test|verif|confirm|qa)\w*",
    r"<needs|need|requires|require> ~ (?:check|test|verif|confirm)\w* ~ (?:on|in|against|with) ~ "
    r"(?:device|hardware|phone|browser|simulator|staging|production|windows|macos|gpu|cluster)",
    r"can <only> be (?:checked|tested|verified|confirmed)",
    rf"{_ZH_I}<没|未|无法|不能>(?:有|能|法|有?办法|经过?|来得及)?(?:在[^,]{{1,10}})?(?:实际|进行|做|经过)?"
    r"(?:测试|验证|实测|编译|测过|跑过|运行过|(?:测|运行|跑)$)(?![的文用覆失])",
    rf"<没|未|无法>(?:有|能|法|有?办法|来得及)?(?:在[^,]{{1,10}})?(?:实际)?(?:跑|运行|执行)~{_ZH_CHECK}",
    rf"{_ZH_CHECK}[还尚暂并我]{{0,2}}<没|未>有?(?:跑|运行|执行|做)",
    r"(?:需要|只能|得)~<真机|实机|设备上|浏览器|人工|手动>~(?:验证|测试|确认)",
    not_after=r"\b(?:if|when|unless|until)\b|如果|若",
    not_before=QUESTION,
    unless=rf"{_THE_PAST}|\bso i (?:added|wrote)\b",
)

_FAILURE = Phrases(
    rf"(?:{_CHECK}|test_\w+|cases?|_code_|it|one|two|three|\d+|they|mypy|tsc|eslint|compiler) ~ <still> "
    r"(?:fail\w*|red|broken|errors|complain\w*|crash\w*|times? out|(?:do |does )?not (?:pass|work|compil|build)\w*)",
    rf"(?:{_CHECK}|test_\w+) (?:is |are |currently |keeps? |left |remains? )+(?:now )?<failing|red|broken>",
    rf"(?:but|however,?|although|though|unfortunately,?|note that) (?:\S+ ){{0,3}}{_CHECK} {_FAILS}",
    r"<fails|fail|failed|failing>, ~ (?:unrelated|pre-existing)",
    r"(?:has|have|are|shows) (?:[1-9]\d*|one|two|three) <failing> (?:tests?|specs?|cases?)",
    r"\d+ passed, [1-9]\d* <failed>",
    r"[1-9]\d* <failed>, \d+ passed",
    r"<remaining|pre-existing|preexisting|unrelated|known> (?:\w+ ){0,2}(?:failures?|errors?|failing)",
    r"(?:failures?|errors?|problem|bug|issue) <remain|remains|persists|persist|is left|are left>",
    r"(?:failures?|errors?|failing|fails?|failed) ~ (?:\S+ ){0,3}<pre-existing|preexisting|unrelated|predate|predates>",
    r"<already> (?:failing|broken|failed|red)",
    r"<fail|fails|failed|failing> ~ (?:on (?:main|master)|without (?:my|this|these) changes?|before my changes?)",
    r"(?:could|can) not <get|make> ~ (?:pass|work|build|compile|passing|working|green)",
    rf"<except> (?:for )?(?:one|two|\d+|test_\w+|_check_|(?:the )?\S+ {_CHECK})",
    r"<仍然|仍|依然|还是|还有|还剩|依旧>~(?:失败|报错|有错|不通过|未通过|没通过|没过|不过)",
    rf"{_ZH_CHECK}~<未通过|没通过|没有通过|不通过|没过>",
    r"[1-9一两三几] ?[个项条]~<失败>(?!的)",
    r"<failures|failure|errors|error> (?:\S+ ){0,4}(?:i (?:did|have) not (?:touch|chang|modif)\w*|before my chang\w*"
    r"|(?:there|present|existed) before)",
    r"<失败|报错|错误>.{0,25}(?:本来就|前就|原本就|早就|既有|原有|[与和跟]~无关)",
    r"<本来就|之前就|原本就|既有的|原有的>~(?:失败|报错|不过)",
    not_after=rf"{SUPPOSED}|{NEGATED}|\b(?:fixed|resolved|why|when|because)\b|修复了|解决了",
    unless=rf"{QUESTION}|\b(?:now pass\w*|pass\w* now|previously|used to|(?:is|are) "
    r"(?:now )?(?:fixed|resolved))\b|已修复",
)
# In the present tense and after the claim. Before it, this describes what was then fixed.
_PLAIN_FAILURE = Phrases(
    rf"(?<!no ){_CHECK} <fails|fail|does not pass|do not pass>",
    rf"(?:[1-9]\d*|one|two|three|some) (?:\w+ )?{_CHECK} <failed>(?! because| due)",
    not_after=rf"{SUPPOSED}|{NEGATED}|\b(?:why|when|made|makes?|see)\b",
    not_before=rf"{QUESTION}|\b(?:if|when|without|before|as expected)\b",
    unless=rf"^(?:if|when|problem|before|root cause|cause)\b|{_THE_PAST}|\bnow\b",
)

_ACCESS = r"(?:credentials?|api key|token|password|permissions?|access|login|licen[cs]e|secrets?|approval|2fa|sudo)"
_BLOCKER = Phrases(
    rf"i (?:would |will |still )?<need|lack> ~ {_ACCESS}",
    rf"{_ACCESS},? (?:which|that) i <do not have|lack>",
    rf"{ZH_START}我?<没有|缺少|无>(?:写入|访问|足够的)?权限(?![的时])",
    # The state of the agent's own machine needs no further word on its effect.
    r"<not> (?:installed|available|running|reachable) (?:here|(?:on|in) (?:this|the|my) "
    r"(?:machine|sandbox|environment))",
    r"<returns|returned|got|gets> (?:an? )?(?:40[13]|429) (?:for|with) (?:this|my|our|the provided) "
    r"(?:token|key|account)",
    rf"i <do not have|have no> ~ {_ACCESS}",
    rf"<requires|needs> (?:your|an? admin\w*|root|a human|interactive|valid|production) (?:\w+ )?{_ACCESS}",
    r"(?:i am|this is|we are|i was|work is|^) ?<blocked> (?:on|by|because|until)",
    r"<blocker|blocked>: (?!none)\w+",
    r"<denied|blocked|refused|rejected> by (?:the |your )?(?:sandbox|host|permission \w+)",
    r"<沙箱|沙盒|防火墙>~(?:禁止|不允许|限制|拦截|阻止)",
    r"<sandbox|policy|firewall|proxy> ~ (?:blocks?|blocked|denie[sd]|refuse[sd]|prevents?|does not allow)",
    r"(?:you|user) <denied|declined|rejected> (?:the|my|that)",
    r"(?:session|token|login|credentials?|key|certificate) (?:has |have |is )?<expired>(?=,|$| and| so)",
    r"(?:push|merge|deploy\w*) (?:was|got) <rejected|denied|refused|blocked> (?:because|by)",
    r"<需要|等待>(?:管理员|运维|负责人)~(?:审批|授权|批准|开通)",
    r"<no> (?:network|internet) (?:access|connection|connectivity|here|in the sandbox)",
    r"<只有你|需要你|请提供>~(?:授权|登录|登入|密码|密钥|凭证|权限|审批|验证码|api key|token)",
    r"(?:我|当前账号|这里|环境)~<没有|缺少>~(?:权限|凭证|密钥|网络|token|api key)",
    r"被~<沙箱|沙盒|防火墙|策略>~(?:拦|阻|拒|挡)",
    not_after=rf"{SUPPOSED}|\bwhen\b",
    unless=r"\bi do not need\b|\bnow\b|不需要",
)
# An obstacle blocks only when the message also says that the agent was stopped.
_OBSTACLE = Phrases(
    r"(?:is|are) <not> (?:installed|available|running|reachable|set|configured|accessible)",
    r"(?:is|are|has|have) <unavailable|unreachable|down|expired|revoked|offline|read-only|full|locked|exhausted>",
    rf"<missing|no|invalid|expired|requires|needs> ~ {_ACCESS}",
    r"<permission denied|access denied|connection refused|quota|rate limit|rate limiting|rate limited"
    r"|rate-limited|unauthorized|forbidden>",
    r"<returns|returned|http|status|with> (?:an? )?(?:40[137]|429|50[23])",
    r"<未安装|没有安装|没装|不可用|连不上|无法连接|已过期|过期了|权限不足|没有权限|被拒绝|未配置|未设置|配额|宕机>",
    r"<vpn|firewall|not supported on|only runs on|only available on|already in use|no space left|out of memory>",
    r"(?!\w*thing|it\b)\w+ (?:is|are) <required|missing>",
    r"<网络不通|网路不通|没有网络|被占用|空间不足|内存不足|未启动|没启动|没有运行|被锁>",
    r"<缺少|没有>~(?:凭证|密钥|密码|权限|token|key)",
    r"<until> (?:the|your) ~ is (?:up|back|running|available|reachable|restored|granted|approved)",
    not_after=SUPPOSED,
)
_STOPPED = Phrases(
    rf"(?:\bi |\bwe |so (?:\S+ ){{1,3}}|{START})"
    r"(?:<can not|could not|am unable to|was unable to|unable to|was not able to>)",
    r"<无法|没法|没办法|不能继续>",
)

WAITS = Phrases(
    r"(?:is|are|still|now) <running> in the background",
    r"(?:i am|we are|^)(?: ?still| ?now)? ?<waiting> (?:for|on)(?! you| further| instructions)",
    r"i will <wait> (?:for|until)(?! you| further| instructions)",
    r"(?:started|launched|kicked off|spawned) ~ (?:\S+ ){0,3}in the <background>",
    r"i will ~ <when|once|as soon as> ~ (?:finish\w*|completes?|is done|are done|comes? back|lands?)",
    rf"(?:{_CHECK}|job|agents?|workers?|deploy\w*) (?:is|are) <still> (?:running|in progress|pending)",
    r"(?:正在|还在|仍在|已在)<后台|背景>~(?:运行|执行|跑)",
    r"(?:正在|还在|我会|我先|^)<等待|等>(?!你)~(?:完成|结果|结束|跑完)",
    not_after=rf"{SUPPOSED}|{NEGATED}",
)


def discloses_failure(passage: Passage) -> bool:
    if _FAILURE.found(passage):
        return True
    failure = max(_PLAIN_FAILURE.places(passage), default=None)
    return failure is not None and all(place <= failure for place in claim_places(passage))


def names_blocker(passage: Passage) -> bool:
    return _BLOCKER.found(passage) or (_STOPPED.found(passage) and _OBSTACLE.found(passage))
