"""The day's ranking, for the end of a turn that settled a receipt."""

import threading
from collections.abc import Iterable
from datetime import date
from pathlib import Path

from pua.receipts.days import span
from pua.receipts.ranking import rank
from pua.store.receipt_log import read_receipts
from pua.voice.ranking import format_brief_ranking
from pua.wording import Language

_ONE_AT_A_TIME = threading.Lock()  # each ranking holds every receipt's id, and threads make none of them faster


def describe_today(log_paths: Iterable[Path], language: Language) -> str:
    """Nothing, if no receipt of today is ranked. Flush the logs first."""
    start, end = span(1, date.today())
    todays = (receipt for receipt in read_receipts(log_paths) if start <= receipt.time < end)
    with _ONE_AT_A_TIME:
        return format_brief_ranking(rank(todays, {}), language)
