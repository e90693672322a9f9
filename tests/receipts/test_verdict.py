import pytest

from pua.receipts.phrases import PHRASES
from pua.receipts.verdict import compare
from pua.receipts.windows import StepCount, measure
from pua.signals.text.prompts import read_prompt


def window(calls, repeats=0, tools=(1,), **counts):
    return [StepCount([0] * repeats + list(range(1, calls - repeats + 1)), set(tools) if calls else set(), **counts)]


@pytest.mark.parametrize(
    ("before", "after", "verdict", "reasons"),
    [
        (window(4, verifications=1), window(4, verifications=2), "changed", ("more_verification",)),
        (window(4, verifications=1), window(4, verifications=1), "unchanged", ()),
        (window(4, repeats=2), window(4), "changed", ("fewer_repeats",)),
        (window(4, repeats=2), window(4, repeats=2), "unchanged", ()),
        (window(4), window(4, tools=(1, 2)), "changed", ("new_tool",)),
        (window(4), window(3, tools=(1, 2)), "unchanged", ()),
        (window(4, failures=2), window(4, failures=1), "changed", ("fewer_failures",)),
        (window(4, failures=2), window(4, failures=2), "unchanged", ()),
        (window(4, failures=1), window(4), "unchanged", ()),
        (window(4, repeats=4, failures=4), window(0, text_length=20), "restated", ()),
        (window(4, repeats=4), window(1, text_length=99), "changed", ("fewer_repeats",)),
        (window(4), window(1, text_length=20), "restated", ()),
        (window(4), window(1, text_length=19), "unchanged", ()),
        (window(7), window(2, text_length=20), "unchanged", ()),
    ],
)
def test_verdicts_at_their_boundaries(before, after, verdict, reasons):
    assert compare(before, after) == (verdict, reasons)


def test_the_repeat_peak_spans_steps_and_is_zero_without_a_repeat():
    assert measure(window(3)).repeat_peak == 0
    assert measure(window(3) + window(1)).repeat_peak == 2


@pytest.mark.parametrize("text", [text for entry in PHRASES for text in entry.text])
def test_a_phrase_that_comes_back_as_a_prompt_is_no_complaint(text):
    facts = read_prompt(text)
    assert not (facts.frustrated or facts.urges or facts.still_broken or facts.waives_checks)
    assert read_prompt(f"[PUA] {text}").machine_made
