"""A tool part of an OpenCode message, as a host-neutral `Call`."""

from typing import Any

from msgspec import Struct, field

from pua.events import Call
from pua.hosts.calls import Toolbox

TOOLS = Toolbox(
    names={
        "shell": ("bash",),
        "read": ("read",),
        "edit": ("edit", "apply_patch"),
        "write": ("write",),
        "search": ("grep", "glob", "websearch", "webfetch"),
        "delegate": ("task",),
        "ask": ("question",),
    },
    path_keys=("filePath", "path"),
    folder_key="workdir",
)
# How the error of a call that was refused, or cut short by the user, begins.
REFUSALS = (
    "[PUA",  # a plugin's denial has no mark of the host's, so ours is known by its tag
    "The user rejected permission",
    "The user has specified a rule",
    "The user dismissed",
    "Tool execution aborted",
)
# How the host ends the output of a command that it killed.
INTERRUPTED = "User aborted the command\n</shell_metadata>"
TIMED_OUT = "<shell_metadata>\nshell tool terminated command"


class State(Struct):
    status: str = "pending"
    input: dict[str, Any] = {}
    output: str = ""
    error: str = ""
    metadata: dict[str, Any] = {}


class Part(Struct):
    type: str = ""
    text: str = ""
    synthetic: bool = False
    ignored: bool = False
    tool: str = ""
    call_id: str = field(default="", name="callID")
    state: State = field(default_factory=State)


def name_call(step_id: str, call_id: str) -> str:
    """The provider chooses a call's id, which need not be unique beyond its step."""
    return f"{step_id}/{call_id}"


def make_request(part: Part, step_id: str, cwd: str) -> Call:
    return TOOLS.request(part.tool, part.state.input, name_call(step_id, part.call_id), cwd)


def make_call(part: Part, step_id: str, cwd: str) -> Call:
    call, state = make_request(part, step_id, cwd), part.state
    call.output = state.error or state.output
    if state.status == "error":
        # An edit that does not apply has failed; a command that never started has not.
        call.denied = call.tool == "shell" or state.error.startswith(REFUSALS)
        call.error = not call.denied
    elif state.status != "completed":
        call.denied = True  # the host went down first
    elif call.tool != "shell":
        call.error = part.tool == "invalid"  # what the host makes of a call that it cannot parse
        call.background = state.metadata.get("background") is True
    elif isinstance(code := state.metadata.get("exit"), int):
        call.exit, call.error = code, code != 0
    else:
        call.denied = call.output.endswith(INTERRUPTED)
        call.error = TIMED_OUT in call.output
    return call
