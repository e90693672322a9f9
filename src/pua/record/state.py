"""All that is remembered about a session: counts, kinds and keyed hashes, never its text.

A field's `name` is its key in the database, which a release has fixed.
"""

from typing import Literal

from msgspec import Struct, field

from pua.events import Decision
from pua.record.code import Code
from pua.record.counts import Survey, Tally, TaskRecord
from pua.record.entries import CheckId, Hash, Record
from pua.record.streaks import Goal, Streak
from pua.record.terms import Terms
from pua.signals.facts import TaskType
from pua.wording import Language


class Habits(Struct, kw_only=True, omit_defaults=True):
    spot: set[Hash] = set()  # the lines that the last edit added
    spot_edits: int = 0  # edits in a row that each replaced the one before
    of_last_edit: str = ""
    of_last_attempt: str = ""  # the habit of the edit that led to the latest check
    passed: list[CheckId] = []
    broken: CheckId | None = None  # the test run that failed last
    fixed: bool = False  # it passed again, and nothing was edited since


class Method(Struct, kw_only=True, omit_defaults=True):
    """Progress with the method, while a streak is open."""

    steps: set[int] = set()
    checklist: set[int] = field(default_factory=set, name="checks")  # the ticked items
    read: set[Hash] = set()
    changed_after_digging: bool = False
    question_held: bool = False
    stop_held: bool = False
    reframes: list[str] = []
    errors: list[Hash] = []


class Diagnosis(Struct, kw_only=True, omit_defaults=True):
    given: bool = False
    unsourced: bool = False
    places: set[Hash] = set()  # the files that it names, until one is changed
    touched: set[Hash] = set()  # in the current step
    fix_pending: bool = False
    asked: bool = False
    called_out: bool = False


class Route(Struct, kw_only=True, omit_defaults=True):
    flavor: str = ""  # empty until the first switch
    tried: list[str] = []
    suggested: str = ""
    modes: set[str] = set()  # the failure modes seen in this task


class ChosenPlan(Struct, omit_defaults=True):
    rank: int
    verify: str  # filed on purpose, and redacted
    checks: list[CheckId]  # those that it names
    begun: bool = False
    verified: bool = False
    pointed_to_fail: bool = False


class Planning(Struct, kw_only=True, omit_defaults=True):
    chosen: ChosenPlan | None = None
    asked: bool = False  # for a pool, or it wrote one unasked
    exhausted: bool = False  # no plan is left, so it is right to stop


class LessonDue(Struct):
    errors: set[Hash]
    failures: int
    last_step: int


class Turn(Struct, kw_only=True, omit_defaults=True):
    """Since the user's last prompt."""

    first_step: int = 0
    task: TaskType = "vague"
    calls: int = 0
    failed: bool = False  # the last check or action failed
    wants_red: bool = False  # the user asked for a failing test, and no fix has begun
    allows_test_change: bool = False
    limits_work: bool = False
    follows_complaint: bool = False
    values: set[Hash] = set()  # the literals in the prompt
    todos: int | None = None  # the items of its to-do list that are open, if it touched the list in this turn
    closed_todos: set[Hash] = set()
    near_boundary: int = 0  # nonzero just after a refusal, when giving up is no excuse
    check_refused: bool = False
    stopped: bool = False
    stopped_early: bool = False
    sent_back: list[str] = []


class Agent(Struct, kw_only=True, omit_defaults=True):
    step: int = 0
    task: TaskType = "vague"
    has_task: bool = False
    delivered: bool = False
    under_streak: bool = False
    resumed: bool = False
    seen_calls: list[Hash] = []
    record: Record = field(default_factory=Record)
    goals: list[Goal] = []  # the most recently active last
    last_goal: int = 0
    aged_at: int = 0
    last_remark: Hash = 0
    change_pending: bool = False  # a call that changes something was asked for, and its result has not come
    habits: Habits = field(default_factory=Habits)
    method: Method = field(default_factory=Method)
    diagnosis: Diagnosis = field(default_factory=Diagnosis)
    route: Route = field(default_factory=Route)
    planning: Planning = field(default_factory=Planning)
    lesson_due: LessonDue | None = None
    turn: Turn = field(default_factory=Turn)

    @property
    def streaks(self) -> list[Streak]:
        return [streak for goal in self.goals if (streak := Streak(goal, self.record)).attempts]

    @property
    def has_streak(self) -> bool:
        return any(run.attempt for goal in self.goals for run in self.record.runs_at(goal.id))

    @property
    def pressure(self) -> int:
        """The highest level at which the agent was told to change its approach."""
        spoken = (goal for goal in self.goals if goal.spoken_at)
        return max((Streak(goal, self.record).level_at(goal.spoken_at) for goal in spoken), default=0)

    @property
    def worst_streak(self) -> Streak:
        streaks = self.streaks or [Streak(Goal(0), self.record)]
        return max(reversed(streaks), key=lambda each: (each.level, each.failures)) if streaks[1:] else streaks[0]


class Intervention(Struct):
    time: float
    decision: Decision
    delivered: bool
    request: Hash = 0
    withheld: bool = False  # by the holdout


class Session(Struct, kw_only=True, omit_defaults=True):
    main: Agent = field(default_factory=Agent)
    sub_agents: dict[Hash, Agent] = {}
    code: Code = field(default_factory=Code)
    language: Language | None = None
    muted: bool = False
    checks_waived: bool = False
    under_method: bool = False  # the current task runs in `on`, whatever the mode
    briefed: bool = False
    review_due: bool = False
    breakthroughs: int = 0
    offered_lessons: list[int] = []
    interventions: int = 0
    last_intervention: Intervention | None = None
    seen_requests: list[Hash] = []
    seen_events: list[Hash] = []
    terms: Terms | None = None
    running_shells: list[Hash] = []
    jobs: dict[Hash, bool] = {}  # calls that may still be running, and whether an answer can depend on each
    seeks_parent: bool = False  # it is a fork, and the session that it came from is not known yet
    terms_news: Literal["inherited", "lapsed", "damaged"] | None = None  # what the user has yet to be told
    tally: Tally = field(default_factory=Tally)
    task_record: TaskRecord = field(default_factory=TaskRecord)
    survey: Survey = field(default_factory=Survey)

    @property
    def engaged(self) -> bool:
        """The user started something here that goes on even while the mode is `off`."""
        return bool(self.under_method or self.terms or self.running_shells or self.seeks_parent or self.terms_news)


def keep_latest(items: list[Hash], item: Hash, most: int) -> bool:
    """Remember the item among the latest `most`. False if it was there already."""
    if item in items:
        return False
    items.append(item)
    del items[:-most]
    return True
