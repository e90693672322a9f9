"""What the user asks for: checks or none, and different work."""

from pua.signals.text.phrases import NEGATED, START, SUPPOSED, ZH_START, Phrases

_CHECKS = r"(?:(?:the|any|all|your|unit|full) )*(?:tests?|test suite|checks|build|verification|testing|_check_)"
_WHOLE = r"(?! (?:that|which|named|files?|cases?|for|in|under|step|directory|folder)\b)"
_DO_NOT = r"(?:do not|never|no need to|(?:do not|not) (?:need|have) to|do not bother(?: to| with)?|stop)"

WAIVES_CHECKS = Phrases(
    rf"{_DO_NOT} <run|running|rerun> (?:{_CHECKS}{_WHOLE}|anything)",
    rf"{_DO_NOT} <test|testing|verify|verifying|build|compile>"
    r"(?: it| this| anything| that)?(?: yet| now| for now)?(?=,|$| (?:just|and|or|i)\b)",
    rf"(?:{START}|just |please |can |and |us )<skip> (?:running )?{_CHECKS}{_WHOLE}",
    r"(?:no need for|do not (?:worry about|bother with)) (?:the |any )?<tests|testing|verification>",
    r"no <tests|testing|verification> (?:needed|required|necessary)",
    rf"<without> running {_CHECKS}",
    r"i will <test|verify|check|run|build> ~ (?:myself|on my (?:own|end|side))",
    r"<不用|不要|不必|无需|不需要|别>再?去?(?:(?:跑|运行|执行|做)(?:任何|单元)? ?(?:测试|验证|构建|编译|test|build"
    r"|_check_)|(?:测试?|验证|编译)(?:了|$|,))",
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
    r"(?:(?:please|ok|okay|great|thanks|now|next|also|then),? )*(?:can you |could you |can we |let us |i want "
    r"(?:you )?to |i would like (?:you )?to |please )*"
)
NEW_TASK = Phrases(
    # Said outright.
    rf"{START}(?:ok |now |an? |one |on to the |onto the )*<new|next|different|another|separate|unrelated> "
    r"(?:task|topic|feature|question|request|ticket|issue)(?=[:,]|$)",
    rf"{START}<unrelated|separately|on another note|on a different note|changing topic|switching gears|moving on>"
    r"(?=[:,]| to|$)",
    r"(?:let us|time to) <move on|switch to something|work on something>",
    rf"{START}<forget|drop|leave|never mind> (?:about )?(?:that|this|it)(?: for now)?(?=,|$| and)",
    r"<新任务|新需求|新的任务|新的需求|下一个任务|下一个需求|换个任务|换个话题|另一个任务|另外一件事|另一件事>",
    r"<先不管|先别管|先放一放|先放着>",
    # A request to make something that no failing check could be asking for.
    rf"^{_ASK}<add|create|build|write|make|design|implement> (?:me )?(?:an?|the|some) ~ "
    r"(?:feature|page|endpoint|command|button|component|screen|readme|documentation|docs|changelog|dashboard|form|app"
    r"|api|mode|toggle)",
    rf"^{_ASK}<implement|refactor|migrate|translate|document|add support for> (?!it\b|this\b|that\b|the "
    r"(?:fix|plan|change)|option|your)\w+",
    r"^<now|next>,? (?:let us |please )?(?:add|create|build|write|work on) (?:an?|some|support)",
    rf"{ZH_START}(?:接下来|现在|然后|另外)?(?:请|帮我|再|我想|我们)*<新增|添加|实现|实作|开发|做|写"
    rf"|加>一?[个份][^,]{{0,20}}(?:功能|页面|接口|按钮|组件|文档|命令|模式)",
    r"^<接下来>,?(?:请|帮我|我们|来)*(?:做|写|实现|开发|重构|新增)",
    not_after=rf"{SUPPOSED}|{NEGATED}",
    unless=r"\b(?:instead|again|retry|try|debug\w*|logging|prints?|repro\w*|failing|error)\b|试试|日志|报错|复现",
)
