"""The three slots. A plan's slot follows from its dimension."""

import re

# In slot order, each with the spellings that name it.
DIMENSIONS = {
    "native_internal": r"native[_ -]internal|原生[内內][置建]",
    "history_reuse": r"history[_ -]reuse|[历歷]史[复復複]用",
    "iteration_efficiency": r"iteration[_ -]efficiency|[迭疊]代效率",
}
SLOTS = {dimension: slot for slot, dimension in enumerate(DIMENSIONS, 1)}


def find_dimension(text: str) -> str | None:
    """None unless the text names exactly one."""
    text = text.lower().replace("\\_", "_")
    named = [name for name, words in DIMENSIONS.items() if re.search(rf"(?<![a-z_])(?:{words})(?![a-z\d_])", text)]
    return named[0] if len(named) == 1 else None
