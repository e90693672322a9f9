"""Receipts for the page to show."""

import time
from itertools import count

import msgspec

from pua.receipts.receipt import FORMAT, Metrics, Phrase, Receipt

MARKUP = '"><img src=x onerror="document.title=1"><b>{{ 7 * 7 }}</b>'
_serial = count(1)


def add_receipts(home, times=1, text="Run the check.", **fields):
    defaults = {
        "format": FORMAT,
        "host": "claude-code",
        "trigger": "push",
        "phrase": Phrase(text, "blunt", text) if text else None,
        "flavor": "plain",
        "state": "complete",
        "verdict": "changed",
        "reasons": ("more_verification",),
        "before": Metrics(steps=3, calls=12, repeat_peak=4),
        "after": Metrics(steps=3, calls=9, verifications=3),
    }
    home.mkdir(exist_ok=True)
    with (home / "receipts.jsonl").open("ab") as log:
        for _ in range(times):
            receipt = Receipt(**defaults | {"id": f"r{next(_serial)}", "time": time.time()} | fields)
            log.write(msgspec.json.encode(receipt) + b"\n")


def add_holdout(home, size, sent_passes, withheld_passes):
    for arm, passes in (("sent", sent_passes), ("withheld", withheld_passes)):
        for passed, times in ((True, passes), (False, size - passes)):
            add_receipts(home, times, "", trigger="failures", arm=arm, first_of_lot=True, check_passed=passed)
