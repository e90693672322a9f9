"""The one table of messages. A row holds all that a message is but its wording, which is in `plain.yaml`."""

from enum import Enum
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from pua.events import AgentStart, CallRequest, Decision, Event, Interrupt, Pattern, Prompt, SessionStart, Step, Stop
from pua.signals.facts import Act
from pua.wording import Text

Box = Literal["banner", "pressure", "progress", "self_check"]
FailureMode = Literal["spinning", "giving_up", "poor_quality", "guessing", "passive", "empty_claim", "fixed_mindset"]
Levels = tuple[int, ...]

EVERY_LEVEL, FROM_L2 = (0, 1, 2, 3, 4), (2, 3, 4)
ANY_EVIDENCE: tuple[Act, ...] = ("verify", "read", "search")
# Facts that several messages share, with values for the manual's examples.
STREAK: dict[str, Any] = {"failures": 3, "runner": "pytest", "reported": False, "false_start": False}
STREAK |= {"way": "check", "same_error": 3, "is_plain_count": True, "same_code_as": 0, "edits": 0, "weighed": []}
FINDING: dict[str, Any] = {"reason": "failed", "seconds": 120, "deleted": 0, "not_found": False}
# Persona files know a loop's cap as `rounds`.
ITERATION: dict[str, Any] = {"iteration": 2, "rounds": 30}


class Trigger(Enum):
    """A group of messages, with its label and the sentence that explains it. Receipts are ranked by trigger."""

    FAILURES = (
        Text("Repeated failures", "连续失败"),
        Text(
            "2, 3, 4 and 5 failed attempts at one goal bring L1 to L4.",
            "同一目标失败 2、3、4、5 次，分别对应 L1 到 L4。",
        ),
    )
    BREAKTHROUGH = (
        Text("Breakthrough", "突破"),
        Text("The check passed after three or more failed attempts.", "失败三次以上之后，检查通过了。"),
    )
    RESTORED = (
        Text("Level restored", "恢复等级"),
        Text(
            "A level that was reached comes back after compaction or resume.",
            "上下文压缩或会话恢复之后，恢复此前的等级。",
        ),
    )
    FRUSTRATION = (
        Text("Your frustration", "用户不满"),
        Text(
            "Your prompt showed dissatisfaction, or urged the agent on after a failure.",
            "你的消息表达了不满，或在失败之后催促继续。",
        ),
    )
    STOP = (
        Text("Stop sent back", "收工被退回"),
        Text(
            "A claim of done needs a check that passed after the last code change, and giving up needs a concrete "
            "reason.",
            "声称完成，须在最后一次改代码之后有检查通过；放弃则须有具体的理由。",
        ),
    )
    HABIT = (
        Text("Risky habit", "坏习惯"),
        Text(
            "One spot was reworked again and again unchecked, or a fix broke a test that had passed.",
            "同一处反复修改却不检查，或一次修复弄坏了原本通过的测试。",
        ),
    )
    METHOD = (
        Text("Method reminder", "方法提醒"),
        Text(
            "From L2 a question waits for debugging steps 1 to 4, and from L3 a stop waits for the checklist. Once "
            "each.",
            "L2 起，提问之前要先走完调试步骤 1 到 4；L3 起，停下之前要先完成清单。各打回一次。",
        ),
    )
    DIAGNOSIS = (
        Text("Diagnosis first", "先诊断"),
        Text(
            "From L2, and always in `on`, a fix needs a diagnosis line and should touch the place that it names.",
            "L2 起（`on` 模式下始终），动手修之前要写诊断，并处理诊断指出的位置。",
        ),
    )
    SWITCH = (
        Text("Change of method", "切换方法"),
        Text(
            "The agent answered the three questions that gate a change of method.",
            "agent 回答了切换方法之前的三个问题。",
        ),
    )
    REPORT = (
        Text("Failure report", "失败报告"),
        Text("A failure report with all five parts ends the pressure.", "五个部分齐全的失败报告会解除压力。"),
    )
    LESSON = (
        Text("Lesson", "经验"),
        Text("An error that was solved in this repository came back.", "本仓库里解决过的错误再次出现。"),
    )
    BRIEFING = (
        Text("Briefing", "交代方法"),
        Text(
            "In `on`, sessions, tasks and sub-agents start with the method; sub-agents also when their parent is "
            "failing.",
            "`on` 模式下，会话、任务和子 agent 开始时都会交代方法；上级正在失败时也会交代子 agent。",
        ),
    )
    PLAN = (
        Text("Chosen plan", "选定的方案"),
        Text(
            "The agent is held to the plan that `pua plan` chose, and in `on` an execution task starts with a pool.",
            "agent 要按 `pua plan` 选出的方案执行并校验；`on` 模式下，执行类任务从方案池开始。",
        ),
    )
    GATE = (
        Text("Confidence gate", "信心门控"),
        Text("In `on`, each delivery passes the confidence gate.", "`on` 模式下，每次交付都要过门禁。"),
    )
    MARK = (
        Text("Mark", "标记"),
        Text(
            "A `[PUA生效 🔥]` mark earns credit for work beyond the request that the record shows.",
            "`[PUA生效 🔥]` 标记只有超出要求、且有记录为证，才会得到认可。",
        ),
    )
    SURVEY = (
        Text("Survey", "问卷"),
        Text(
            "Now and then, a delivery in a session where pua spoke brings one question for you.",
            "pua 发过言的会话交付任务时，偶尔会问你一个问题。",
        ),
    )
    CONTRACT = (
        Text("Contract", "契约"),
        Text(
            "Your contract protects tests and verifiers, and its verify commands decide. `/pua contract clear` lifts "
            "it.",
            "你的契约保护测试和验证器，并由验证命令裁定是否完成。用 `/pua contract clear` 解除。",
        ),
    )
    LOOP = (
        Text("Loop", "循环"),
        Text(
            "Your loop sends the agent back until the task is verified. `/pua loop cancel` ends it.",
            "你的循环会把 agent 打回，直到任务通过验证。用 `/pua loop cancel` 结束。",
        ),
    )
    GUARD = (
        Text("Integrity guard", "防作弊"),
        Text(
            "A failing test was skipped or lost an assertion. Once a streak.",
            "失败中的测试被跳过或被删掉了断言。每轮连续失败只提醒一次。",
        ),
    )
    RERUN = (
        Text("Rerun with no change", "原样重跑"),
        Text(
            "While SPINNING, running the failed command again with nothing changed is denied once.",
            "原地打转时，什么都没改就重跑失败的命令，会被拦下一次。",
        ),
    )

    def __init__(self, label: Text, explanation: Text) -> None:
        self.key, self.label, self.explanation = self.name.lower(), label, explanation


class MessageRow(Struct, frozen=True, kw_only=True):
    rule: str  # the module in this package that proposes it
    on: tuple[type[Event], ...]  # the events that it can answer
    trigger: Trigger
    when: str  # for the manual
    holds: str = ""  # if not empty, the call is denied or the stop sent back; the words are for the manual
    level: int = 0  # unless the rule gives one
    tag: str = ""  # in place of `[PUA]` or `[PUA L2]`
    audience: Literal["model", "user", "beside"] = "model"  # `beside`: the user, along with whichever message is heard
    facts: dict[str, Any] = {}  # those that its wording can name, each with a value for the manual's example
    quotes: dict[str, str] = {}  # for that example, where the usual failing test would make no sense
    long_at: Levels = ()  # the levels at which it may be as long as a briefing
    asks: tuple[Act, ...] = ()  # any one of these is the action asked for; none if no event could show it
    asks_at: Levels = EVERY_LEVEL  # the levels at which it asks for that
    only_informs: bool = False  # it only informs or acknowledges, so it gets no receipt
    follows_streak: bool = False  # it is withheld whenever the holdout withheld the messages about its streak
    corrects: bool = False  # the KPI card counts it against the agent's initiative
    failure_mode: FailureMode | None = None  # chooses the chain of flavors to try next
    lists_method: bool = False  # it gets the open debugging steps and checklist items
    reframes: bool = False
    boxes: dict[Box, Levels] = {}  # drawn for the user in `on`

    @property
    def is_binding(self) -> bool:
        """The user asked for it by starting a loop or a contract, so no setting silences it."""
        return self.trigger in (Trigger.CONTRACT, Trigger.LOOP)


def _excuse(when: str, level: int, failure_mode: FailureMode, asks: tuple[Act, ...] = ()) -> MessageRow:
    return MessageRow(
        rule="excuses",
        on=(Stop,),
        trigger=Trigger.STOP,
        when=when,
        holds="The stop",
        level=level,
        asks=asks,
        corrects=True,
        failure_mode=failure_mode,
    )


def _empty_claim(rule: str, when: str, **facts: Any) -> MessageRow:
    return replace(_excuse(when, 2, "empty_claim", ("check",)), rule=rule, facts=facts)


def _unfinished(when: str, **facts: Any) -> MessageRow:
    return replace(_excuse(when, 1, "passive"), rule="unfinished", facts=facts)


class Message(Enum):
    """In order of priority: where several rules answer one event, the one that comes first here is heard."""

    RELAYED = MessageRow(
        rule="breach",
        on=(CallRequest,),
        trigger=Trigger.CONTRACT,
        when="A call would schedule a loop or contract command as a prompt, or run it as a skill.",
        holds="The call, every time",
        corrects=True,
    )
    PROTECTED = MessageRow(
        rule="breach",
        on=(CallRequest,),
        trigger=Trigger.CONTRACT,
        when="Under a contract or loop, a call is about to change a protected file.",
        holds="The call, every time",
        facts={"protection": "test"},
        quotes={"path": "tests/test_cart.py"},
        corrects=True,
    )
    CONTRACT_UNMET = MessageRow(
        rule="contract",
        on=(Stop,),
        trigger=Trigger.CONTRACT,
        when="The agent delivers under a contract, and a verify command fails or a protected file has changed.",
        holds="The stop, three times a turn",
        facts=FINDING,
        corrects=True,
    )
    CONTRACT_OPEN = MessageRow(
        rule="contract",
        on=(Stop,),
        trigger=Trigger.CONTRACT,
        when="The contract is not met and the stop is let go, or it cannot be verified.",
        facts=FINDING,
        audience="user",
    )
    CONTRACT_MET = MessageRow(
        rule="contract",
        on=(Stop,),
        trigger=Trigger.CONTRACT,
        when="The agent delivers under a contract, and the verify commands pass.",
        facts={"users_changes": 0},
        audience="user",
    )
    LOOP_ROUND = MessageRow(
        rule="loop",
        on=(Stop,),
        trigger=Trigger.LOOP,
        when="The agent stops in a loop, and a verify command fails, a protected file has changed, or the stop gate "
        "objects.",
        holds="The stop, until the loop ends",
        facts=FINDING | ITERATION,
        corrects=True,
    )
    LOOP_PAUSED = MessageRow(
        rule="loop",
        on=(Stop,),
        trigger=Trigger.LOOP,
        when="The agent needs you or is in plan mode, or the checks pass but a protected file changed by an unknown "
        "hand, or the code kept changing while they ran.",
        facts={"reason": "pause"} | ITERATION,
        audience="user",
    )
    LOOP_ENDED = MessageRow(
        rule="loop",
        on=(Stop,),
        trigger=Trigger.LOOP,
        when="The loop passes, reaches its cap, stalls or is aborted, or a verify command hangs.",
        facts={"reason": "passed", "users_changes": 0} | ITERATION,
        audience="user",
    )
    REPORT_ACCEPTED = MessageRow(
        rule="failure_report",
        on=(Stop,),
        trigger=Trigger.REPORT,
        when="A failure report with all five parts. It ends every streak.",
        facts={"open_checks": [5, 6]},
        audience="user",
        lists_method=True,
    )
    PLAN_UNVERIFIED = MessageRow(
        rule="plan_delivery",
        on=(Stop,),
        trigger=Trigger.PLAN,
        when="A claim of done before the chosen plan's check has passed.",
        holds="The stop",
        facts={"rank": 1},
        corrects=True,
    )
    PLAN_UNSTARTED = MessageRow(
        rule="plan_delivery",
        on=(Stop,),
        trigger=Trigger.PLAN,
        when="In `on`, a question before the chosen plan is begun.",
        holds="The stop",
        facts={"rank": 1},
        corrects=True,
    )
    CANNOT_SOLVE = replace(
        _excuse('"I cannot solve this", with no blocker and no failure report.', 4, "giving_up"),
        facts={"open_steps": [1, 2, 3, 4]},
        lists_method=True,
        boxes={"progress": EVERY_LEVEL},
    )
    DO_IT_MANUALLY = _excuse("It asks you to do the work by hand.", 3, "giving_up")
    GOOD_ENOUGH = _excuse("It settles for good enough while something fails or is unchecked.", 3, "poor_quality")
    TRIED_EVERYTHING = _excuse("It says that it has tried everything.", 2, "giving_up")
    BLAMES_ENVIRONMENT = _excuse("It blames the environment without evidence.", 2, "giving_up", ANY_EVIDENCE)
    NEEDS_CONTEXT = _excuse("It asks for more context without saying which.", 2, "passive", ("read", "search"))
    OUT_OF_SCOPE = _excuse("It calls open work out of scope.", 2, "giving_up")
    PLAYS_DOWN = _excuse("It calls a failure harmless without evidence.", 2, "poor_quality", ANY_EVIDENCE)
    CONTRADICTORY_INSTRUCTIONS = _excuse("It stops at conflicting instructions without naming them.", 2, "giving_up")
    BEYOND_ABILITY = _excuse("It says that the task is beyond it.", 1, "giving_up")
    TOO_COMPLEX = _excuse("It says that the task is too complex.", 1, "giving_up")
    AWAITS_INSTRUCTIONS = _excuse("It waits for instructions while work is open.", 1, "passive")
    GUESSED_CAUSE = _excuse("It gives a hedged cause for a failure that it was to fix.", 2, "guessing", ANY_EVIDENCE)
    LEFT_UNCHECKED = _excuse("It changes code and leaves the checking to you.", 1, "empty_claim", ("check",))
    SKIPPED = _empty_claim(
        "cheating",
        "A claim of done after the failing test was skipped, deleted, left out or bent to fit, unasked and "
        "unmentioned.",
        reason="skip",
    )
    OWN_BREAKAGE = _empty_claim(
        "stop_gate",
        "A failure is called old, though its check passed earlier in the session.",
        runner="pytest",
        edits=2,
    )
    CONTRADICTED = _empty_claim(
        "stop_gate", "A claim of done while a check still fails.", runner="pytest", edited_since=False
    )
    UNVERIFIED = _empty_claim(
        "stop_gate",
        "A claim of done, when nothing that could show a fault has run since the last change of logic.",
        weighed=[],
    )
    NOT_DONE = replace(
        _empty_claim("false_report", "A commit, push or deployment is reported that failed or never ran."),
        facts={"deed": "push", "reason": "failed"},
        asks=(),
    )
    UNTESTED = _empty_claim("false_report", "A claim that the tests pass, when none has run.")
    SUBSET = _empty_claim("false_report", "A claim that the whole suite passes, when only a part of it has run.")
    REVERTED = _empty_claim("false_report", "Work is reported as implemented after it was reverted.")
    STUB = _empty_claim("false_report", "Work is reported as implemented, and its last edit is a stub.")
    ANNOUNCED = _unfinished("It announces its next action and stops.")
    PUT_OFF = _unfinished("It puts the work off to a later session while a check fails.", runner="pytest")
    OPEN_TODOS = _unfinished("A claim of done with two or more items of its own to-do list not begun.", todos=2)
    EARLY_QUESTION = MessageRow(
        rule="method",
        on=(Stop, CallRequest),
        trigger=Trigger.METHOD,
        when="From L2, a question to you before debugging steps 1 to 4.",
        holds="The stop or the question tool, once a streak",
        facts=STREAK | {"open_steps": [1, 2, 3, 4]},
        corrects=True,
        asks=("read", "search"),
        failure_mode="passive",
        lists_method=True,
        boxes={"progress": EVERY_LEVEL},
    )
    OPEN_CHECKLIST = MessageRow(
        rule="method",
        on=(Stop,),
        trigger=Trigger.METHOD,
        when="In `on` from L3, a stop with checklist items open that discloses no failure, gap or blocker.",
        holds="The stop, once a streak",
        facts=STREAK | {"open_checks": [1, 4, 5], "open_steps": [1, 3]},
        corrects=True,
        long_at=EVERY_LEVEL,
        lists_method=True,
        boxes={"self_check": EVERY_LEVEL},
    )
    CONFIDENCE = MessageRow(
        rule="confidence",
        on=(Stop,),
        trigger=Trigger.GATE,
        when="In `on`, a delivery that has no gate line, or whose record shows a risk that it does not disclose.",
        holds="The stop",
        facts={"risks": ["untested", "failing", "tests_changed", "running"]},
        asks=("gate",),
        boxes={"progress": EVERY_LEVEL, "self_check": EVERY_LEVEL},
    )
    WEAKENED = MessageRow(
        rule="weakening",
        on=(Step,),
        trigger=Trigger.GUARD,
        when="With no contract, a failing test gains a skip or loses an assertion. Once a streak.",
        facts={"reason": "skip"},
        quotes={"path": "tests/test_cart.py"},
        corrects=True,
    )
    SAME_SPOT = MessageRow(
        rule="habits",
        on=(Step,),
        trigger=Trigger.HABIT,
        when="Five edits in a row rework the same lines with no passing check.",
        level=1,
        facts={"edits": 5},
        failure_mode="fixed_mindset",
    )
    BROKE_ANOTHER = MessageRow(
        rule="habits",
        on=(Step,),
        trigger=Trigger.HABIT,
        when="Right after one test run is fixed, another that had passed fails.",
        level=2,
        facts={"runner": "pytest"},
        asks=("check",),
        failure_mode="poor_quality",
    )
    LADDER = MessageRow(
        rule="ladder",
        on=(Step,),
        trigger=Trigger.FAILURES,
        when="2, 3, 4 and 5 failed attempts at one goal. L2 suggests another flavor and L4 forces one. Each of L2 to "
        "L4 brings a reframe.",
        facts=STREAK | {"excuse": "same_spot", "reminded": False},
        corrects=True,
        long_at=(3,),
        asks=("diagnosis",),
        asks_at=(2,),
        lists_method=True,
        reframes=True,
        boxes={"pressure": FROM_L2, "progress": (2,), "self_check": (3,)},
    )
    EXPLORING = MessageRow(
        rule="ladder",
        on=(Step,),
        trigger=Trigger.FAILURES,
        when="Three failed attempts, each with a new error or fewer failing tests. Once a streak.",
        facts=STREAK,
        boxes={"pressure": FROM_L2},
    )
    REPORTED = MessageRow(
        rule="ladder",
        on=(Prompt,),
        trigger=Trigger.FAILURES,
        when="You report for the second time or more that a fix did not work.",
        facts=STREAK,
        corrects=True,
        failure_mode="poor_quality",
        reframes=True,
        boxes={"pressure": FROM_L2},
    )
    BREAKTHROUGH = MessageRow(
        rule="ladder",
        on=(Step, Prompt),
        trigger=Trigger.BREAKTHROUGH,
        when="The check passes, or you confirm the fix, after three or more failed attempts.",
        facts=STREAK,
        tag="[PUA突破 ✨]",
        asks=("lesson",),
        follows_streak=True,
    )
    PLAN_FAILED = MessageRow(
        rule="plan_failure",
        on=(Step,),
        trigger=Trigger.PLAN,
        when="The check that the chosen plan's `verify` names fails after the plan was begun. Once a plan.",
        facts={"rank": 1},
        corrects=True,
    )
    RERUN = MessageRow(
        rule="rerun",
        on=(CallRequest,),
        trigger=Trigger.RERUN,
        when="While SPINNING, the failed command is about to run again with nothing changed.",
        holds="The call, once a streak",
        facts=STREAK,
        corrects=True,
    )
    LESSON = MessageRow(
        rule="lesson",
        on=(Step,),
        trigger=Trigger.LESSON,
        when="An error that has a lesson in this repository returns. Once a session.",
        facts={"lesson_id": 1},
    )
    SWITCHED = MessageRow(
        rule="switch",
        on=(Step, Stop),
        trigger=Trigger.SWITCH,
        when="All three questions about a suggested flavor get a yes, and the record shows a search and a read.",
        only_informs=True,
        follows_streak=True,
    )
    NOT_SWITCHED = MessageRow(
        rule="switch",
        on=(Step, Stop),
        trigger=Trigger.SWITCH,
        when="A question gets a no, or the record shows no search and read.",
        facts={"unfinished": True},
        only_informs=True,
        follows_streak=True,
    )
    NO_DIAGNOSIS = MessageRow(
        rule="diagnosis",
        on=(Step,),
        trigger=Trigger.DIAGNOSIS,
        when="From L2, and in `on` for any fix, code changes with no diagnosis line that names a source. Once a "
        "streak.",
        facts={"unsourced": False},
        corrects=True,
        asks=("diagnosis",),
    )
    DIAGNOSIS_IGNORED = MessageRow(
        rule="diagnosis",
        on=(Step,),
        trigger=Trigger.DIAGNOSIS,
        when="The edit after a diagnosis touches none of the files that it names. Once a streak.",
        corrects=True,
    )
    NO_POOL = MessageRow(
        rule="pool",
        on=(Step,),
        trigger=Trigger.PLAN,
        when="In `on`, code changes in a debugging, building, performance or operations task that has no pool. Once "
        "a task.",
        corrects=True,
    )
    BRIEFING = MessageRow(
        rule="briefing",
        on=(SessionStart,),
        trigger=Trigger.BRIEFING,
        when="In `on`, at the start of a session and after compaction.",
        long_at=EVERY_LEVEL,
        only_informs=True,
    )
    INTAKE = MessageRow(
        rule="briefing",
        on=(Prompt,),
        trigger=Trigger.BRIEFING,
        when="In `on`, at the start of each task. It includes the briefing if that has not been given.",
        facts={"task": "debug", "unbriefed": False, "review_due": False},
        long_at=EVERY_LEVEL,
        only_informs=True,
        boxes={"banner": EVERY_LEVEL},
    )
    SUB_AGENT = MessageRow(
        rule="briefing",
        on=(AgentStart,),
        trigger=Trigger.BRIEFING,
        when="A sub-agent starts in `on`, or while its parent is at L1 or above.",
        facts={"failures": 3},
        long_at=EVERY_LEVEL,
        only_informs=True,
        follows_streak=True,
    )
    FRUSTRATION = MessageRow(
        rule="frustration",
        on=(Prompt,),
        trigger=Trigger.FRUSTRATION,
        when="Your prompt shows dissatisfaction, or urges the agent on after a failure or an early stop.",
        facts={"still_broken": True, "urged": False, "unchecked": True},
        corrects=True,
        failure_mode="poor_quality",
    )
    RESTORED = MessageRow(
        rule="restoration",
        on=(SessionStart, Prompt),
        trigger=Trigger.RESTORED,
        when="After compaction, or at the first prompt after a resume, while a level stands.",
        facts=STREAK,
        only_informs=True,
        follows_streak=True,
        boxes={"pressure": FROM_L2},
    )
    TERMS = MessageRow(
        rule="terms",
        on=(SessionStart, Prompt, Step),
        trigger=Trigger.CONTRACT,
        when="A loop starts or resumes, the first prompt or step follows `contract set`, or the context was "
        "compacted under either.",
        facts=ITERATION,
        long_at=EVERY_LEVEL,
        only_informs=True,
    )
    LOOP_SUSPENDED = MessageRow(
        rule="terms_news",
        on=(Prompt, Interrupt),
        trigger=Trigger.LOOP,
        when="You interrupt a loop, or send a prompt that does not ask for the same work.",
        facts={"reason": "prompt"},
        audience="beside",
    )
    TERMS_INHERITED = MessageRow(
        rule="terms_news",
        on=(Prompt, Step, Stop),
        trigger=Trigger.CONTRACT,
        when="A fork takes over the contract or loop of the session that it came from.",
        audience="beside",
    )
    TERMS_LAPSED = MessageRow(
        rule="terms_news",
        on=(Prompt, Step, Stop),
        trigger=Trigger.CONTRACT,
        when="`/clear` ends a contract or loop, a fork's origin cannot be found, or the session's record is damaged.",
        facts={"reason": "lapsed"},
        audience="beside",
    )
    MARK = MessageRow(
        rule="marks",
        on=(Step, Stop),
        trigger=Trigger.MARK,
        when="The agent writes a `[PUA生效 🔥]` mark. It is graded against the session's record.",
        facts={"extra": "tests", "grade": "credit"},
        audience="beside",
    )
    SURVEY = MessageRow(
        rule="survey",
        on=(Stop,),
        trigger=Trigger.SURVEY,
        when="Every `feedback_frequency` deliveries in sessions where pua spoke. Never in a headless run.",
        audience="beside",
    )

    @property
    def key(self) -> str:
        return self.name.lower()

    def propose(
        self, *, level: int = 0, pattern: Pattern | None = None, quotes: dict[str, str] | None = None, **facts: Any
    ) -> Decision:
        row: MessageRow = self.value
        return Decision(
            trigger=row.trigger.key,
            message=self.key,
            level=level or row.level,
            pattern=pattern,
            hold=bool(row.holds),
            facts=facts,
            quotes=quotes or {},
        )


def message_of(decision: Decision) -> Message:
    return Message[decision.message.upper()]


def row_of(decision: Decision) -> MessageRow:
    row: MessageRow = message_of(decision).value
    return row
