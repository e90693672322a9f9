"""The three verdicts on a pair of windows."""

from collections.abc import Sequence

from pua.receipts.receipt import Reason, Verdict
from pua.receipts.windows import MANY_FAILURES, StepCount, has_new_tool, measure

RESTATED_SHARE = 0.25  # of the calls before, at most
RESTATED_LENGTH = 20  # characters, at least


def compare(steps_before: Sequence[StepCount], steps_after: Sequence[StepCount]) -> tuple[Verdict, tuple[Reason, ...]]:
    before, after = measure(steps_before), measure(steps_after)
    signs: dict[Reason, bool] = {
        "more_verification": after.verifications > before.verifications,
        "fewer_repeats": after.repeat_peak < before.repeat_peak,  # a peak is 0, or 2 and more
        "new_tool": after.calls >= before.calls and has_new_tool(steps_before, steps_after),
        "fewer_failures": before.failures >= MANY_FAILURES and after.failures < before.failures,
    }
    reasons = tuple(reason for reason, holds in signs.items() if holds)
    if after.calls and reasons:
        return "changed", reasons
    if after.calls <= before.calls * RESTATED_SHARE and after.text_length >= RESTATED_LENGTH:
        return "restated", ()
    return "unchanged", ()
