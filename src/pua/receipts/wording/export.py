"""Receipts as files for other programs."""

import csv
import io
from collections.abc import Callable, Sequence
from datetime import datetime
from operator import attrgetter

import msgspec

from pua.receipts.receipt import Metrics, Phrase, Receipt
from pua.safe_json import format_json

BOM = "\ufeff"  # without it, Excel takes the file for the system's code page and garbles Chinese
FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")
PARTS = {"phrase": Phrase, "before": Metrics, "after": Metrics}
NO_PHRASE = Phrase("", "", "")


def export_json(receipts: Sequence[Receipt]) -> str:
    return format_json(receipts, indent=2) + "\n"


def export_csv(receipts: Sequence[Receipt]) -> str:
    fields = [name for name in Receipt.__struct_fields__ if name not in ("format", "time", *PARTS)]
    fields += [f"{part}.{name}" for part, kind in PARTS.items() for name in kind.__struct_fields__]
    read_fields, text = attrgetter(*fields), io.StringIO()
    # Quoting all text keeps it in one cell where a spreadsheet splits at semicolons or tabs too.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
    writer.writerow(["time", *(field.replace(".", "_") for field in fields)])
    for receipt in receipts:
        values = read_fields(msgspec.structs.replace(receipt, phrase=receipt.phrase or NO_PHRASE))
        local_time = datetime.fromtimestamp(receipt.time).astimezone().isoformat(timespec="seconds")
        writer.writerow([local_time, *map(_make_cell, values)])
    return BOM + text.getvalue()


def _make_cell(value: object) -> object:
    if isinstance(value, tuple):
        return " ".join(value)
    if isinstance(value, str):
        line = "".join(char if char.isprintable() else " " for char in value) if not value.isprintable() else value
        return f"'{line}" if line.lstrip().startswith(FORMULA_STARTS) else line
    return value


EXPORTERS: dict[str, Callable[[Sequence[Receipt]], str]] = {"csv": export_csv, "json": export_json}
