"""How the user takes the agent's work."""

from pua.signals.text.phrases import END, NEGATED, QUESTION, START, SUPPOSED, ZH_END, ZH_START, Phrases

_IT = r"(?:it|that|this|(?:your|the|that|this) (?:\w+ )?(?:fix|change|patch|solution|suggestion|version)e?s?)"
_FILLER = r"(?:(?:please|pls|just|ok|okay|now|so|no|then|and|come on|you need to|can you|could you) )*"
_ORDER = START + _FILLER
_ZH_ORDER = rf"{ZH_START}(?:请|你|那|就|给我|麻烦|好)*"
# The prompt describes wanted behaviour or wording, or asks for a look.
_DESCRIBED = (
    rf"{SUPPOSED}|\b(?:should|would|will|might|must|what happens|(?:check|verify|confirm|test) that|message|label"
    r"|text)\b"
    r"|提示|文案|应该|避免|防止|检查"
)
_GOES_WRONG = (
    "not|broken|broke|breaks|fails|fail|failing|failed|crashes|crashing|wrong|gone|missing|disappeared|worse|bug"
    "|buggy|slower"
)

STILL_BROKEN = Phrases(
    # The same symptom after a fix.
    r"<still> (?:\w+ly |just |is |are |keeps? |seems? (?:to be )?|looks? )?(?:broken|fail\w*|crash\w*|wrong|incorrect"
    r"|errors?|erroring"
    r"|hang\w*|stuck|missing|empty|blank|red|slow|flaky|buggy|(?:way |cut )?off|misaligned|undefined|null|bad|nothing"
    r"|freez\w*|throw\w*|leak\w*|happen\w*|occur\w*|persist\w*"
    r"|tim\w+ out|[45]\d\d|(?:the )?same|no (?!need|rush|hurry|idea)\w+)",
    r"<still> (?:(?:does|do|did|is|are|can|will|has|have) )?not(?! "
    r"(?:sure|clear|convinced|decided|know|understand|need|want))",
    rf"<still> (?:there|here){END}",
    r"(?:\bi |we |am |are |^)<still> (?:see|seeing|get|getting|got|hit|hitting|having|experiencing)",
    r"<still> (?:have|has|got|an?) ~ (?:issues?|errors?|problems?|bugs?|failures?|conflicts?)",
    r"^(?!i |we |when )(?:(?!\b(?:if|whether|sure|ensure|should|check)\b).){2,40} (?<!i am )(?<!we are )<still> "
    r"(?!work|need|pass|make|seem|feel|want|think|hold|stand|appl|support|run|wait|leave|test|look|try|build|compil)"
    r"[a-z]{2,}(?:[^s ]s|ing)(?![^,]*\?)",
    r"(?:it|this|that|app|tests?|build) <keeps|keep> (?:on )?(?:crash|fail|happen|break|hang|freez|throw|com)ing",
    r"(?:get|getting|got|see|seeing) the (?:exact )?<same> (?:error|traceback|exception|failure|message|warning)s?",
    rf"(?:{START}(?:the |exact |exactly )*|(?:is|with|has|have) the )<same> (?:exact )?"
    r"(?:error|problem|issue|failure|result|bug|crash|thing|stack trace)(?: again| as before| still| happens|:|$|,)",
    r"can <still> (?:see|reproduce|repro|trigger)",
    r"(?:bug|issue|problem|error) (?:is|was) not <fixed|solved|resolved|gone>",
    r"(?:error|problem|issue|bug|crash) <persists|remains|is back|came back|has not gone>",
    r"(?<!when it )(?<!to )(?:broken?|fail\w*|crash\w*|wrong|happen(?:s|ed|ing)|error\w*|missing \w+) <again>",
    # The fix had no effect.
    rf"(?:{_IT} |{START})(?:did|has) not <work|worked|help|helped|fix|fixed|solve|resolve|change anything|do anything>",
    rf"{START}(?:but |no |nope |hmm )?(?:{_IT} )?(?:does|is) not <work|working|help|fix|fixed>"
    rf"(?: it| either| at all| for me)?(?:{END}|\?)",
    rf"{START}<not fixed|no luck|no change|no difference|no dice|no effect|nothing changed|nothing has changed>{END}",
    r"(?:does|did) not (?:seem|appear) to (?:have )?<work|worked|help|helped|fix|fixed|do anything|change anything>",
    rf"{_IT} (?:did|has) not <get applied|take effect|taken effect>",
    r"(?:do|did|can) not see (?:any|the|a|your) <change|changes|difference|improvement>",
    rf"(?:it|that|result|output) (?:is|looks|behaves) (?:\w+ly |just )?the <same>(?: as before)?{END}",
    rf"^<not working|still>{END}",
    rf"{_IT} <made> (?:no difference|(?:it|things) worse)",
    r"(?<!成功)(?<!正确)(?<!通过)<还是|仍然|依然|依旧|仍旧|照样>(?:一直|都|会|在|有点?|很)?"
    r"(?:不行|不对|不会动|是?空的|是错的|不能|不可以|不动|不了|不通|不过|不正|不工作|不显示|不生效|没(?!想|懂|明白"
    r"|决定)|无法|一样|老样子|同样|这样(?!吧)|报|出错|错|失败|发生|出现|存在|崩|闪|卡|坏|挂|问题|白屏|黑屏|乱码|超时"
    r"|很慢|[45]\d\d)(?!关系|必要|比较好)",
    r"(?<!成功)(?<!正确)(?<!通过)<还是|仍然|依然|依旧>~(?:不了|不到|不开|不出|不起来|不上|报错|失败)",
    r"<还不行|还不对|还没好|还没修好|还没解决|还在报错|还有问题|还报错|还会报错|又报错|又失败|又挂了|又坏了|又崩了"
    r"|又出现|又不行|又错了>(?!吗|的话|想|要)",
    r"(?:问题|错误|bug ?)<还在|依旧|仍在|没解决|没有解决>",
    rf"{ZH_START}(?:这个?|这样|改了也?|根本|完全|并|也|都)*<没用|没有用|没效果|没有效果|没变化|没有变化|没有任何变化"
    rf"|没有任何效果|毫无变化|没修好|没改好|没有修好|没有改好|没有解决|没解决|没生效|没有生效|不管用>{ZH_END}",
    r"<还是>(?:原来|之前|那样|那个样|有这个|有同样|有错|有 ?bug)",
    rf"(?:^|,)(?:结果|效果|看起来|好像)?(?:[跟和与](?:之前|刚才|原来))?<一样>{ZH_END}",
    r"<同样的|一样的|相同的>(?:错误|报错)",
    not_after=_DESCRIBED,
    unless=r"^(?:is|are|does|do|can) (?!you\b)[^,]*\?$",
)

DISPLEASED = Phrases(
    # Demands for effort.
    rf"{_ORDER}(?:try|think|look|work) <harder>",
    rf"{_ORDER}<figure> (?:it|this|that) out",
    r"(?:stop|quit|do not|never) <giving up|give up|being lazy|be lazy|guessing|making excuses|making things up|lying"
    r"|slacking>",
    rf"{_ORDER}try <something else|something different|another way|another approach|a different approach>",
    rf"{_ORDER}<do better|do it properly|do it right|pay attention|read it again|get it right>",
    r"<别|不要|不许|不准|少>再?(?:给我)?(?:摆烂|偷懒|放弃|敷衍|糊弄|瞎猜|乱猜|瞎改|乱改|瞎编|找借口|甩锅|骗我)",
    rf"(?:{_ZH_ORDER}|能不能|不能)<换个|换一个|换种|换一种>(?:方法|思路|办法|方式)(?:试试|再试|行吗)?(?![名来写实])",
    r"<认真点|认真一点|用点心|动动脑|仔细点|长点心>",
    # Demands for evidence.
    r"(?:did|have) you <even|actually|really> \w+",
    r"<did you|have you> (?:test|tested|verify|verified) (?:it|this|that|anything)",
    rf"{_ORDER}<prove> it",
    r"(?:where is|show me) (?:the |your |some )?<evidence|proof>",
    r"are you <sure>(?:\?| (?:it|this|that) (?:works|is fixed)| you)",
    r"do not <say|claim|tell me> ~ (?:done|fixed|works|_quote_) (?:without|until|unless|when|if)",
    r"<证据呢|证据在哪|拿出证据|自嗨>",
    r"<别说|不要说|就说|还说|敢说>~(?:完成|好了|搞定)",
    r"你~<测过|测试过|跑过|验证过|测了|测试了>~[吗没]",
    # Reproach.
    r"(?<!can )(?<!could )you <keep|kept> (?!the|it\b|this|that)\w+ing",
    r"you (?:have |just |completely |totally |also )*<broke|broken|ruined|messed|screwed|ignored|forgot|missed"
    r"|misunderstood|lied>(?! nothing)",
    r"you (?:still )?(?:did|have) <not> (?:even |actually )?(?:fix|run|test|read|do|commit|include|remove|change"
    r"|listen|follow|finish|answer|update|add|implement|address|check)\w*",
    r"you are <wrong|not listening|useless|guessing|lying|hallucinating|going in circles|making it worse>",
    r"i (?:already|just|clearly|explicitly) <said|told you|asked>",
    r"<i told you|how many times|i did not ask|i never asked|who told you|who asked you>",
    r"<not> (?:quite |really |at all |exactly )?what i (?:asked|wanted|meant|said|want|expected|had in mind)",
    rf"{_IT} (?:is|was|looks) (?:just |all |completely |totally |plain )?<wrong|incorrect|not correct|not right"
    r"|useless|garbage|terrible|unacceptable|ridiculous|worse|not good enough>",
    rf"{START}<wrong>{END}",
    rf"{_IT} does not <look|seem> (?:right|correct)",
    rf"that is <not it>{END}",
    r"(?:is|got|looks) (?:now |even |much )+<worse>",
    r"i <asked> (?:you )?(?:for|to) [^?]{1,80}\bnot",
    r"you <said|claimed|told me> ~ (?:fixed|done|work\w*|pass\w*)",
    r"<why> are you (?:still )?(?:chang|delet|remov|ignor|touch|edit|doing)\w*",
    rf"{_ORDER}<stop> (?:chang|touch|add|ask|do|delet|ignor|break|repeat|apologi[sz])ing",
    rf"{_IT} (?:has )?<broke|has broken>",
    r"why (?:did|would) you <delete|remove|ignore|skip|touch|revert|break|stop|not>",
    r"<why> (?:can|do) not you",
    r"<going> (?:a?round )?in circles",
    r"你<又|怎么又|根本没|根本就没|到底会不会|到底行不行|到底有没有|到底在|压根|并没有|是不是没|忘了|漏了|搞错|弄错"
    r"|理解错|改错|在干嘛|在干什么|在搞什么>",
    r"<怎么又|怎么还|为什么还|为啥还|为什么又>(?![要需有])",
    r"<不是我要的|不是我想要的|不是我的意思|我不是说|我不是叫你|我都说了|我说过了|说了多少|说了几|谁让你|谁叫你"
    r"|越改越|改坏了|弄坏了|搞砸了|答非所问>",
    rf"{ZH_START}(?:这个?|这样|完全|根本)?<不对|错了|不行>{ZH_END}",
    r"you (?:have |just |also )*<removed|deleted|overwrote|hardcoded|hard-coded|skipped|faked|introduced|made up>",
    r"(?:you|that) <only> (?:did|fixed|changed|updated|implemented)",
    r"you <were supposed to|should not have|are overcomplicating|are overthinking>",
    r"<why> (?:did|have|are|will) not you",
    r"you \w+ the <wrong>",
    r"are you <even>",
    r"did not i <tell|say|ask>",
    rf"{_ORDER}<actually> (?:read|look|run|test|fix|check|try)",
    rf"{_ORDER}(?:fix|do) (?:it|this|that) <properly>",
    r"你<没|没有>(?:理解|听懂|看懂|明白|改|修|按|照|跑|测|做完)",
    r"你<确定|真的>~[改修测跑][^,]{0,4}[吗?]",
    r"<不是让你|不是叫你|不是说了|不是说过|你这写的|你这改的|你写的什么>",
    # The agent's work, or the state since it, together with something going wrong.
    r"(?:your (?:\w+ )?(?:code|fix|change|edit|patch|test|version|solution|refactor)e?s?|you "
    rf"(?:wrote|added|made)) ~ <{_GOES_WRONG}>",
    rf"(?:after|since) (?:your|that|the last) (?:last )?(?:changes?|fix|edits?|update),? ~ <{_GOES_WRONG}>",
    rf"<{_GOES_WRONG}> ~ (?:after|since) your",
    rf"^(?:but |and |great, |hmm,? |ok,? )?now (?:it|the|my|nothing|everything) ~ <{_GOES_WRONG}>(?<!is not)"
    r"(?<!are not)",
    r"<改完|改了之后|改过之后|修改后|你改的|你写的>[^,]{0,6},?~(?:更慢|更糟|更差|坏了|报错了|不见了|不能|不了|有问题"
    r"|崩)",
    # Rejecting the result.
    r"^(?:no|nope),? i <meant|said|asked|wanted>",
    r"the <opposite> of what i",
    r"i (?:really )?do not <like> (?:this|that|it|how|what you|the way)",
    r"(?:this|that|it) is (?:just |way |far )*(?:<a hack|a mess|hacky|too complicated|overcomplicated|overengineered"
    r"|over-engineered>)",
    r"(?:is|for) the <third|fourth|fifth|last> time",
    rf"{ZH_START}<不是这样|不是这个意思|重新做|重做>的?{ZH_END}",
    r"越来越<乱|糟|差|离谱>",
    # Exasperation.
    rf"^(?:oh )?<come on>{END}",
    r"<wtf|ffs|fgs|fuck|fucking|bullshit|dammit|damn it|ugh|are you kidding|are you serious|what the hell"
    r"|for the love of>(?! (?:awesome|great|amazing|love|yes))",
    r"(?:i am|this is|so|really|very|getting) <frustrated|frustrating|disappointed|disappointing|annoyed|fed up>",
    r"^<oh no>",
    r"^<seriously>\?",
    r"<根本不能用|完全不能用|搞什么|什么鬼|他妈|卧槽|烦死|太差了|太烂了|无语|服了你|行不行啊|失望>",
    not_after=_DESCRIBED,
)

URGES = Phrases(
    rf"{_ORDER}(?:try|do) (?:it |that |this )?<again|once more|one more time>(?: please| now)?(?:{END}|\?)",
    rf"{_ORDER}<retry|continue|keep going|keep trying|go on|carry on|do not stop|finish it|keep at it>"
    rf"(?: please)?{END}",
    rf"{_ZH_ORDER}<继续|加油|再试试|再试一次|再试一下|再来一次|重试|接着做|别停>(?:看|做|干|一下)?{ZH_END}",
    rf"{_ZH_ORDER}(?:要|先|去|做|没有?|记得|形成)?<验收|闭环>(?:一下|了吗\??|呢\?)?{ZH_END}",
)

CONFIRMS_FIX = Phrases(
    rf"{_IT} <fixed|solved|did> (?:it|the (?:trick|problem|issue|bug))",
    rf"(?:{_IT} |{START}|everything |all )(?:finally |now )?<works|worked|is working|is fixed|is solved>"
    rf"(?: now| great| fine| perfectly| again)*{END}",
    r"<works|working|fixed|passing|passes|pass|resolved|green|good> now",
    r"(?:error|bug|problem|issue|crash) (?:is|has) (?:now )?<gone|fixed|resolved|solved|disappeared>",
    rf"{START}(?:problem )?<fixed|solved>{END}",
    r"<修好了|解决了|成功了|可以了|正常了|没问题了|搞定了|不报错了|能用了|跑通了|生效了|ok了|ok 了>(?![吗没])",
    r"^<好了>,?(?:谢|感谢|$)",
    r"<现在|终于|这次|这下>(?:就?好了|对了|行了)(?![吗没])",
    not_after=rf"{SUPPOSED}|{NEGATED}|\b(?:should|said|claim\w*|when|why|how|i have|see|check)\b|你说|就$|才",
    unless=rf"{QUESTION}|\bbut not\b",
)
