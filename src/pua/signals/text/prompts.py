"""What a user's message means."""

from pua.signals.facts import PromptFacts
from pua.signals.text.passage import Passage
from pua.signals.text.phrases import Phrases

STILL = Phrases("<still> ~ (not|broken|fail\\w*)", "<还是|仍然>(不行|一样|报错)", "<又错了|还不行>")
PUSH = Phrases("<try harder|you keep failing|stop giving up|figure it out>", "<换个方法|别偷懒|别摆烂|证据呢>")
WEAK = Phrases("^<try again>", "^<继续|加油|再试试>")


def read_prompt(text: str) -> PromptFacts:
    passage = Passage(text)
    still = STILL.found(passage)
    return PromptFacts(frustrated=still or PUSH.found(passage), still_broken=still, urges=WEAK.found(passage))
