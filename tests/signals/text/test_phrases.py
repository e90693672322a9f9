import importlib
import pkgutil
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pua.signals.text
from pua.signals.facts import PromptFacts, ReplyFacts
from pua.signals.text.folding import fold
from pua.signals.text.passage import LONGEST_SENTENCE, WINDOW, Passage, sentences_of
from pua.signals.text.phrases import Phrases, compiled
from pua.signals.text.prompts import read_prompt
from pua.signals.text.remarks import expects_failure
from pua.signals.text.replies import read_reply


def all_tables():
    for module in pkgutil.iter_modules(pua.signals.text.__path__, "pua.signals.text."):
        for value in vars(importlib.import_module(module.name)).values():
            members = value.values() if isinstance(value, dict) else value if isinstance(value, tuple) else [value]
            yield from (member for member in members if isinstance(member, Phrases))


TABLES = list(all_tables())
CUES = sorted({cue for table in TABLES for entries in table._by_key.values() for cue, _ in entries})


def test_every_phrase_compiles_although_few_are_ever_needed():
    for table in TABLES:
        re.compile(table.not_after)
        re.compile(table.not_before)
        re.compile(table.unless)
        for phrase in table.phrases:
            assert compiled(phrase).search("") is None


def test_every_cue_is_plain_folded_text_that_the_index_can_find():
    for table in TABLES:
        for key, entries in table._by_key.items():
            for cue, _ in entries:
                assert re.fullmatch(r"[\w -]+", cue)
                assert fold(cue) == cue
                assert key in Passage([cue]).index


def test_a_void_match_does_not_hide_a_later_one():
    assert Phrases("<done>", not_after="not").found(Passage(["a is not done, b is done"]))


@pytest.mark.parametrize("unit", ["still ", "`", "```", '"', "'a ", "还是", "<a-b>\n", "\n", "1. ", "# a\n## "])
def test_only_a_bounded_part_of_a_huge_text_reaches_the_patterns(unit):
    text = unit * (10_000_000 // len(unit))
    sentences = sentences_of(text)
    assert sum(map(len, sentences)) < 8 * WINDOW
    assert all(len(sentence) <= LONGEST_SENTENCE + 1 for sentence in sentences)
    assert not read_reply(text).claims_done
    assert not read_prompt(text).frustrated
    assert not expects_failure(text)


PIECES = st.sampled_from([*CUES, *" \n`\"'<>?。,", "```", "<command-args>", "\ud800", "\x00"]) | st.text(max_size=5)


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.lists(PIECES, max_size=30).map(" ".join))
def test_any_text_is_read_and_line_endings_change_nothing(text):
    text = text.replace("\r", "")
    saved = "\ufeff" + text.replace("\n", "\r\n")
    assert isinstance(read_prompt(text), PromptFacts)
    assert isinstance(read_reply(text), ReplyFacts)
    assert (read_prompt(saved), read_reply(saved)) == (read_prompt(text), read_reply(text))
    assert expects_failure(text) in (True, False)
