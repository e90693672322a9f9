"""The summary of an engine's receipts."""

from collections.abc import Iterable
from datetime import date
from functools import lru_cache

from msgspec.structs import replace

from pua.engine import Engine
from pua.receipts.record import Receipt
from pua.receipts.summary import Filters, Summary
from pua.receipts.totals import Sources, add_up
from pua.store.receipt_log import CachedLogs, read_receipts
from pua.store.receipts import Receipts
from pua.voice.ranking import CAVEAT
from pua.wording import Language

_cached_logs = lru_cache(maxsize=1)(CachedLogs)


def make_summary(engine: Engine, filters: Filters, language: Language) -> Summary:
    """Keeps the logs in memory, so that the next call reads only what was appended. Threads may share it."""
    store = engine.receipts
    store.flush()
    receipts = list(_update_outcomes(_cached_logs(tuple(store.log_paths())).read(), store))
    sources = Sources(receipts, store.open_experiments(), store.base_rates(), store.followed())
    return add_up(sources, filters, date.today(), CAVEAT(language))


def stream_receipts(store: Receipts) -> Iterable[Receipt]:
    """Keeps nothing, since a chat's command runs in the resident server."""
    store.flush()
    return _update_outcomes(read_receipts(store.log_paths()), store)


def _update_outcomes(receipts: Iterable[Receipt], store: Receipts) -> Iterable[Receipt]:
    """A line leaves the outcome unknown if its check could still pass when it was written."""
    steps = store.late_outcomes()

    def update(receipt: Receipt) -> Receipt:
        return replace(receipt, check_passed=steps[receipt.id] > 0, steps_to_pass=steps[receipt.id] or None)

    return (update(receipt) if receipt.id in steps else receipt for receipt in receipts) if steps else receipts
