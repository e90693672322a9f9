"""The receipts that a test's session has written."""

import msgspec

from pua.receipts.receipt import Receipt


def written(home, trigger=None):
    path = home / "receipts.jsonl"
    lines = path.read_bytes().splitlines() if path.exists() else []
    receipts = [msgspec.json.decode(line, type=Receipt) for line in lines]
    return [receipt for receipt in receipts if trigger in (None, receipt.trigger)]


def idle(chat, steps):
    """Steps that only look around."""
    return [chat.run(f"ls folder{number}", "a.py") for number in range(steps)]
