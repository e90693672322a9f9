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

INLINE = ("<inline>",)  # the target of every snippet


class Check(Struct, frozen=True, kw_only=True):
    """One run of a runner on its targets, whatever the wrappers, pipes and verbosity."""

    runner: str  # a name from the runner table, never the session's own text
    kind: CheckKind
    # Each target is a path from wide to narrow: ("tests", "test_a.py", "test_x"). None at all means everything.
    targets: tuple[tuple[str, ...], ...] = ()
    outcome: Outcome = "unknown"  # a dry run, a run of zero tests and a part that never ran are unknown


class Change(Struct, frozen=True, kw_only=True):
    """A file that a call changed, by tool or by shell. `path` is empty when the command does not name it."""

    path: str
    kind: FileKind
    cosmetic: bool = False  # only comments, docstrings or formatting
    after_checks: bool = False  # made after the checks of the same call, so they say nothing about it
    reverted: bool = False  # put back as it was committed
    removed: bool = False  # deleted through the shell, as when a throwaway script is cleaned up


class Failure(Struct, frozen=True, kw_only=True):
    signature: str  # the error without times, durations, addresses, ids, temporary paths and line numbers
    headline: str  # its most telling line, as printed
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
    changes: tuple[Change, ...] = ()
    reads: tuple[str, ...] = ()
    failure: Failure | None = None  # set exactly when the outcome is failed


class PromptFacts(Struct, frozen=True, kw_only=True):
    language: Language | None = None  # None when the text is too short or too technical to tell
    machine_made: bool = False  # a notification, an expanded template or our own message: every other fact is unset
    frustrated: bool = False
    urges: bool = False  # a weak phrase ("try again"), which counts only after a failure or a premature stop
    still_broken: bool = False  # the problem is reported to be still there
    confirms_fix: bool = False
    waives_checks: bool = False
    asks_for_checks: bool = False  # lifts an earlier waiver
    asks_for_failure: bool = False  # wants a reproduction or a failing test
    task: TaskType = "vague"
    new_task: bool = False  # asks for different work, rather than going on with the same


class ReplyFacts(Struct, frozen=True, kw_only=True):
    """The meaning of the message that ends a turn."""

    claims_done: bool = False
    claims_checks_pass: bool = False
    claims_tests_pass: bool = False
    discloses_gap: bool = False  # says what was not checked, or cannot be checked here
    discloses_failure: bool = False  # says what still fails, or that the failure was there before
    mentions_skip: bool = False
    names_blocker: bool = False  # a concrete obstacle that the agent cannot remove
    asks_question: bool = False  # one that needs an answer; a closing "anything else?" is none
    offers_check: bool = False  # "shall I run the tests?"
    hands_over_check: bool = False  # "run the tests and see"
    waits: bool = False  # for background work
    excuses: tuple[str, ...] = ()  # keys of `pua.signals.text.excuses.EXCUSES`, in that table's order
    guesses_cause: bool = False  # a hedged cause for a failure, with no evidence beside it
    failure_report: bool = False  # verified facts, what was ruled out, the narrowed scope, a next step and a hand-over
