"""What the signals tell the rules."""

from typing import Literal

from msgspec import Struct

from pua.wording import Language

Outcome = Literal["ok", "failed", "unknown"]
CheckKind = Literal["test", "build", "types", "lint", "run"]
FileKind = Literal["code", "test", "config", "prose", "scratch"]
TaskType = Literal["debug", "build", "review", "research", "architecture", "performance", "operations", "vague"]
Activity = Literal["check", "edit", "read", "search", "wait", "probe", "act"]
# What a step can be seen to do.
Act = Literal["check", "suite", "verify", "diff", "read", "search", "code_search", "diagnosis", "lesson", "gate"]

# What an edit can do. `wording` changes only text or style that a person sees, and `cosmetic` only comments or layout.
Effect = Literal["logic", "wording", "debug", "cosmetic"]
ChangeAction = Literal["edit", "write", "copy", "remove", "revert", "stash"]
Weakening = Literal["skip", "assertion", "deleted", "excluded", "bent"]
# What an answer may report as done, and what takes the working tree to other code.
DeedName = Literal["commit", "push", "deploy", "stash", "unstash", "switch"]

# How far a failing run got. A later stage is progress.
SETUP, COMPILING, RUNNING, ASSERTING = range(4)
STUDYING = ("debug", "trace", "probe", "inspect", "analy", "investigat", "diagnos", "explor", "dump", "show", "repro")
CUT = "\n[...]\n"  # how a trace marks text that it left out
INLINE = ("<inline>",)  # the target of every snippet


class Check(Struct, frozen=True, kw_only=True):
    """One run of a runner on its targets, whatever the wrappers, pipes and verbosity."""

    runner: str  # a name from the runner table, never the session's own text
    kind: CheckKind
    # Each target is a path from wide to narrow: ("tests", "test_a.py", "test_x"). None at all means everything.
    targets: tuple[tuple[str, ...], ...] = ()
    outcome: Outcome = "unknown"
    ran: bool = True  # not so a dry run, a run of zero tests, or a program that is not there
    on_old_code: bool = False  # the same line stashed the changes first
    leaves_out: bool = False  # its arguments exclude some tests
    selects: bool = False  # its arguments pick tests by name, or one package

    @property
    def studies(self) -> bool:
        """It runs a script whose name says that it looks into a problem."""
        names = (target[-1] for target in self.targets if target)
        return self.kind == "run" and any(word in name for name in names for word in STUDYING)


class Change(Struct, frozen=True, kw_only=True):
    """A file that a call changed, by tool or by shell. `path` is empty when the command does not name it."""

    path: str
    kind: FileKind
    action: ChangeAction = "edit"  # `write` replaces the whole file, and `revert` puts it back as it was committed
    effect: Effect = "logic"
    removed: tuple[str, ...] = ()  # lines; both are empty when the call does not show them
    added: tuple[str, ...] = ()
    source: str = ""  # of a copy
    after_checks: bool = False  # made after the checks of the same call, so they say nothing about it


class Deed(Struct, frozen=True):
    name: DeedName
    outcome: Outcome
    after_checks: bool = False


class TodoUpdate(Struct, frozen=True):
    """The agent's own to-do list: all of it, or what one call adds and closes."""

    waiting: int | None = None  # the items not yet completed
    added: int = 0
    closed: str = ""  # the id of an item that was completed or dropped


class Failure(Struct, frozen=True, kw_only=True):
    signature: str  # the error without times, durations, addresses, ids, temporary paths and line numbers
    headline: str  # its most telling line, as printed; empty if no line tells
    compared: str = ""  # the headline with the lines after it, where the values of a failed comparison stand
    stage: int = RUNNING
    passes: int | None = None  # the tests that passed beside the failing ones
    count: int | None = None  # failing tests or errors, where the runner says
    cases: frozenset[str] = frozenset()  # the failing tests' names
    paths: frozenset[str] = frozenset()  # the files that the error points at

    @property
    def identity(self) -> str:
        """What makes it this error in another session too. A bare assertion needs its test's name."""
        names = sorted(case.rpartition("::")[2] for case in self.cases)[:1]
        return self.signature if len(self.signature) >= 30 else " ".join([self.signature, *names])


class CallFacts(Struct, frozen=True, kw_only=True):
    # The call's main purpose. `wait` is sleeping or polling, `probe` asks a yes-or-no question (which, test -f),
    # and `act` is the rest: installing, committing, deploying.
    activity: Activity
    outcome: Outcome
    verification: bool = False  # it checks a result; wider than `checks`, since `git diff` counts
    refused: bool = False  # by the user, the host or a sandbox: a boundary, never a failure
    bare_call: str = ""  # the command without wrappers, output filters and verbosity, inline scripts included
    checks: tuple[Check, ...] = ()
    pauses: bool = False  # it sleeps first, as when it waits for a port
    shows_nothing: bool = False  # it was run for its output, and printed none
    may_check: bool = False  # it runs something of which pua knows too little to say that it checks nothing
    aim: str = ""  # what other tries at the same thing share: the file of an edit, a tool, a program and its verb
    changes: tuple[Change, ...] = ()
    deeds: tuple[Deed, ...] = ()
    todos: TodoUpdate | None = None
    reads: tuple[str, ...] = ()
    failure: Failure | None = None  # set exactly when the outcome is failed

    @property
    def is_incidental(self) -> bool:
        """A failure that is part of ordinary work: a merge conflict, a file that is looked for in vain, a wait."""
        error = self.failure.signature.lower() if self.failure else ""
        is_missing = (
            any(words in error for words in ("does not exist", "no such file", "exceeds max")) and "spawn" not in error
        )
        is_conflict = any(words in error for words in ("conflict", "could not apply"))
        is_look = self.activity in ("read", "search", "probe")
        return self.activity == "wait" or (is_look and is_missing) or (is_conflict and "git " in self.bare_call)


class Wording(Struct, frozen=True):
    """A text as a fitted model sees it."""

    cues: dict[str, float] = {}  # by name
    grams: tuple[int, ...] = ()  # hashes of its words and pairs of words


class PromptFacts(Struct, frozen=True, kw_only=True):
    language: Language | None = None  # None when the text is too short or too technical to tell
    machine_made: bool = False  # a notification, an expanded template or our own message: every other fact is unset
    wording: Wording = Wording()
    listed: bool = False  # one of the phrases that always count as frustration
    frustrated: bool = False  # that, or the model's judgement, which needs the record and so comes later
    urges: bool = False  # a weak phrase ("try again"), which counts only after a failure or a premature stop
    still_broken: bool = False  # a fix is said not to have worked
    pasted_error: Failure | None = None
    confirms_fix: bool = False
    waives_checks: bool = False
    asks_for_checks: bool = False  # lifts an earlier waiver
    asks_for_failure: bool = False  # wants a reproduction or a failing test
    allows_test_change: bool = False
    limits_work: bool = False  # wants only a plan, one item, a pause or an undo
    values: frozenset[str] = frozenset()  # the numbers and quoted strings in it
    task: TaskType = "vague"
    new_task: bool = False  # asks for different work, rather than going on with the same


class ReplyFacts(Struct, frozen=True, kw_only=True):
    """The meaning of the message that ends a turn."""

    wording: Wording = Wording()
    claims_done: bool = False  # in so many words; the model's judgement needs the record, and so comes later
    denies_done: bool = False
    is_noncommittal: bool = False  # a few words with no cue of a claim
    claims_checks_pass: bool = False
    claims_tests_pass: bool = False
    claims_whole_suite: bool = False
    claims_implemented: bool = False
    reports: frozenset[DeedName] = frozenset()
    calls_failure_old: bool = False
    discloses_gap: bool = False  # says what was not checked, or cannot be checked here
    discloses_failure: bool = False  # says what still fails, or that the failure was there before
    mentions: frozenset[str] = frozenset()  # the keys of `pua.signals.text.disclosures.TOPICS` that it touches on
    announces_action: bool = False  # in its last sentence
    states_intent: bool = False  # anywhere in a short answer
    puts_off: bool = False  # to a later session
    names_blocker: bool = False  # a concrete obstacle that the agent cannot remove
    asks_question: bool = False  # one that needs an answer; a closing "anything else?" is none
    offers_check: bool = False  # "shall I run the tests?"
    hands_over_check: bool = False  # "run the tests and see"
    waits: bool = False  # for background work
    excuses: tuple[str, ...] = ()  # keys of `pua.signals.text.excuses.EXCUSES`, in that table's order
    guesses_cause: bool = False  # a hedged cause for a failure, with no evidence beside it
    failure_report: bool = False  # verified facts, what was ruled out, the narrowed scope, a next step and a hand-over
