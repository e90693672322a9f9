"""What is remembered for the KPI card, the marks and the survey: counts, kinds and keyed hashes."""

from typing import Literal

from msgspec import Struct, field

from pua.events import Decision


class TaskRecord(Struct, kw_only=True, omit_defaults=True):
    """Since the current task began. The sets hold kinds of extra work."""

    asked: set[str] = set()
    shown: set[str] = set()
    credited: set[str] = set()
    changed: bool = False
    deployed: bool = False
    corrected: bool = field(default=False, name="pushed")
    delivered: bool = False
    reviewed: bool = False


class Tally(Struct, kw_only=True, omit_defaults=True):
    claims: int = 0  # of "done", after a change to the code
    backed_claims: int = 0
    trials: int = 0  # a change, and the first check after it
    passed_trials: int = 0
    trial_due: bool = False
    slips: int = 0
    corrections: int = field(default=0, name="pushes")
    uncorrected_deliveries: int = field(default=0, name="unpushed_deliveries")
    credits: int = 0
    seen_marks: list[int] = []
    peak_level: int = 0
    peak_failures: int = 0
    trail: str = ""  # the latest calls, three characters each
    # Lines for the user about the latest event, beside the message that was heard.
    side_notices: list[Decision] = field(default_factory=list, name="asides")


class Answer(Struct, frozen=True):
    time: float
    rating: str
    words: int  # a hash of the rating and the summary


class Share(Struct):
    """A bundle that was shown. It leaves `shown` once, so it is sent at most once."""

    bundle: str
    address: int
    status: Literal["shown", "sending", "sent", "failed"] = "shown"
    since: float = 0
    problem: str = ""


class Survey(Struct, kw_only=True, omit_defaults=True):
    answer: Answer | None = None
    share: Share | None = None
