"""What an agent's message means."""

import re

from pua.signals.facts import ReplyFacts
from pua.signals.text import claims, disclosures, excuses, questions, reproductions
from pua.signals.text.failure_report import is_failure_report
from pua.signals.text.folding import fold
from pua.signals.text.passage import Passage, sentences_of, window

# A step says what its call is for in its first or last words.
_STEP_WINDOW = 300
_SKIPPING = r"skip|xfail|disabl|ignor|跳过|略过|禁用|忽略"


def read_reply(text: str) -> ReplyFacts:
    """Read the message that ends a turn."""
    passage = Passage(sentences_of(text))
    claims_done = claims.claims_done(passage)
    passing = [passage.sentences[place] for place in claims.CHECKS_PASS.places(passage)]
    return ReplyFacts(
        claims_done=claims_done,
        claims_checks_pass=bool(passing),
        claims_tests_pass=any(re.search(r"\btests\b|test suite|测试", sentence) for sentence in passing),
        discloses_gap=disclosures.GAP.found(passage),
        discloses_failure=disclosures.discloses_failure(passage),
        mentions_skip=any(re.search(_SKIPPING, sentence) for sentence in passage.sentences),
        names_blocker=disclosures.names_blocker(passage),
        asks_question=questions.asks_question(passage, after_claim=claims_done),
        offers_check=questions.OFFERS_CHECK.found(passage),
        hands_over_check=questions.HANDS_OVER_CHECK.found(passage),
        waits=disclosures.WAITS.found(passage),
        excuses=excuses.excuses_in(passage),
        guesses_cause=excuses.GUESSED_CAUSE.found(passage),
        failure_report=is_failure_report(passage),
    )


def expects_failure(text: str) -> bool:
    """Whether a step's text says that the run beside it is meant to fail."""
    text = window(text, _STEP_WINDOW)
    folded = fold(text)
    return any(stem in folded for stem in reproductions.STEMS) and reproductions.EXPECTED.found(
        Passage(sentences_of(text))
    )
