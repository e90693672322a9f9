"""Codex's tool calls and the text of their results, as host-neutral `Call`s."""

import json
import re
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from pua.events import Call, Tool
from pua.hosts.calls import in_folder

PATCH = "apply_patch"
SHELL = "Bash"  # the hooks' name for each of these:
SHELLS = (SHELL, "exec_command", "shell_command", "shell")
# By how the name ends, since a namespace is put before it.
TOOLS: dict[Tool, tuple[str, ...]] = {
    "delegate": ("spawn_agent", "followup_task"),
    "ask": ("request_user_input", "request_user_input_async"),
    "search": ("web_search",),
}
WAITS = ("wait_agent", "clocksleep")
# How the result of a call that was refused, or cut short by the user, begins.
REFUSALS = (
    # A hook denied it.
    r"(?:Command|Tool call) blocked by PreToolUse hook",
    # A rule or the user said no, or nobody was there to approve.
    r"\w+ failed[^\n]{0,2000}?\bRejected\(",
    r"(?:exec command|patch) rejected",
    r"approval policy is ",
    # The user interrupted.
    r"(?:Wall time: [^\n]*\n)?aborted(?: by user|$)",
)
HEADER = r"((?:(?:Chunk ID|Wall time|Exit code|Process|Original token count|Total output lines)[^\n]*\n)+)Output:\n?"
EXIT_CODE = r"(?:Exit code:|exited with code) (-?\d{1,10})\n"
COMMAND_IN_SCRIPT = r"""\bcmd"?\s*:\s*("(?:[^"\\\n]|\\.)*")"""
FOLDER_IN_SCRIPT = COMMAND_IN_SCRIPT.replace("cmd", "workdir")
ARGUMENTS_IN_SCRIPT = r"""\{(?:[^{}"]|"(?:[^"\\\n]|\\.)*+")*+\}"""
KILLED = -1  # the exit code of a command that Codex ended, with the session or on an interrupt


def make_call(name: str, arguments: Any, call_id: str, cwd: str = "") -> Call:
    """A call that has not run yet. `arguments` are an object, or the text of a free-form tool."""
    fields = arguments if isinstance(arguments, dict) else {"input": arguments}
    text = fields.get("cmd") or fields.get("command") or fields.get("input") or ""
    if name in SHELLS:
        call = Call(tool="shell", name=SHELL, id=call_id, command=_command_line(text))
        return in_folder(call, str(fields.get("workdir") or ""), cwd)
    if name == PATCH:
        only_adds = re.search(r"(?m)^\*\*\* (?:Update|Delete) File", str(text)) is None and bool(text)
        return Call(tool="write" if only_adds else "edit", name=name, id=call_id, input={"patch": str(text)})
    tool: Tool = next((tool for tool, endings in TOOLS.items() if name.endswith(endings)), "other")
    name = "wait" if name.endswith(WAITS) else name
    return Call(tool=tool, name=name, id=call_id, path=str(fields.get("path") or ""), input=fields)


def with_exit(call: Call, code: int | None, output: str) -> Call:
    if code == KILLED:
        return replace(call, output=output, denied=True)
    return replace(call, exit=code, error=bool(code), output=output)


def with_result(call: Call, result: str) -> Call:
    """`result` is what the model was sent, so its start is the host's word and not a command's."""
    if is_refusal(result):
        return replace(call, output=result, denied=True)
    if header := re.match(HEADER, result):
        code = re.search(EXIT_CODE, header[1])
        return with_exit(call, int(code[1]) if code else None, result[header.end() :])
    return replace(call, output=result, error=result.startswith(f"{PATCH} verification failed"))


def running_process(result: str) -> str | None:
    """The id of the command, if it outlived its call."""
    header = re.match(HEADER, result)
    found = header and re.search(r"running with session ID (\d+)", header[1])
    return found[1] if found else None


def is_refusal(result: str) -> bool:
    return re.match("|".join(REFUSALS), result) is not None


def read_script_error(script: Call, error: str, ran: list[Call]) -> Call | None:
    """In code mode, a refusal or a failed patch leaves no record but the error that ended its script."""
    if PATCH in error[:40] or error.startswith("patch rejected"):
        return with_result(make_call(PATCH, "", script.id), error)
    if not is_refusal(error):  # the script's own fault, or what another hook put in a result's place
        return replace(script, output=error, error=True) if re.match(r"\w*Error\b", error) else None
    commands = []
    for literal in re.findall(COMMAND_IN_SCRIPT, str(script.input.get("input"))):
        with suppress(ValueError):  # an escape that only JavaScript has
            commands.append(json.loads(literal))
    done = {call.command for call in ran}
    refused = next((command for command in commands if command not in done), "")
    return with_result(make_call(SHELL, refused, script.id), error)


def find_folder_in_script(script: str, command: str) -> str:
    """The `workdir` in the same braces as this command, where both are written out."""
    for arguments in re.findall(ARGUMENTS_IN_SCRIPT, script):
        named, folder = re.search(COMMAND_IN_SCRIPT, arguments), re.search(FOLDER_IN_SCRIPT, arguments)
        with suppress(ValueError):  # an escape that only JavaScript has
            if named and folder and json.loads(named[1]) == command:
                return str(json.loads(folder[1]))
    return ""


def _command_line(command: object) -> str:
    """The records give the words that start the shell, such as `bash -lc LINE`."""
    if not isinstance(command, list):
        return str(command)
    words = [str(word) for word in command]
    return words[-1] if words[-2:-1] in (["-lc"], ["-c"], ["-Command"], ["/c"]) else " ".join(words)
