"""A Gemini CLI tool call and the text that the model saw of its result, as a host-neutral `Call`."""

import re
from typing import Any

from pua.events import Call
from pua.hosts.calls import Toolbox

DELEGATE = "invoke_agent"
DELIVER = "complete_task"  # how a sub-agent stops
TOOLS = Toolbox(
    names={
        "shell": ("run_shell_command",),
        "read": ("read_file", "read_many_files", "read_background_output"),
        "edit": ("replace",),
        "write": ("write_file",),
        "search": ("grep_search", "glob", "list_directory", "google_web_search", "web_fetch"),
        "delegate": (DELEGATE,),
        "ask": ("ask_user",),
    },
    path_keys=("file_path", "dir_path"),
    folder_key="dir_path",
)

# How the result of a call that was refused, or cut short by the user, begins.
REFUSALS = (
    # A hook denied it.
    r"Tool execution blocked: ",
    r"Agent execution stopped by hook: ",
    # A policy, or nobody there to approve.
    r"Tool execution denied by policy",
    r'Tool execution for "[^\n]{0,200}" (?:denied by policy|requires user confirmation)',
    # The user said no, or interrupted.
    r"\[Operation Cancelled\]",
    # A path outside the workspace.
    r"Path not in workspace",
)
# The shell tool's own refusals, which have no error flag.
NOT_RUN = r"Command was cancelled by user|Command injection detected"
TIMED_OUT = "Command was automatically cancelled"
BACKGROUND = r"Command (?:is running in background\. |moved to background \()PID: (\d{1,9})"
WRAPPING = r"\A(?:Output too large\. [^\n]*\n)?<untrusted_context[^>\n]*>\n"
TRAILER = (
    r"(?:\nExit Code: (?P<code>-?\d{1,10}))?(?P<signal>\nSignal: \w+)?"
    r"(?:\nBackground PIDs: [\d, ]+)?\nProcess Group PGID: \d+\Z"
)
TRAILER_LENGTH = 2000


def make_call(name: str, arguments: Any, call_id: str, result: str | None = None, is_error: bool = False) -> Call:
    """`result` is None until the call has run."""
    call = TOOLS.request(name, arguments, call_id)
    if result is not None:
        call.output = _unwrap(result)
        # An edit that does not apply has failed; a command that never started has not.
        call.denied = is_error and (call.tool == "shell" or bool(re.match("|".join(REFUSALS), result)))
        call.error = is_error and not call.denied
        if call.tool == "shell" and not is_error:
            _read_shell(call)
    return call


def find_job(call: Call) -> int | None:
    """The process id of a call that went to the background."""
    found = re.match(BACKGROUND, call.output) if call.background else None
    return int(found[1]) if found else None


def text_of(content: Any) -> str:
    """The text of a string, a part or a list of parts."""
    if isinstance(content, list):
        return "".join(text_of(part) for part in content if not isinstance(part, list))
    if isinstance(content, dict):
        content = "" if content.get("thought") else content.get("text")
    return content if isinstance(content, str) else ""


def without_context(text: str) -> str:
    """What hooks appended is no part of a prompt or result. The host escapes any `<` in it."""
    head, found, context = text.rpartition("<hook_context>")
    return head.removesuffix("\n\n") if found and re.fullmatch(r"[^<]*</hook_context>", context) else text


def _unwrap(result: str) -> str:
    return re.sub(WRAPPING, "", without_context(result)).removesuffix("\n</untrusted_context>")


def _read_shell(call: Call) -> None:
    """The host states no exit code on success, so only its whole trailer without one means 0."""
    text = call.output
    if re.match(NOT_RUN, text):
        call.denied = True
    elif re.match(BACKGROUND, text):
        call.background = True
    elif text.startswith(TIMED_OUT):
        call.error = True
    elif text.startswith("Output: ") and (trailer := re.search(TRAILER, text[-TRAILER_LENGTH:])):
        output = text[len("Output: ") : -len(trailer[0])]
        call.output = "" if output == "(empty)" else output
        call.exit = int(trailer["code"]) if trailer["code"] else None if trailer["signal"] else 0
        call.error = call.exit != 0
