"""The host-neutral vocabulary: what happened in a session, what the rules decided, and what is said back."""

from typing import Any, Literal

from msgspec import Struct

Tool = Literal["shell", "read", "edit", "write", "search", "delegate", "ask", "other"]
StartReason = Literal["startup", "resume", "compact", "clear", "fork"]
Pattern = Literal["SPINNING", "EXPLORING", "MIXED"]


class Source(Struct, frozen=True):
    """Whose event this is. `agent` is empty for the main agent."""

    host: str
    session: str
    agent: str = ""
    cwd: str = ""
    # What a host knows about whether a command is the user's own:
    from_agent_shell: bool = False
    ended_calls: tuple[str, ...] = ()  # the ids of recent calls that are over, whether or not their results came
    working: bool | None = None  # with a prompt or command: whether a step is under way, where the host can tell
    once: str = ""  # names an event that a host may report several times; only the first counts
    transcript: str = ""  # the path of the host's own record of the session, where a hook names it
    mute: bool = False  # a queued push has to wait: the model would get it too late, or not at all


class Call(Struct, kw_only=True):
    """One tool call. The result fields keep their defaults until it has run."""

    tool: Tool
    name: str = ""  # the host's own name for the tool
    id: str = ""
    command: str = ""
    path: str = ""
    input: dict[str, Any] = {}
    exit: int | None = None
    error: bool = False  # the host flagged the result as an error
    output: str = ""
    denied: bool = False  # the user, the host or a hook refused it, so it never ran
    background: bool = False  # still running


class SessionStart(Struct):
    reason: StartReason = "startup"
    parent: str = ""  # of a fork, where the host names it


class Prompt(Struct):
    text: str
    under_method: bool = False  # `/pua TASK`: this one task runs in `on`
    for_loop: bool = False  # `/pua loop` gave it, to start or resume the loop


class ChatCommand(Struct):
    """A `pua` command typed in the chat: `/pua:on` is "mode on", `/pua status` is "status"."""

    line: str


class CallRequest(Struct):
    """A call that is about to run and can still be denied."""

    call: Call


class Step(Struct):
    """A model step with the results of its calls, in call order.

    A host that reports calls one by one sends `partial` steps first. A call whose id was already seen is skipped.
    """

    calls: list[Call]
    text: str = ""
    partial: bool = False
    text_missing: bool = False  # the host could not tell what the model said, so markers may have gone unseen
    late_text: str = ""  # what such a host can tell by now of the steps just before
    reminded: bool = False  # the host itself tells the model that it repeats a call


class JobEnd(Struct):
    """A background call finished."""

    call_id: str
    exit: int | None


class Stop(Struct):
    """The agent wants to end its turn."""

    text: str
    background_work: bool = False
    attended: bool = False  # the host shows that a person is watching
    planning: bool = False  # the host is in plan mode, where the agent may change nothing


class Interrupt(Struct):
    """The user cut the turn short."""


class AgentStart(Struct):
    """The sub-agent named by the source starts."""


class Compaction(Struct):
    """The context is about to be compacted."""


class PushRefused(Struct):
    """The host would not hand the latest push to the model."""


class SessionEnd(Struct):
    pass


Event = (
    SessionStart
    | Prompt
    | CallRequest
    | Step
    | JobEnd
    | Stop
    | Interrupt
    | AgentStart
    | Compaction
    | PushRefused
    | SessionEnd
)


class Lesson(Struct, frozen=True):
    id: int
    text: str


class Decision(Struct, kw_only=True):
    """What a rule wants said. It holds no prose, so no persona can change what happens."""

    trigger: str
    message: str  # the key of its row in `pua.rules.messages`, and of its wording in the persona files
    level: int = 0
    pattern: Pattern | None = None
    flavor: str = ""  # the one that routing chose
    hold: bool = False  # deny the call, or send the stop back
    facts: dict[str, Any] = {}  # counts and kinds, safe to store
    quotes: dict[str, str] = {}  # the session's own text: redacted when shown, never stored


class Reply(Struct, kw_only=True):
    """What goes back to the host. The default is silence."""

    to_model: str = ""
    to_user: str = ""
    hold: bool = False  # deny the call, send the stop back, or keep a chat command from the model
