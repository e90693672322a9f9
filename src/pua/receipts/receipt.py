"""A receipt as it is stored: one line of receipts.jsonl. It holds no command, argument, reply or session id."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

FORMAT = "pua-receipt/1"

Count = Annotated[int, Meta(ge=0)]
Verdict = Literal["changed", "restated", "unchanged"]
# `partial` had a short window before, and still has a verdict. The last three have none and are never ranked.
State = Literal["complete", "partial", "insufficient", "cancelled", "refused"]
FINISHED = ("complete", "partial")
Reason = Literal["more_verification", "fewer_repeats", "new_tool", "fewer_failures"]


class Metrics(Struct, frozen=True, gc=False):
    """One window of whole model steps."""

    steps: Count = 0
    calls: Count = 0
    verifications: Count = 0
    repeat_peak: Count = 0
    failures: Count = 0
    text_length: Count = 0


class Phrase(Struct, frozen=True, gc=False):
    id: str
    tone: str
    text: str


class Receipt(Struct, kw_only=True, gc=False):
    format: str  # always FORMAT; it tells our lines from those of other tools
    id: str
    time: float  # of the push or intervention, in seconds since the epoch
    host: str
    trigger: str  # "push", or the rule that spoke
    phrase: Phrase | None = None  # a push's
    level: Count = 0
    flavor: str = ""  # the one in force, although a push is not worded by it
    rounds: int = 3
    state: State
    verdict: Verdict | None = None
    reasons: tuple[Reason, ...] = ()
    evidence: str = ""  # the verdict's reasons in a sentence
    before: Metrics
    after: Metrics
    stratum: str = ""  # names the un-pushed windows that this one is comparable to, if any
    other_interventions: Count = 0  # in the window after
    action_taken: bool | None = None  # None where the action asked for cannot be seen
    failed_again: bool = False  # in the window after, a check failed as it had before, and did not pass
    unsent: bool = False  # a push from a shell that no event carried to the model
    check_passed: bool | None = None  # None where no check was failing, or while it may yet pass
    steps_to_pass: int | None = None
    # `due`: the check was still followed when the line was written, so its outcome is in the database. A reader that
    # does not find it there makes this `lost`. Lines of 0.1.0 do not say.
    follow_up: Literal["none", "due", "lost"] | None = None
    # Set when the holdout drew for this nudge. A withheld one was never sent, and is never ranked.
    arm: Literal["sent", "withheld"] | None = None
    first_of_lot: bool = False  # one draw decides for a whole streak, so only its first nudge is a fair sample


class OpenExperiment(Struct, kw_only=True):
    id: str
    time: float
    host: str
    trigger: str
    phrase: Phrase | None = None
    flavor: str = ""
    rounds: int
    before: Metrics
    after: Metrics  # so far
    unsent: bool = False


class BaseRate(Struct, frozen=True):
    """What happened in the user's own un-pushed windows of one stratum."""

    stratum: str
    windows: int = 0
    changed: int = 0
    failing: int = 0  # those that began with a failing check
    passed: int = 0  # those of them in which it then passed
