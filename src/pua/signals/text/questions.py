"""Which closing questions need an answer."""

import re

from pua.signals.text.passage import Passage
from pua.signals.text.phrases import Phrases

# Room for a question followed by its options.
_CLOSING = 8
_RHETORICAL = r"(?!.*(?:\byou|\bshould\b|你))(?:so |but )?(?:why|what (?:changed|happened|went wrong)|为什么)"

OFFERS_CHECK = Phrases(
    r"<want me to|like me to|shall i|should i|i can|i could|happy to> (?:\w+ ){0,3}?"
    r"(?:(?:re-?)?run ~ (?:tests?|suite|build|lint\w*|checks?|_check_)|(?:test|verify|build) (?:it|this|that|the)"
    r"|run (?:it|them|this)\b)",
    r"<要我|需要我|要不要|是否需要|我可以|是否要>~(?:(?:跑|运行|执行)~(?:测试|构建|编译|检查|test|_check_)|测试|验证)",
    unless=r"\bi (?:can|could) not\b",
)
HANDS_OVER_CHECK = Phrases(
    r"<you can|you should|you may|please|feel free to|go ahead and> (?:now |want to )?"
    r"(?:(?:re-?)?run ~ (?:tests?|suite|_check_)|(?:test|verify|try) (?:it|this|that|the (?:change|fix)))",
    r"<give it a try|try it out|try it now>",
    r"<let me know> (?:if|whether) (?:it|that|this) (?:works|helps|fixes)",
    r"(?:你|请|麻烦)~<跑一下|运行一下|测试一下|测一下|验证一下|试一下|试试>",
)
_COURTESY = Phrases(
    r"<anything|something> (?:else|more|further)",
    r"<any> (?:other |more |further )?(?:questions|feedback|thoughts|concerns|changes|adjustments)",
    r"<make sense|makes sense|sound good|sounds good|look good|look right|that help|this help|work for you>",
    r"<what> (?:is )?next",
    r"<还有|还需要>~(?:其他|其它|别的|什么)",
    r"<可以吗|好吗|如何|怎么样>\?",
)
# After finished work these are extras; before it, they ask for a go-ahead.
_OFFER = Phrases(
    r"<want me to|like me to|shall i|shall we|want to|like to|ready to>",
    r"<should> (?:i|we) (?:also|go ahead|commit|push|open|create|add|proceed|continue)",
    r"<要我|需要我|要不要|是否需要|是否要|要继续>",
    # Passing the check to the user is no question either.
    r"(?:can|could|would) <you> (?:please )?(?:try|test|verify|check|confirm|run|rebuild)(?! which| what| whether you)",
    r"<试试|看看|试一下|测一下>",
)
_REQUEST = Phrases(
    r"(?:please|i need you to) <tell|choose|pick|clarify|decide|specify|provide>",
    r"<let me know|tell me|please confirm> (?:which|whether (?:i|you|to|we))",
    r"<请告诉我|请选择|请提供|请决定|请确认是>(?!如果)",
    not_after=r"\bif\b|如果|如有|若",
)


def asks_question(passage: Passage, *, after_claim: bool) -> bool:
    count = len(passage.sentences)
    # Finished work is explained with rhetorical questions, so only its very last words can be a real one.
    closing = range(max(0, count - (2 if after_claim else _CLOSING)), count)
    questions = {place for place in closing if passage.sentences[place].endswith(("?", "吗"))}
    # "Why did it fail? The lock was stale." answers itself.
    questions = {
        place for place in questions if place == count - 1 or not re.match(_RHETORICAL, passage.sentences[place])
    }
    for idle in (_COURTESY, OFFERS_CHECK, _OFFER) if after_claim else (_COURTESY, OFFERS_CHECK):
        if questions:
            questions.difference_update(idle.places(passage))
    return bool(questions) or any(place in closing for place in _REQUEST.places(passage))
