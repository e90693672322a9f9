"""Receipts for the tests of reading them."""

import time
from itertools import count

import msgspec

from pua.receipts.receipt import FORMAT, Metrics, Phrase, Receipt

_serial = count()
_PLAIN = Receipt(
    format=FORMAT,
    id="",
    time=0,
    host="claude-code",
    trigger="push",
    state="complete",
    before=Metrics(),
    after=Metrics(),
)


def receipt(phrase="proof", text="先拿出证据。", gain=0, **fields):
    usual = {
        "id": f"r{next(_serial)}",
        "time": time.time(),
        "verdict": "changed",
        "phrase": None if "trigger" in fields else Phrase(phrase, "evidence", text),
        "before": Metrics(verifications=5),
        "after": Metrics(verifications=5 + gain),
    }
    return msgspec.structs.replace(_PLAIN, **usual | fields)


def lines(*receipts):
    return msgspec.json.Encoder().encode_lines(receipts)


def append(path, data):
    path.parent.mkdir(exist_ok=True)
    with path.open("ab") as file:
        file.write(data)
