"""All that the receipts add up to. The page shows it, and `pua rank --json` prints parts of it."""

from typing import Literal

from msgspec import Struct

from pua.receipts.receipt import OpenExperiment, Receipt

Outcome = Literal["passed", "acted"]
Finding = Literal["too_few", "unclear", "helps", "harms"]


class Filters(Struct, frozen=True, kw_only=True):
    """An empty text lets everything through."""

    host: str = ""
    flavor: str = ""
    trigger: str = ""
    days: int = 1  # local days, counting today; 0 is all time


class Rate(Struct, kw_only=True):
    hits: int
    n: int
    value: float | None  # from 0 to 1, and None when n is 0
    low: float  # the 95% interval
    high: float
    too_few: bool
    base: "Rate | None" = None  # in the user's comparable un-pushed windows, if there are any


class Row(Struct, kw_only=True):
    """The finished receipts of one phrase, or of one trigger."""

    key: str  # the phrase's id, or the trigger
    text: str = ""  # the phrase
    tone: str = ""
    count: int
    changed: int
    restated: int
    unchanged: int
    failed_again: int = 0  # of any verdict
    verification_gain: int
    changed_rate: Rate
    acted_rate: Rate  # the action asked for happened; it has no base rate
    passed_rate: Rate  # the failing check then passed


class Ranking(Struct):
    phrases: list[Row]
    automatic: list[Row]


class Effect(Struct, kw_only=True):
    """Sent against withheld nudges of one trigger."""

    trigger: str
    outcome: Outcome
    sent: Rate
    withheld: Rate
    difference: float  # sent minus withheld, from -1 to 1
    low: float  # an interval that allows for all the comparisons, and for looking at any time
    high: float
    finding: Finding


class Counts(Struct, kw_only=True):
    """A withheld nudge is in none of these."""

    total: int = 0  # the sum of the next five
    changed: int = 0
    restated: int = 0
    unchanged: int = 0
    pending: int = 0
    unranked: int = 0  # insufficient, cancelled or refused
    failed_again: int = 0  # among the changed


class Day(Struct, kw_only=True):
    date: str  # local, as 2026-01-31
    changed: int
    restated: int
    unchanged: int
    changed_rate: Rate


class Choices(Struct):
    """The values that the filters can take."""

    hosts: list[str]
    flavors: list[str]
    triggers: list[str]


class Summary(Struct, kw_only=True):
    """Host, flavor and trigger narrow every part but `total` and `choices`. Days narrow `ranking` and `latest`."""

    date: str
    filters: Filters
    choices: Choices
    total: int  # receipts in the logs
    pushes_today: Counts
    automatic_today: Counts
    open: list[OpenExperiment]
    ranking: Ranking
    effects: list[Effect]
    trend: list[Day]  # the last 14 to 90 days, oldest first, with no day missing
    latest: list[Receipt]  # newest first
    caveat: str  # what the rates do not show, in the user's language
