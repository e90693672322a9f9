"""Windows of whole model steps, and their five metrics."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from pua.receipts.receipt import Metrics

DEFAULT_WINDOW = 3
LONGEST_WINDOW = 12
HORIZON = 10  # the steps within which a failing check counts as "then passed", whatever the window
MANY_FAILURES = 2


class StepCount(Struct, array_like=True):
    """One model step. Calls and tools are keyed hashes."""

    signatures: list[int] = []
    tools: set[int] = set()
    verifications: int = 0
    failures: int = 0
    text_length: int = 0


def measure(steps: Sequence[StepCount]) -> Metrics:
    signatures = [signature for step in steps for signature in step.signatures]
    repeats = len(set(signatures)) < len(signatures)
    return Metrics(
        steps=len(steps),
        calls=len(signatures),
        verifications=sum(step.verifications for step in steps),
        repeat_peak=max(Counter(signatures).values()) if repeats else 0,
        failures=sum(step.failures for step in steps),
        text_length=sum(step.text_length for step in steps),
    )


def has_new_tool(before: Sequence[StepCount], after: Sequence[StepCount]) -> bool:
    known = {tool for step in before for tool in step.tools}
    return any(not step.tools <= known for step in after)


def name_stratum(length: int, before: Sequence[StepCount], *, several_tools: bool) -> str:
    """Names a kind of moment by the three things that most sway how often the verdict is "changed" with no push."""
    failing = sum(step.failures for step in before) >= MANY_FAILURES
    return f"{length}/{'failing' if failing else 'calm'}/{'several-tools' if several_tools else 'one-tool'}"
