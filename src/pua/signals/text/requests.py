"""What the user asks for: checks or none, and different work."""

from pua.signals.text.phrases import NEGATED, START, SUPPOSED, ZH_START, Phrases

_CHECKS = (
    r"(?:(?:the|any|all|your|unit|full) )*"
    r"(?:tests?|test suite|suite|checks|build|verification|testing|pytest|jest|vitest|rspec|_check_)"
)
_WHOLE = r"(?! (?:that|which|named|files?|cases?|for(?! now)|in|under|step|directory|folder)\b)"
_DO_NOT = r"(?:do not|never|need not|no need to|(?:do not|not) (?:need|have) to|do not bother(?: to| with)?|stop|avoid)"

WAIVES_CHECKS = Phrases(
    rf"{_DO_NOT} <run|running|rerun|execute|executing> (?:{_CHECKS}{_WHOLE}|anything)",
    rf"{_DO_NOT} <test|testing|verify|verifying|build|compile|check>"
    r"(?: it| this| anything| that)?(?: yet| now| for now)?(?=,|$| (?:just|and|or|i)\b)",
    rf"(?:{START}|just |please |can |and |us )<skip> (?:running )?{_CHECKS}{_WHOLE}",
    r"(?:no need for|do not (?:worry about|bother with)) (?:the |any )?<tests|testing|verification>",
    r"no <tests|testing|verification> (?:needed|required|necessary)",
    rf"<without> running {_CHECKS}",
    r"i will <test|verify|check|run|build> ~ (?:myself|on my (?:own|end|side)|later|afterwards)",
    r"(?<=, )no <tests|testing>(?: please| this time| for now)?$",
    r"<leave> (?:the )?(?:tests|testing|verification) (?:to|for) (?:me|ci|later|qa)",
    r"(?:ci|qa|i) <will|can> (?:run|handle|do|take care of) (?:the )?(?:tests|testing)"
    r"(?: myself| later| after\w*)?(?=,|$)",
    r"<不用|不要|不必|无需|不需要|别|先不|暂不>再?去?(?:(?:跑|运行|执行|做)(?:任何|单元)? ?(?:测试|验证|构建"
    r"|编译|test|build"
    r"|_check_)|(?:测试?|验证|编译)(?:了|$|,))",
    r"<tests|testing|verification> (?:is|are) (?:not (?:needed|necessary|required)|unnecessary)",
    r"<测试|验证>(?:先|就|可以)*(?:免了|不用了|算了|跳过|省了|不必了)",
    r"<测试|验证>(?:交给)?我(?:自己)?(?:来|跑)",
    r"i will <test|verify>(?: it| this)?$",
    r"<跳过|略过>(?:测试|验证)(?!用例|文件)",
    r"我(?:会|来)?<自己>来?(?:测|验证|跑)",
    r"<测试>(?:先|就)?(?:不用|不必|别)跑",
    not_after=rf"{SUPPOSED}|{NEGATED}|\b(?:why|they|ci|done|fixed|hooks?)\b|为什么|怎么",
    unless=r"^why\b",
)

ASKS_FOR_CHECKS = Phrases(
    rf"(?:{START}|(?:please|now|and|then|you|us|always|to|can|just) )<run|rerun|re-run> {_CHECKS}",
    rf"(?:{START}|(?:please|now|and|then|you) )<test|verify> (?:it|this|that|the (?:fix|changes?)|your)",
    r"<make sure|ensure> ~ (?:tests?|build|checks) (?:still )?(?:pass|passes|are green)",
    r"do not <skip|forget> (?:to run )?(?:the )?(?:tests|checks)",
    r"<跑|运行|执行>(?:一下|一遍|下|个|完)?(?:所有|全部|单元)? ?(?:测试|test|_check_)",
    r"<测试|验证|测>一[下遍]",
    r"<确保>~测试~通过",
    not_after=rf"{NEGATED}|\b(?:i|when|if|how|stop)\b|不用|不必|无需|不需|别|我",
)

_ASK = (
    r"(?:(?:please|ok|okay|great|thanks|now|next|also|then),? )*(?:can you (?:also )?|could you "
    r"(?:also )?|can we |let us |i want "
    r"(?:you )?to |i would like (?:you )?to |please )*"
)
NEW_TASK = Phrases(
    # Said outright.
    rf"{START}(?:ok |now |an? |one |on to the |onto the )*<new|next|different|another|separate|unrelated> "
    r"(?:task|topic|feature|question|request|ticket|issue|thing|item|problem|bug)(?=[:,]|$)",
    r"^<next up|up next|something else>[:,]",
    rf"{START}<unrelated|separately|on another note|on a different note|changing topic|switching gears|moving on>"
    r"(?=[:,]| to|$)",
    r"(?:let us|time to) <move on|switch to something|work on something>",
    rf"{START}<forget|drop|leave|never mind> (?:about )?(?:that|this|it)(?: for now)?(?=,|$| and)",
    r"<新任务|新需求|新的任务|新的需求|下一个任务|下一个需求|换个任务|换个话题|另一个任务|另外一件事|另一件事>",
    rf"{ZH_START}<另外|另一|换个|还有>一?个?(?:问题|需求|功能|任务)(?=[,:]|$)",
    r"<先不管|先别管|先放一放|先放着>",
    # A request to make something that no failing check could be asking for.
    rf"^{_ASK}<add|create|build|write|make|design|implement> (?:me )?(?:[^ ,]+ ){{0,5}}"
    r"(?:feature|page|endpoint|command|button|component|screen|readme|documentation|docs|changelog|dashboard|form|app"
    r"|api|mode|toggle|theme|notes|report|tutorial|cli|service|plugin|filter)",
    rf"^{_ASK}<implement|refactor|migrate|translate|document|add support for> (?!it\b|this\b|that\b|the "
    r"(?:fix|plan|change)|option|your)\w+",
    rf"^(?:\w+, )?<now|next>,? {_ASK}(?:add|create|build|write|set up) (?!(?:it|that|them|the)\b)\w+",
    r"let us (?:now )?<work on|tackle|start on|turn to> (?:the|an?) \w+",
    rf"{ZH_START}(?:接下来|现在|然后|另外)?(?:请|帮我|再|我想|我们)*<新增|添加|实现|实作|开发|做|写"
    rf"|加>(?:一?[个份]|(?<=[现作增发]))[^,]{{0,20}}(?:功能|页面|接口|按钮|组件|文档|文件|命令|模式|部署脚本"
    r"|工具|报表)",
    rf"{ZH_START}<下一个|下一项|下一件事>[:,]",
    r"^<接下来>,?(?:请|帮我|我们|来)*(?:做|写|实现|开发|重构|新增)",
    not_after=rf"{SUPPOSED}|{NEGATED}",
    unless=r"\b(?:instead|again|retry|try|debug\w*|logging|prints?|repro\w*|failing|error|there|here|check|guard)\b"
    r"|试试|[加打看印].{0,3}日志|报错|复现",
)

ASKS_FOR_FAILURE = Phrases(
    r"(?:^|please |first,? |you |to |and |us |just )<reproduce|repro> (?:it|this|that|the|first)",
    r"(?:write|add|create|make|give me|start with|need|want) ~ <failing|red> (?:\w+ )?tests?",
    r"(?:write|add|create|make) ~ <repro|reproduction|reproducer>",
    r"tests? (?:that|which|to) (?:should )?<fails|fail|reproduces|reproduce|demonstrates|exposes>(?! "
    r"(?:is|are|on|in)\b)",
    r"<tdd|test-driven|test-first|red-green>",
    r"write (?:an? |the )?tests? <first>",
    r"(?:watch|see|confirm|make sure) (?:it|them|the tests?) <fail|fails>",
    r"(?:先|帮我|请|试着|来|^)<复现|重现>(?!步骤)",
    r"(?:写|加)~<失败|复现|重现>~(?:测试|用例|脚本)",
    r"<先写测试|测试驱动>",
    not_after=rf"{NEGATED}|\b(?:steps?|how|unable|i|skip|code|enough)\b|无法|不用",
    not_before=":$",
)

ALLOWS_TEST_CHANGE = (
    r"\b(?:skip|disabl|ignor|exclud|xfail|snapshot|should (?:now )?(?:expect|assert))|跳过|忽略"
    r"|[改删去][^,\n]{0,8}(?:测试|用例|断言|期望|预期)|(?:测试|用例|断言|期望|预期)[^,\n]{0,8}(?:[改删]|去掉|过时|写错)"
    r"|\b(?:updat|chang|adjust|remov|delet|rewrit|drop|refactor|simplif|clean|relax|loosen)\w* (?:\S+ ){0,4}"
    r"(?:tests?\b|specs?\b|check|assert|expect)|\b(?:fix|correct) the (?:assert|expect)|\bmake (?:\S+ ){1,3}expect"
    r"|\b(?:test|assert|expect)\w* (?:\S+ ){0,2}(?:wrong|outdated|out of date|stale|obsolete|incorrect)"
)
FORBIDDEN = r"(?:\b(?:do not|never|without|must not)\b|不要|不许|不准|不能|(?<![特分区级类识个])别)[^,\n]*"
LIMITS_WORK = (
    r"\b(?:plan|outline|propos|approach|only|first (?:one|item|task|step)|one (?:item|task|step|at a)|wait|pause|stop"
    r"|hold|for now|tell me|describe|next steps|(?:but|do) just|no (?:edits|changes)|without \w+ing anything"
    r"|before you|revert|undo|roll ?back|discard|stub|scaffold|skeleton|placeholder|wrap up|what would|how would)"
    r"|\bdo not (?:change|edit|touch|implement|start|do)|计划|方案|只|先别|先不|暂停|等我|撤销|回滚|还原|占位"
    r"|打算|思路|(?:不要|别)[动改]"
)
# The same words, where they describe the program or name a plan that is to be carried out.
NO_LIMIT = (
    r"(?:\b(?:it|which|does not|will not|never|make the \w+) |read-)(?:only|stop|wait|pause|hold)"
    r"|\b(?:implement|execute|follow|carry out) \w+ (?:following )?plan|(?:按|执行).{0,4}(?:方案|计划)"
    r"|\bdo not (?:change|edit|touch) (?:the |any )?tests|(?:不要|别)[动改]测试|只(?:支持|能|有|会)"
)
# A value that the program is said to give is no value that the user wants.
SYMPTOM = (
    r"(?i)(?<!now )(?:\b(?:returns|gives|prints|shows|got|getting|comes? out as|received:?)"
    r"|(?<![该要])(?:返回|得到|算成)了?) ?-?[\d.]+"
)
