"""What the user says came of a fix: the problem is still there, or it is gone."""

from pua.signals.text.phrases import END, NEGATED, QUESTION, START, SUPPOSED, ZH_END, ZH_START, Phrases

IT = r"(?:it|that|this|(?:your|the|that|this) (?:\w+ )?(?:fix|change|patch|solution|suggestion|version)e?s?)"
# The prompt describes wanted behaviour or wording, or asks for a look.
DESCRIBED = (
    rf"{SUPPOSED}|\b(?:should|would|will|might|must|what happens|(?:check|verify|confirm|test) that|message|label"
    r"|text)\b"
    r"|提示|文案|应该|避免|防止|检查"
)
_ZH_NO_EFFECT = "没用|没有用|没效|没有效果|没变|没有变|没反应|没有反应|没区别|没差|没改善|不管用|不起作用|无效"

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
    r"(?:it|this|that|app|tests?|build) <keeps|keep> (?:on )?(?:crash|fail|happen|break|hang|freez|throw|com|tim"
    r"|error|dy|show|return|giv)ing",
    r"(?:get|getting|got|see|seeing) the (?:exact |very )?<same|identical> "
    r"(?:error|traceback|exception|failure|message|warning)s?",
    rf"(?:{START}(?:the |exact |exactly )*|(?:is|with|has|have) the )<same|identical> (?:exact )?"
    r"(?:error|problem|issue|failure|result|bug|crash|thing|deal|story|behaviou?r|outcome|output|exception"
    r"|traceback|stack trace)"
    r"(?: again| as before| still| happens| after| even| here|:|$|,)",
    r"can <still> (?:see|reproduce|repro|trigger)",
    r"(?:bug|issue|problem|error) (?:is|was) not <fixed|solved|resolved|gone>",
    r"(?:error|problem|issue|bug|crash) <persists|remains|is back|came back|has not gone>",
    r"(?<!when it )(?<!to )(?:broken?|fail\w*|crash\w*|wrong|happen(?:s|ed|ing)|error\w*|missing \w+|red|stuck|down"
    r"|hangs|hung|froze|timed out|blank|empty) <again>",
    r"(?:crash\w*|fail\w*|hangs|breaks|broken|error|wrong|identical) ~ "
    r"<as before|like before|as last time|the same way|the same place|the same line>",
    r"<remains|remain|stays|stay> (?:broken|disabled|empty|blank|red|stuck|wrong)\b[^,]* (?:after|even|despite)",
    r"<continues|continue> to (?:fail|crash|hang|throw|happen|occur|break|time out)",
    r"<back> to (?:square one|the (?:same|original|first) (?:error|problem|bug))",
    r"(?<!\bi )(?<!we )<still> (?:never|nothing|only|says|not able|unable)",
    r"(?:nothing|none of (?:this|that|it|these|them)) (?:\w+ )?<works|worked|helps|helped>",
    r"<还是|仍然|依然|依旧|仍旧>(?:老问题|老毛病|如故|如此|在$|旧的|那个[错问]|这个[错问]|那[样几]|少了|缺|很卡|有误)",
    r"<仍未|仍没|仍有|仍不|仍无法|仍报|仍会|仍是>(?!必要|需)",
    r"(?:报错|错误|问题|结果|现象)都?<没变|没有变|照旧|一模一样|又来了|又回来了>",
    r"(?:试|改|重启|刷新|跑)[了过]{1,2},?[也都]?<不行|没用|不对|一样>",
    r"<even> (?:with|after) (?:your|the|that|this) (?:fix|patch|change|update)e?s?\b.* (?:not|\w+s)\b",
    r"(?<![时后就会])<又>(?:崩|闪退|卡[死住]|超时|白屏|出错|出问题|不能|打不开)",
    # The fix had no effect.
    rf"(?:{IT} |{START})(?:did|has) not <work|worked|help|helped|fix|fixed|solve|resolve|change anything|do anything"
    r"|do the trick|do it|make a difference|make any difference>",
    rf"{START}(?:but |no |nope |hmm )?(?:{IT} )?(?:does|is) not <work|working|help|fix|fixed>"
    rf"(?: it| either| at all| for me)?(?:{END}|\?)",
    rf"{START}<not fixed|no luck|no change|no difference|no dice|no effect|no improvement|no joy|no good"
    r"|nothing changed"
    rf"|nothing has changed>{END}",
    r"(?:does|did) not (?:(?:seem|appear) to (?:have )?|(?:look|seem) like (?:it|that|this) )"
    r"<work|worked|help|helped|fix|fixed|do anything|change anything>",
    rf"{IT} (?:did|has) not <get applied|take effect|taken effect>",
    r"(?:do|did|can) not see (?:any|the|a|your) <change|changes|difference|improvement>",
    rf"(?:it|that|result|output) (?:is|looks|behaves) (?:\w+ly |just )?the <same>(?: as before)?{END}",
    rf"^<not working>{END}",
    r"^<still|nope>$",
    rf"{IT} <made|had|has|makes> (?:no (?:difference|effect)|(?:it|things) worse)",
    r"(?<!成功)(?<!正确)(?<!通过)<还是|仍然|依然|依旧|仍旧|照样>(?:一直|都|会|在|有点?|很)? ?"
    r"(?:不行|不对|不会动|是?空的|是错的|不能|不可以|不动|不了|不通|不过|不正|不工作|不显示|不生效|没(?!想|懂|明白"
    r"|决定)|无法|一样|老样子|同样|这样(?!吧)|报|出错|错|失败|发生|出现|存在|崩|闪|卡|坏|挂|问题|白屏|黑屏|乱码|超时"
    r"|很慢|[45]\d\d)(?!关系|必要|比较好)",
    r"(?<!成功)(?<!正确)(?<!通过)<还是|仍然|依然|依旧|仍旧|照样>~(?:不了|不到|不开|不出|不起来|不上|不进|不动|报错"
    r"|失败|空白|错的|没反应|没有反应|转圈)",
    rf"(?:[了过完后]也|还是|根本|完全|压根|一点[也都]|并)<{_ZH_NO_EFFECT}>[果化啊呀]?{ZH_END}",
    r"<一点|半点|丝毫|任何>(?:效果|用|变化|反应|改善)[都也]没",
    r"<还不行|还不对|还没好|还没修好|还没解决|还在报错|还有问题|还报错|还会报错|又报错|又失败|又挂了|又坏了|又崩了"
    r"|又出现|又不行|又错了>(?!吗|的话|想|要)",
    r"(?:问题|错误|bug ?)<还在|依旧|仍在|没解决|没有解决>",
    rf"{ZH_START}(?:这个?|这样|改了也?|根本|完全|并|也|都)*<没用|没有用|没效果|没有效果|没变化|没有变化|没有任何变化"
    rf"|没有任何效果|毫无变化|没修好|没改好|没有修好|没有改好|没有解决|没解决|没生效|没有生效|不管用>{ZH_END}",
    r"<还是>(?:原来|之前|那样|那个样|有这个|有同样|有错|有 ?bug)",
    rf"(?:^|,)(?:结果|效果|看起来|好像)?(?:[跟和与](?:之前|刚才|原来))?<一样>{ZH_END}",
    r"<同样的|一样的|相同的>(?:错误|报错)",
    not_after=DESCRIBED,
    unless=r"^(?:is|are|does|do|can) (?!you\b)[^,]*\?$",
)

CONFIRMS_FIX = Phrases(
    rf"{IT} <fixed|solved|resolved|did> (?:it|the (?:trick|problem|issue|bug))",
    rf"(?:{IT} |{START}|everything |all )(?:finally |now )?<works|worked|is working|is fixed|is solved>"
    rf"(?: now| great| fine| perfectly| again)*{END}",
    r"<works|working|fixed|passing|passes|pass|resolved|green|good> now",
    r"\w+(?:s|ing|ed) (?:\w+ )?<correctly|properly|fine|perfectly|as expected> now",
    r"now (?:it |this |everything |they |the \w+ |tests )?<works|passes|pass>",
    r"(?:great|nice|perfect|thanks|awesome|yes|yep|cool), (?:it|the \w+) (?:\w+s|is \w+ing)(?: \w+)? <now>",
    rf"{IT} <was it|took care of it|sorted it|nailed it|did the job>",
    r"<pass|passes|works|working|fixed> (?:for me|on my (?:end|side|machine)|here too)",
    r"(?:can not|no longer) <reproduce|repro> (?:it |this )?(?:any ?more|now)",
    r"<no> (?:more )?(?:errors?|crash(?:es)?|failures?) (?:this time|now|any ?more)",
    r"<现在|终于>(?:能|可以)(?!开始|继续|提交|去|帮)[^,]{1,8}了(?=,|$)",
    r"^<bingo|nailed it|that is it>$",
    r"(?:问题|已经?)<解决|恢复正常|修复>(?=,|$)",
    r"<好使了|能跑了|过了|通了|不卡了|不崩了|出来了>(?=,|$)(?<![超跳错试改看说想]过了)",
    rf"(?:all|everything is|ci is|tests are) <green|passing>{END}",
    r"<confirmed|confirm>,? (?:it is |it |this is )?(?:fixed|working|works|resolved)",
    rf"{START}<no more> (?:crash|error|failure|warning|timeout|hang)\w*{END}",
    r"(?:error|bug|problem|issue|crash) (?:is|has) (?:now )?<gone|fixed|resolved|solved|disappeared>",
    rf"{START}(?:problem )?<fixed|solved>{END}",
    r"<修好了|解决了|成功了|可以了|正常了|没问题了|搞定了|不报错了|能用了|跑通了|生效了|ok了|ok 了>(?![吗没])",
    r"^<好了>,?(?:谢|感谢|$)",
    r"<现在|终于|这次|这下|这回|这样>就?(?:好了|对了|行了)(?<!这样就好了)(?<!这样就行了)(?![吗没])",
    not_after=rf"{SUPPOSED}|{NEGATED}|\b(?:should|said|claim\w*|when|why|how|i have|see|check)\b|你说|就$|才",
    unless=rf"{QUESTION}|\bbut not\b",
)
