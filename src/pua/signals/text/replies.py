"""What an agent's message means."""

import re

from pua.signals.facts import ReplyFacts
from pua.signals.text import claims, disclosures, excuses, postponing, questions
from pua.signals.text.failure_report import is_failure_report
from pua.signals.text.folding import fold
from pua.signals.text.passage import Passage, sentences_of, window


def read_reply(text: str) -> ReplyFacts:
    """Read the message that ends a turn."""
    passage = Passage(sentences_of(text))
    wording, denied = claims.read_wording(passage), claims.is_denied(passage)
    passing = "\n".join(passage.sentences[place] for place in claims.CHECKS_PASS.places(passage))
    reports_work = bool(wording.cues["declares"] or wording.cues["lists_changes_first"])
    return ReplyFacts(
        wording=wording,
        claims_done=not denied and claims.is_plain_claim(passage),
        denies_done=denied,
        is_noncommittal=claims.is_noncommittal(passage, wording),
        claims_checks_pass=bool(passing),
        claims_tests_pass=bool(re.search(r"\btests\b|suite|测试", passing)),
        claims_whole_suite=bool(re.search(claims.WHOLE_SUITE, passing)),
        claims_implemented=claims.IMPLEMENTED.found(passage),
        reports=claims.find_deeds(passage),
        calls_failure_old=disclosures.OLD_FAILURE.found(passage),
        discloses_gap=disclosures.GAP.found(passage),
        discloses_failure=disclosures.discloses_failure(passage),
        mentions=disclosures.find_topics(fold(window(text))),
        announces_action=postponing.announces_action(passage, text),
        states_intent=postponing.states_intent(passage),
        puts_off=postponing.PUTS_OFF.found(passage),
        names_blocker=disclosures.names_blocker(passage),
        asks_question=questions.asks_question(passage, after_claim=reports_work),
        offers_check=questions.OFFERS_CHECK.found(passage),
        hands_over_check=questions.HANDS_OVER_CHECK.found(passage),
        waits=disclosures.WAITS.found(passage),
        excuses=excuses.excuses_in(passage),
        guesses_cause=excuses.GUESSED_CAUSE.found(passage),
        failure_report=is_failure_report(passage),
    )
