"""All that is remembered about a session: counts, kinds and keyed hashes, never its text."""

from msgspec import Struct, field

from pua.events import Decision, Language, Pattern
from pua.signals.facts import CheckKind

Hash = int


class CheckId(Struct, frozen=True):
    runner: str
    kind: CheckKind
    targets: tuple[tuple[Hash, ...], ...] = ()


class Attempt(Struct, kw_only=True, omit_defaults=True):
    """One failed try at a goal."""

    step: int = 0
    error: Hash = 0
    shape: Hash = 0  # the failing tests and their error without its values; 0 when no test is named
    count: int | None = None
    command: Hash = 0
    gist: Hash = 0


class Streak(Struct, kw_only=True, omit_defaults=True):
    """Failed attempts at one goal."""

    failures: int = 0
    attempts: list[Attempt] = []  # the latest few
    pattern: Pattern | None = None
    checks: list[CheckId] = []
    files: set[Hash] = set()
    reported: bool = False  # only the user's reports show these failures
    started: int = 0
    touched: int = 0  # the last step that had to do with it
    changed: bool = False  # something was tried since the last attempt
    waited: bool = False
    adjacent: bool = True  # nothing has succeeded since the last attempt
    spoken_at: int = 0  # the failure count at the last message that asked for a change of approach
    encouraged: bool = False
    denied: bool = False

    @property
    def level(self) -> int:
        return min(4, max(0, self.failures - 1))


class OpenFailure(Struct, omit_defaults=True):
    check: CheckId
    cases: frozenset[Hash] = frozenset()
    was_there_before: bool = False


class Ledger(Struct, kw_only=True, omit_defaults=True):
    """What was changed, against what was checked."""

    changed: bool = False  # code changed at all
    unchecked: bool = False  # code changed after the last passing check
    failing: list[OpenFailure] = []
    jobs: dict[Hash, list[CheckId]] = {}  # checks that run in the background, by call


class Turn(Struct, kw_only=True, omit_defaults=True):
    """Since the user's last prompt."""

    calls: int = 0
    changed: bool = False
    failed: bool = False  # the last check or action failed
    stopped_early: bool = False
    expects_failure: bool = False  # the user asked for a reproduction
    sent_back: list[str] = []


class Agent(Struct, kw_only=True, omit_defaults=True):
    step: int = 0
    seen_calls: list[Hash] = []
    streaks: list[Streak] = []  # the most recently active last
    ledger: Ledger = field(default_factory=Ledger)
    turn: Turn = field(default_factory=Turn)

    @property
    def worst_streak(self) -> Streak:
        return max(reversed(self.streaks), key=lambda streak: streak.failures, default=None) or Streak()


class Intervention(Struct):
    time: float
    decision: Decision
    delivered: bool


class Session(Struct, kw_only=True, omit_defaults=True):
    main: Agent = field(default_factory=Agent)
    sub_agents: dict[Hash, Agent] = {}
    language: Language | None = None
    muted: bool = False
    checks_waived: bool = False
    interventions: int = 0
    last_intervention: Intervention | None = None
    seen_requests: list[Hash] = []


def keep_latest(items: list[Hash], item: Hash, most: int) -> bool:
    """Remember the item among the latest `most`. False if it was there already."""
    if item in items:
        return False
    items.append(item)
    del items[:-most]
    return True
