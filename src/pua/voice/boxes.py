"""Boxes that line up in a terminal, whatever their words."""

import re
from collections.abc import Sequence

from rich.cells import cell_len, chop_cells, set_cell_size

from pua.voice.quoting import printable

INNER_WIDTH = 58  # with its frame and a host's prefix, a box fits 80 columns
LONGEST_LABEL = 28
# Terminals disagree on the width of an emoji with a variation selector or a skin tone.
MODIFIERS = "[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff]"

Row = tuple[str, str]


def draw_box(title: str, *sections: Sequence[Row]) -> str:
    """Each section is a table of labels and values. Text that is too wide wraps in its column."""
    parts = [_wrap(title, INNER_WIDTH), *(_lay_out(rows) for rows in sections if rows)]
    width = max(cell_len(line) for part in parts for line in part)
    rule = "─" * (width + 2)
    framed = ("\n".join(f"│ {set_cell_size(line, width)} │" for line in part) for part in parts)
    return f"┌{rule}┐\n" + f"\n├{rule}┤\n".join(framed) + f"\n└{rule}┘"


def _lay_out(rows: Sequence[Row]) -> list[str]:
    labels = [_wrap(label, LONGEST_LABEL) for label, _ in rows]
    width = max(cell_len(line) for label in labels for line in label) + 2
    lines = []
    for label, (_, text) in zip(labels, rows, strict=True):
        value = _wrap(text, INNER_WIDTH - width)
        height = max(len(label), len(value))
        label, value = ([*column, *[""] * (height - len(column))] for column in (label, value))
        lines += [(set_cell_size(left, width) + right).rstrip() for left, right in zip(label, value, strict=True)]
    return lines


def _wrap(text: str, width: int) -> list[str]:
    lines = [""]
    for word in re.sub(MODIFIERS, "", printable(text)).split():
        joined = f"{lines[-1]} {word}".lstrip()
        if cell_len(joined) <= width:
            lines[-1] = joined
        else:
            lines += chop_cells(word, width)
    return list(filter(None, lines)) or [""]
