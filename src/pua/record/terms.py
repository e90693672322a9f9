"""What the user bound a session to. These texts were filed on purpose; all but the verify commands are redacted."""

from math import inf

from msgspec import Struct, field

DEFAULT_ITERATIONS = 30
DEFAULT_SECONDS = 120
A_COPY = 1  # in a checkout's place: a clone or copy of the repository, where no verify command runs


class Contract(Struct, kw_only=True, omit_defaults=True):
    intent: str = ""
    acceptance: str = ""
    forbidden: list[str] = []
    verify_commands: list[str] = []
    timeout: int = DEFAULT_SECONDS
    sent_back: int = 0  # since the user's last prompt


class Loop(Struct, kw_only=True, omit_defaults=True):
    task: str
    verify_commands: list[str] = []
    timeout: int = DEFAULT_SECONDS
    promise: str = ""
    max_iterations: int = DEFAULT_ITERATIONS
    iteration: int = 1
    paused: bool = False  # it waits for the user's answer
    suspended: bool = False  # the user interrupted it or turned to something else, so it holds and guards nothing
    failure: int = 0  # a keyed hash of how the last iteration failed
    repeats: int = 0  # iterations in a row that failed that way, with no change between them
    idle_iterations: int = field(default=0, name="idle_rounds")  # in a row with no tool call


# In a call's place:
LEFT_BEHIND = 0  # a process that outlived its command
VERIFYING = 1  # the verify commands


class CallSpan(Struct, array_like=True):
    """A time during which one of the agent's calls could change any file."""

    call: int
    start: float
    end: float = inf
    named: tuple[int, ...] = ()  # the protected files that the call names
    only_edits: bool = False  # it runs nothing else


class Terms(Struct, kw_only=True, omit_defaults=True):
    """A contract, a loop, or both."""

    root: int  # a keyed hash of the session's directory
    below_top: tuple[int, ...] = ()  # the names of the folders from its repository's top down to it, hashed
    users_checkouts: tuple[int, ...] = ()  # its counterparts in the worktrees that were there when the terms were set
    contract: Contract | None = None
    loop: Loop | None = None
    allowed: list[str] = []
    partial: bool = False  # the project was too large to hash in full
    settled: bool = True  # the protected files were in order, and the agent has made no call since
    told: bool = False
    examined_at: float = 0
    spans: list[CallSpan] = []  # since the files were last in order
    last_event: float = 0
    turn_start: float = 0
    turn_changed: bool = False  # a call has named a change since the user's last prompt
    changed_in: int = 0  # as in `Screening`
    acted_in: int = 0
    changed_elsewhere: bool = False

    @property
    def parts(self) -> list[Contract | Loop]:
        return [part for part in (self.contract, self.running_loop) if part]

    @property
    def running_loop(self) -> Loop | None:
        return self.loop if self.loop and not self.loop.suspended else None

    @property
    def all_commands(self) -> list[str]:
        """Those of a suspended loop too."""
        return [command for part in (self.contract, self.loop) if part for command in part.verify_commands]

    @property
    def verify_commands(self) -> list[str]:
        return list(dict.fromkeys(command for part in self.parts for command in part.verify_commands))

    @property
    def timeout(self) -> int:
        return max((part.timeout for part in self.parts if part.verify_commands), default=DEFAULT_SECONDS)

    @property
    def forbidden(self) -> list[str]:
        return self.contract.forbidden if self.contract else []
