"""The summary of an engine's receipts."""

from collections.abc import Iterable
from datetime import date
from functools import lru_cache

from msgspec.structs import replace

from pua.engine import Engine
from pua.events import Language
from pua.receipts.record import Receipt
from pua.receipts.summary import Filters, Summary
from pua.receipts.totals import Sources, add_up
from pua.store.receipt_log import CachedLogs, read_receipts
from pua.voice.ranking import CAVEAT

_cached_logs = lru_cache(maxsize=1)(CachedLogs)


def make_summary(engine: Engine, filters: Filters, language: Language) -> Summary:
    """Keeps the logs in memory, so that the next call reads only what was appended. Threads may share it."""
    store = engine.receipts
    store.flush()
    receipts = list(_add_late_passes(_cached_logs(tuple(store.log_paths())).read(), store.late_passes()))
    sources = Sources(receipts, store.open_experiments(), store.base_rates(), store.followed())
    return add_up(sources, filters, date.today(), CAVEAT(language))


def stream_receipts(engine: Engine) -> Iterable[Receipt]:
    """Keeps nothing, since a chat's command runs in the resident server."""
    engine.receipts.flush()
    return _add_late_passes(read_receipts(engine.receipts.log_paths()), engine.receipts.late_passes())


def _add_late_passes(receipts: Iterable[Receipt], late: dict[str, int]) -> Iterable[Receipt]:
    if not late:
        return receipts
    return (
        replace(each, check_passed=True, steps_to_pass=late[each.id]) if each.id in late else each for each in receipts
    )
