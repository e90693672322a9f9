"""What is remembered of a session for its receipts: counts and keyed hashes. Replay keeps none of it.

A field's `name` is its key in the database, which a release has fixed.
"""

from typing import Literal

from msgspec import Struct, field

from pua.receipts.receipt import BaseRate, Phrase, Receipt
from pua.receipts.windows import DEFAULT_WINDOW, StepCount
from pua.record.entries import FailedCheck, Hash
from pua.signals.facts import Act
from pua.wording import Language

Arm = Literal["sent", "withheld"]
MAIN = 0


class SeenFailure(Struct, kw_only=True, omit_defaults=True):
    error: Hash = 0
    shape: Hash = 0
    count: int | None = None
    bare_call: Hash = field(default=0, name="gist")


class Experiment(Struct, kw_only=True, omit_defaults=True):
    id: str
    time: float
    trigger: str
    language: Language
    phrase: Phrase | None = None
    level: int = 0
    flavor: str = ""
    rounds: int = DEFAULT_WINDOW
    asks: tuple[Act, ...] = ()
    arm: Arm | None = None
    first_of_lot: bool = False
    # A push from a shell is `queued` until an event carries it. It is `waiting` while an older step is under way.
    stage: Literal["queued", "waiting", "running"] = "queued"
    before: list[StepCount] = []
    after: list[StepCount] = []
    stratum: str = ""
    others: int = 0
    acted: bool = False
    failures: list[SeenFailure] = []  # the latest of each streak that was open at its start
    failed_again: bool = False


class OutcomeWindow(Struct, array_like=True):
    """The steps after a message, or after none, in which a check that was failing may pass."""

    start: int
    length: int  # of the receipt's window
    receipt: str  # empty for an un-pushed window
    stratum: str
    passed_after: int = 0


class FollowedCheck(Struct, array_like=True):
    check: FailedCheck
    outcomes: list[OutcomeWindow]


class HoldoutDraw(Struct):
    """Chance decides once whether all the messages about a streak are sent or withheld."""

    arm: Arm
    streaks: list[int]  # by their goal's id; the draw holds while one of them is open


class AgentWindows(Struct, kw_only=True, omit_defaults=True):
    """One agent's steps."""

    step: int = 0
    recent: list[StepCount] = []
    current: StepCount | None = None  # the step under way, once anything of it was seen
    paired: int = 0  # steps in a row that were cut into pairs for the base rates
    steered: bool = False  # pua has spoken, and the streak has not ended since
    steered_at: set[int] = set()  # the latest steps after which no un-pushed window began
    first_tool: Hash = 0
    varied_at: int = 0  # the step that brought a second tool
    experiments: list[Experiment] = []
    followed_checks: list[FollowedCheck] = field(default_factory=list, name="pursuits")
    draw: HoldoutDraw | None = field(default=None, name="lot")

    @property
    def window_start(self) -> int:
        """The last step that would not see a message sent now."""
        return self.step + (self.current is not None)


class Delivery(Struct):
    """The latest push that went out, kept so that a hook that retries gets the same answer."""

    request: Hash
    experiment: Experiment


class SessionWindows(Struct, kw_only=True, omit_defaults=True):
    agents: dict[Hash, AgentWindows] = field(default_factory=dict, name="tracks")
    ended: bool = False
    ranking_due: bool = False
    delivery: Delivery | None = None

    @property
    def main(self) -> AgentWindows:
        return self.agents.setdefault(MAIN, AgentWindows())

    @property
    def push(self) -> Experiment | None:
        return next((experiment for experiment in self.main.experiments if experiment.phrase), None)

    @property
    def is_open(self) -> bool:
        return self.ranking_due or any(
            windows.experiments or windows.followed_checks for windows in self.agents.values()
        )


class ReceiptBatch(Struct):
    """A session's windows, and all that one event adds to the receipts and base rates. It is saved in one step."""

    host: str
    windows: SessionWindows = field(default_factory=SessionWindows)
    receipts: list[Receipt] = []
    base_rates: list[BaseRate] = []
    followed: list[str] = []  # receipts whose check may still pass in time
    outcomes: dict[str, int] = {}  # for such receipts, the steps to the pass, or 0 when the horizon is over
    sent: Experiment | None = None  # the push that goes out with the reply
    shows_ranking: bool = False
