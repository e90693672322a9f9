"""The summary of the stored receipts."""

import threading
from collections.abc import Iterable
from datetime import date
from functools import lru_cache

from msgspec.structs import replace

from pua.receipts.receipt import FINISHED, Receipt
from pua.receipts.statistics.days import span
from pua.receipts.statistics.ranking import rank
from pua.receipts.statistics.summary import Filters, Summary
from pua.receipts.statistics.totals import Sources, add_up
from pua.receipts.storage.log import CachedLogs, read_receipts
from pua.receipts.storage.tables import Receipts
from pua.receipts.windows import HORIZON
from pua.receipts.wording.ranking import CAVEAT, format_brief_ranking
from pua.wording import Language

_cached_logs = lru_cache(maxsize=1)(CachedLogs)
_ONE_AT_A_TIME = threading.Lock()  # each ranking holds every receipt's id, and threads make none of them faster


def make_summary(store: Receipts, filters: Filters, language: Language) -> Summary:
    """Keeps the logs in memory, so that the next call reads only what was appended. Threads may share it."""
    store.flush()
    receipts = list(_update_outcomes(_cached_logs(tuple(store.log_paths())).read(), store))
    sources = Sources(receipts, store.open_experiments(), store.base_rates(), store.followed())
    return add_up(sources, filters, date.today(), CAVEAT(language))


def describe_today(store: Receipts, language: Language) -> str:
    """The day's ranking, for the end of a turn that settled a receipt. Empty if no receipt of today is ranked."""
    start, end = span(1, date.today())
    todays = (receipt for receipt in read_receipts(store.log_paths()) if start <= receipt.time < end)
    with _ONE_AT_A_TIME:
        return format_brief_ranking(rank(todays, {}), language)


def stream_receipts(store: Receipts) -> Iterable[Receipt]:
    """Keeps nothing, since a chat's command runs in the resident server."""
    store.flush()
    return _update_outcomes(read_receipts(store.log_paths()), store)


def _update_outcomes(receipts: Iterable[Receipt], store: Receipts) -> Iterable[Receipt]:
    """Fills in whether the check passed, for receipts that were written before that was known."""
    steps, followed = store.late_outcomes(), store.followed()
    for receipt in receipts:
        if receipt.id in steps:
            yield replace(receipt, check_passed=steps[receipt.id] > 0, steps_to_pass=steps[receipt.id] or None)
        elif receipt.check_passed is None and receipt.id not in followed and _was_due(receipt, bool(steps or followed)):
            yield replace(receipt, follow_up="lost")
        else:
            yield receipt


def _was_due(receipt: Receipt, has_outcomes: bool) -> bool:
    """A line that does not say is doubted if it shows a failure, or if the database has no outcomes at all."""
    if receipt.follow_up or receipt.state not in FINISHED or receipt.rounds >= HORIZON:
        return receipt.follow_up == "due"
    return not has_outcomes or bool(receipt.before.failures or receipt.after.failures)
