"""A DSH tool call and its result, as a host-neutral `Call`. Live sessions and logs both come through here."""

import re
from typing import Any, Literal

from msgspec import Struct

from pua.events import Call
from pua.hosts.calls import Toolbox

TOOLS = Toolbox(
    names={
        "shell": ("bash", "pwsh"),
        "read": ("read",),
        "edit": ("edit",),
        "write": ("write",),
        "search": ("grep", "glob", "web_search", "web_fetch"),
        "delegate": ("subagent", "subagent_fork"),
        "ask": ("ask_user_question",),
    },
    path_keys=("file_path", "path"),
    folder_key="workdir",
)
# The error of a call that was refused or cut short.
REFUSALS = (
    r"\[PUA",  # ours
    r"the user rejected ",
    r"approval for .{0,200} was cancelled",
    r".{0,200} requires approval",
    r"\[sandbox: file access denied",
    r"tool call aborted",
)
REFUSAL = rf"(?:Error: )?(?:{'|'.join(REFUSALS)})"


class Value(Struct, rename="camel"):
    """The host's structured result of a shell call or a delegation."""

    kind: Literal["foreground", "background", "promoted", "activation"]
    exit_code: int | None = None
    aborted: bool = False
    sandbox_denied: bool = False


class Result(Struct, rename="camel", kw_only=True):
    id: str
    root: str = ""  # for a call made by a `run_code` program, that program's call
    name: str
    arguments: Any = None  # whatever the model wrote
    text: str = ""
    is_error: bool = False
    value: Value | None = None


def read_results(results: list[Result]) -> list[Call]:
    """A `run_code` program that ran well is left out, since the calls that it made are listed too."""
    programs = {result.root for result in results if result.root != result.id}
    return [_read_result(result) for result in results if result.is_error or result.id not in programs]


def read_exit(detail: str) -> int | None:
    """The exit code of a job that has ended, or None if it was killed."""
    code = re.match(r"exit code: (-?\d{1,10})\b", detail)
    return int(code[1]) if code else None


def _read_result(result: Result) -> Call:
    call, value = TOOLS.request(result.name, result.arguments, result.id), result.value
    call.output = result.text
    if result.is_error:  # a command that fails is no error to this host, so this one never started
        call.denied = call.tool == "shell" or bool(re.match(REFUSAL, result.text))
        call.error = not call.denied
    elif value is None:
        pass
    elif value.kind != "foreground":
        call.background = True
    elif value.aborted or (value.sandbox_denied and value.exit_code != 0):
        call.denied = True
    else:
        call.exit, call.error = value.exit_code, value.exit_code != 0
        call.output = result.text.removesuffix(f"[exit code: {value.exit_code}]")
    return call
