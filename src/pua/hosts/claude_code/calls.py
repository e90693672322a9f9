"""A Claude Code tool call and the text that the model saw of its result, as a host-neutral `Call`."""

import re

from pua.events import Call
from pua.hosts.calls import Toolbox

TOOLS = Toolbox(
    names={
        "shell": ("Bash", "PowerShell"),
        "read": ("Read", "NotebookRead"),
        "edit": ("Edit", "MultiEdit", "NotebookEdit"),
        "write": ("Write",),
        "search": ("Grep", "Glob", "LS", "WebSearch", "WebFetch"),
        "delegate": ("Agent", "Task"),
        "ask": ("AskUserQuestion",),
    },
    path_keys=("file_path", "notebook_path", "path"),
)

# How the result of a call that was refused, or cut short by the user, begins.
REFUSALS = (
    # A hook denied it.
    r"PreToolUse:\S+ hook ",
    r"Hook PreToolUse:\S+ denied",
    r"(?<=<tool_use_error>)\[PUA",  # a module's denial has no mark of the host's, so ours is known by its tag
    # The user said no, or interrupted.
    r"The user doesn't want to ",
    r"(?:Exit code \d+\n)?\[Request interrupted by user",
    r"\[Tool call (?:skipped|did not complete)",
    # A permission rule, or nobody there to approve.
    r"Permission (?:to use|to read|for this) ",
    r"Claude requested permissions to ",
    r"(?!Exit code )[^\n]{0,400}(?:(?:needs|requires?) approval|denied by your permission settings)",
    # A sibling call failed first.
    r"(?:Sibling tool call errored|Cancelled: parallel tool call)",
)
REFUSAL = rf"(?:<tool_use_error>)?(?:Error: )?(?:{'|'.join(REFUSALS)})"
BACKGROUND = (
    r"Command running in background with ID"
    r"|Command [^\n]{0,200}(?:moved to the background|backgrounded by user)"
    r"|Async agent launched"
)
EXIT_CODE = r"(?:Error: )?Exit code (-?\d{1,10})(?:\n|$)"


def make_call(
    name: str, tool_input: object, call_id: str, result: str | None = None, is_error: bool | None = None
) -> Call:
    """`result` is None until the call has run, and `is_error` is None where the host gives no flag."""
    call = TOOLS.request(name, tool_input, call_id)
    if result is not None:
        _read_result(call, result, is_error)
    return call


def _read_result(call: Call, result: str, is_error: bool | None) -> None:
    call.output = result
    never_ran = result.startswith("<tool_use_error>")
    # An edit that does not apply has failed; a command that never started has not.
    if is_error is not False and (re.match(REFUSAL, result) or (never_ran and call.tool == "shell")):
        call.denied = True
    elif not is_error and call.tool in ("shell", "delegate") and re.match(BACKGROUND, result):
        call.background = True
    elif is_error is not False and call.tool == "shell" and (code := re.match(EXIT_CODE, result)):
        call.exit, call.error, call.output = int(code[1]), True, result[code.end() :]
    elif is_error or (is_error is None and never_ran):
        call.error = True
    elif is_error is False:
        # Without the flag, a refusal in words that we don't know looks like output, so the exit stays unknown.
        call.exit = 0
