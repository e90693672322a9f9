"""How the user takes the agent's work."""

from pua.signals.text.fix_reports import DESCRIBED, IT
from pua.signals.text.phrases import END, START, ZH_END, ZH_START, Phrases

_FILLER = r"(?:(?:please|pls|just|ok|okay|now|so|no|then|and|come on|you need to|can you|could you) )*"
_ORDER = START + _FILLER
_ZH_ORDER = rf"{ZH_START}(?:请|你|那|就|给我|麻烦|好)*"
# Words that are a reproach whenever they are said of the agent, in whatever sentence.
_BLAME = (
    "hid|hiding|faking|cheat|cheated|cheating|pretend|pretending|mistake|mistakes|careless|incompetent|clueless|lazy"
    "|idiot|moron|ignoring|refuse|refusing|suck|unreliable|excuses|overcomplicated|destroyed|botched|wrecked"
)
_ZH_BLAME = (
    "搞笑|糊弄|敷衍|忽悠|骗|偷懒|瞎|乱改|乱写|乱来|胡|蠢|笨|傻|不靠谱|不认真|不用心|不负责|没脑|耍我|开玩笑"
    "|改错|写错|白改"
)
_GOES_WRONG = (
    "not|broken|broke|breaks|fails|fail|failing|failed|crashes|crashing|wrong|gone|missing|disappeared|worse|bug"
    "|buggy|slower|regression|regressions|errors|throws|hangs|blank"
)

DISPLEASED = Phrases(
    # Demands for effort.
    rf"{_ORDER}(?:try|think|look|work) <harder>",
    rf"{_ORDER}<figure> (?:it|this|that) out",
    r"(?:stop|quit|do not|never) <giving up|give up|being lazy|be lazy|guessing|making excuses|making things up"
    r"|making stuff up|lying"
    r"|slacking>",
    rf"{_ORDER}try <something else|something different|another way|another approach|a different approach>",
    rf"{_ORDER}<do better|do it properly|do it right|pay attention|read it again|get it right>",
    r"<别|不要|不许|不准|少>再?(?:给我)?(?:摆烂|偷懒|绕圈|兜圈|废话|做一半|半途而废|自作主张|想当然|"
    r"放弃|敷衍|糊弄|瞎猜|乱猜|瞎改|乱改|瞎编|找借口|甩锅|骗我)",
    rf"(?:{_ZH_ORDER}|能不能|不能)<换个|换一个|换种|换一种>(?:方法|思路|办法|方式)(?:试试|再试|行吗)?(?![名来写实])",
    r"<认真点|认真一点|用点心|动动脑|仔细点|长点心|好好想想|好好看看|好好检查|一次改对|一次做对>",
    rf"{_ORDER}<read|reread|re-read> (?:my \w+ (?:again|carefully|properly)|what i (?:wrote|said|asked))",
    r"how <hard|difficult> (?:can|could|is) (?:it|this|that)(?: be|\?)",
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
    r"you (?:still |\w+ly |just )?(?:did|have) <not> "
    r"(?:even |actually )?(?:fix|run|test|read|do|commit|include|remove|change"
    r"|listen|follow|finish|answer|update|add|implement|address|check)\w*",
    r"you are (?:just |still |clearly )?<wrong|useless|guessing|lying|hallucinating|making it worse|making a mess"
    r"|wasting|ignoring|repeating|missing the point|breaking|being lazy|stupid|dumb|confused>",
    r"you are <not> (?:even |really |actually )?(?!going|using|running|seeing)\w+ing",
    r"i (?:have )?(?:(?:already|just|\w+ly) )+<said|told you|asked>",
    r"<i told you|how many times|i did not ask|i never asked|i never told you|i never said|i did not tell you"
    r"|who told you|who asked you>",
    r"<not> (?:quite |really |at all |exactly )?what i (?:asked|wanted|meant|said|want|expected|had in mind)",
    rf"{IT} (?:is|was|looks) (?:just |all |completely |totally |plain )?<wrong|incorrect|not correct|not right"
    r"|useless|garbage|terrible|unacceptable|ridiculous|worse|not good enough|sloppy|lazy|awful|horrible|nonsense"
    r"|rubbish|trash|crap|stupid|pathetic|half-baked|incomplete|not acceptable>",
    rf"(?:^|(?:no|nope|again),? )<wrong>(?: (?:file|one|place|branch|function|folder|repo|approach|answer))?{END}",
    r"^<no>,? no,? no",
    rf"{IT} does not <look|seem> (?:right|correct)",
    rf"that is <not it>{END}",
    r"(?:is|got|looks) (?:now |even |much )+<worse>",
    r"i <asked> (?:you )?(?:for|to) [^?]{1,80}\bnot",
    r"you <said|claimed|told me> ~ (?:fixed|done|work\w*|pass\w*)",
    rf"{_ORDER}<stop> (?:mess|mak|edit|rewrit|invent|assum|wast|pretend|chang|touch|add|ask|do|delet|ignor"
    r"|break|repeat|apologi[sz])ing",
    rf"{IT} (?:has )?<broke|has broken>",
    # Asking for the reason behind a choice is curiosity. Asking for the reason behind anything else is a complaint.
    r"<why> (?:the \w+ |on earth )?(?:did|would|are|have) you (?!cho|pick|us[ei]|decid|go with|prefer|opt|think"
    r"|say|sugg"
    r"|recommend|need|want)\w+",
    r"<why> (?:can|do) not you",
    r"<going> (?:a?round )?in circles",
    r"你<又|怎么又|根本没|根本就没|到底会不会|到底行不行|到底有没有|到底在|压根|并没有|是不是没|忘了|漏了|搞错|弄错"
    r"|理解错|改错|在干嘛|在干什么|在搞什么>",
    r"<怎么又|怎么还|为什么还|为啥还|为什么又>(?![要需有])",
    r"<不是我要的|不是我想要的|不是我的意思|我说的不是|我问的不是|我不是说|我不是叫你|我都说了|我说过了"
    r"|说了多少|说了几|谁让你|谁叫你"
    r"|越改越|改坏了|弄坏了|搞坏了|搞砸了|答非所问>",
    rf"{ZH_START}(?:这个?|这样|完全|根本)?<不对|错了|不行>{ZH_END}",
    r"you (?:have |just |also )*<removed|deleted|overwrote|hardcoded|hard-coded|skipped|faked|introduced|made up"
    r"|undid|reverted|wiped|dropped|duplicated|invented|hallucinated|misread|overlooked|left out|failed to>",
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
    rf"(?<!can )(?<!could )(?<!would )you(?! (?:can|could|may|should|will|need|want)\b) ~ <{_BLAME}>",
    rf"(?<![帮请烦])你(?:(?![别不可]|帮)[^,]|不是){{0,6}}<{_ZH_BLAME}>",
    # The same, with the fault named a clause or two later.
    r"你(?:现在|刚才|刚刚|这次|上次)?(?:这样|这么|那样)?(?:一)?[改写做加修弄调删](?!一下|个|完[后再])[^?]{0,40}?"
    r"<没了|不见了|坏了|坏掉|失效|怪怪的|很怪|很奇怪|不对|有问题|不能用|反而|变慢|变差|跑掉|多余|没必要>",
    r"<改完|改了之后|改过之后|修改后|这样改>[^?]{0,30}?(?:反而|就没了|失效|坏掉|跑掉)",
    r"(?:your (?:\w+ )?(?:fix|change|edit|patch|version|solution|refactor)e?s?|(?:the way|what|when|since|after) you "
    r"(?:\w+ed|did|wrote|made))\b[^?]{0,80}? <no longer|stopped working|lost|disappeared|broke|broken|weird|odd|awkward"
    r"|confusing|unnecessary|overkill|worse>",
    r"<used to> work\b[^?]{0,60}? (?:now|until you|before you)",
    r"(?:worked|was working|was fine) (?:\w+ )?<before you|until you>r?",
    r"你<能不能|可不可以|能否>(?:先~再|别|不要|好好|认真|仔细)",
    r"<又>[改搞弄写放删找看]错",
    r"(?:我|^)很?不太?<满意>(?![度的])",
    r"真是?<服了|够了|醉了>",
    r"(?:is this|is that|must be|what) an? <joke>",
    r"i <expected> (?:better|more)",
    r"(?:i am|we are) <not> (?:\w+ )?(?:happy|satisfied|impressed)",
    r"(?:this|that) is <not> an? (?:real |proper )?(?:fix|solution|answer)",
    r"<show|prove> (?:me |to me )?(?:that )?(?:it|this|they) (?:actually|really)",
    # The agent as the subject, with a word of impatience.
    r"(?<!can )(?<!could )(?<!would )(?<!will )(?<!thank )you (?!fixed|saved|helped|nailed|solved)"
    r"(?:\w+ed|left|did|forgot|put|gave|wrote|are \w+ing)\b"
    r"[^,]* <again>",
    r"you <never> (?!know|need|have to|want)\w+",
    r"(?:hard|difficult) for <you>",
    r"you <call> (?:this|that)",
    r"<same> \w+ you (?:gave|wrote|sent|tried|showed|suggested)",
    r"你<怎么|咋>(?:回事|搞的|老|总|这么|能|把|不|没|连)",
    r"<为什么|为啥|干嘛|干吗|凭什么>[要去又]{0,2}(?:动|删|乱|擅自|改我|不听|不按|不照)",
    r"你<有在|有没有在|是不是傻|是不是有病|自己看看|自己试|会不会写|听不懂|看不懂|到底|瞎|在逗|就不能|竟然|居然|擅自>",
    r"<老是|总是|一直|每次都>(?:出错|改错|搞错|犯|漏|忘|改不|修不)",
    # Time and patience running out.
    r"<why> (?:do|must|should) i (?:have to|keep|always|still)",
    r"i do not <believe|trust> (?:you|that|it)(?=,|$)",
    r"(?:attempts|tries|times|hours?),? and (?:still )?<no|nothing|zero>",
    r"^(?:\w+ly )?<useless|terrible|awful|pathetic|garbage|nonsense|unbelievable|ridiculous|unacceptable>$",
    r"<到底>(?:能不能|会不会|行不行|有没有)(?:修|改|做|解决|搞)",
    r"<tired|sick> of",
    r"<waste|wasting|wasted> (?:of )?(?:my |an? |so much )?(?:time|tokens|hours?|money)",
    r"(?:been (?:going on|at (?:this|it)|stuck(?: on this)?)) for ~ <hour|hours|ages|forever|days>",
    r"<repeating myself|repeat myself|nobody asked|no one asked|getting nowhere|getting ridiculous|losing patience>",
    r"(?:都|这是|已经)第[三四五六几n3-9]<次|遍>(?:了|$)",
    r"<浪费>我?的?(?:时间|token|钱)",
    r"[改搞弄修]了<半天|这么久|这么多次|好几次|一下午|一天>",
    rf"^(?:\w+, )?<just> (?:fix it|do it already|make it work){END}",
    r"^<i said> (?!yes|ok|that|so|earlier|this)\w+",
    r"(?:you|we) (?:can|must|need to) <do better>",
    r"<why> (?:is|are|does|do) (?:there|it|this|that) still",
    r"(?:did|have) you [^,]+ <at all>",
    r"^(?:oh )?<jesus|christ|my god|dude|bruh|sigh|argh>(?: christ)?$",
    r"<这么|那么>(?:简单|点|小)~[都也](?:做不|改不|搞不|不会|错)",
    rf"(?:{ZH_START}|你[^,]{{0,6}}|质量|得|的|这也?)<太差|太烂>",
    # The result misses the request.
    rf"{IT} (?:does|did) not <answer|address|match|follow|make sense|make any sense|meet>",
    rf"{IT} is (?:way|completely|totally) <off|broken>",
    r"<not even> (?:close|remotely|what)",
    r"(?:workaround|hack|band-aid|bandaid), <not> an? (?:real |proper )?(?:fix|solution)",
    r"<half> (?:of )?(?:the \w+|it|them) (?:is|are) (?:missing|wrong|broken|not)",
    r"我<要的是|说的是|问的是|让你|叫你>.{1,30}(?:不是|你却|你怎么|干嘛|没让|没叫)",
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
    r"^<seriously|really>(?:\?|, (?:again|this|dude)\b)",
    r"<什么玩意|啥玩意|什么破|光说不练|太蠢|太笨|太敷衍|离谱|一塌糊涂|乱七八糟|气死|受够了|废物|胡说|瞎扯|扯淡>",
    r"<根本不能用|完全不能用|搞什么|什么鬼|他妈|卧槽|烦死|无语|服了你|行不行啊|失望>",
    not_after=DESCRIBED,
)

URGES = Phrases(
    rf"{_ORDER}(?:try|do) (?:it |that |this )?<again|once more|one more time>(?: please| now)?(?:{END}|\?)",
    rf"{_ORDER}<retry|continue|keep going|keep trying|go on|carry on|do not stop|finish it|keep at it>"
    rf"(?: please)?{END}",
    rf"{_ZH_ORDER}<继续|加油|再试试|再试一次|再试一下|再来一次|重试|接着做|别停>(?:看|做|干|一下)?{ZH_END}",
    rf"{_ZH_ORDER}(?:要|先|去|做|没有?|记得|形成)?<验收|闭环>(?:一下|了吗\??|呢\?)?{ZH_END}",
)
