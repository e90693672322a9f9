"""What is remembered of a session for its receipts: counts and keyed hashes. Replay keeps none of it."""

from typing import Literal

from msgspec import Struct, field

from pua.receipts.receipt import BaseRate, Phrase, Receipt
from pua.receipts.windows import DEFAULT_ROUNDS, StepCount
from pua.record.state import Attempt, FailedCheck, Hash
from pua.rules.messages import Act
from pua.wording import Language

Arm = Literal["sent", "withheld"]
MAIN = 0


class Experiment(Struct, kw_only=True, omit_defaults=True):
    id: str
    time: float
    trigger: str
    language: Language
    phrase: Phrase | None = None
    level: int = 0
    flavor: str = ""
    rounds: int = DEFAULT_ROUNDS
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
    failures: list[Attempt] = []  # the latest of each streak that was open at its start
    failed_again: bool = False


class Follow(Struct, array_like=True):
    """A window that began with a failing check."""

    start: int
    rounds: int
    receipt: str  # empty for an un-pushed window
    stratum: str
    passed_after: int = 0


class Pursuit(Struct, array_like=True):
    check: FailedCheck
    follows: list[Follow]


class Lot(Struct):
    arm: Arm
    streaks: list[int]  # by their first step; it holds while one of them is open


class Track(Struct, kw_only=True, omit_defaults=True):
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
    pursuits: list[Pursuit] = []
    lot: Lot | None = None

    @property
    def window_start(self) -> int:
        """The last step that would not see a message sent now."""
        return self.step + (self.current is not None)


class Delivery(Struct):
    """The latest push that went out, since a hook that retries is owed the same answer."""

    request: Hash
    experiment: Experiment


class Watch(Struct, kw_only=True, omit_defaults=True):
    tracks: dict[Hash, Track] = {}
    ended: bool = False
    ranking_due: bool = False
    delivery: Delivery | None = None

    @property
    def main(self) -> Track:
        return self.tracks.setdefault(MAIN, Track())

    @property
    def push(self) -> Experiment | None:
        return next((experiment for experiment in self.main.experiments if experiment.phrase), None)

    @property
    def is_open(self) -> bool:
        return self.ranking_due or any(track.experiments or track.pursuits for track in self.tracks.values())


class Books(Struct):
    """A session's watch, with what one event adds to the records."""

    host: str
    watch: Watch = field(default_factory=Watch)
    receipts: list[Receipt] = []
    base_rates: list[BaseRate] = []
    followed: list[str] = []  # receipts whose check may still pass in time
    outcomes: dict[str, int] = {}  # for such receipts, the steps to the pass, or 0 when the horizon is over
    sent: Experiment | None = None  # the push that goes out with the reply
    shows_ranking: bool = False
