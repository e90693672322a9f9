"""What one tool call means."""

import re

from msgspec.structs import replace

from pua.events import Call
from pua.signals.facts import CallFacts
from pua.signals.runners import RunnerTable
from pua.signals.shell.line import read_line
from pua.signals.tools import read_tool

# How a result starts when the call never ran because the user, the host or a hook said no.
_REFUSALS = (
    "The user doesn't want to",
    "The user rejected permission",
    "The user has specified a rule",
    "[Request interrupted by user",
    "Permission to use ",
    "Permission for this ",
    "Claude requested permissions",
    "This command requires approval",
    "PreToolUse:",
    "Command blocked by PreToolUse hook",
    "Tool execution blocked",
    "Tool execution denied",
    "[Operation Cancelled]",
    "exec command rejected",
    "patch rejected",
    "aborted by user",
    "Auto mode could not evaluate this action",
    "sandbox error: sandbox denied",
    "Sibling tool call errored",
    "Cancelled: parallel tool call",
)
# What a command that a sandbox stopped says near its end.
_SANDBOX_SIGNS = (
    "<sandbox_violations>",
    "[sandbox: ",
    "sandbox denied",
    "blocked by the sandbox",
    "blocked by sandbox",
    "failed in sandbox",
    "sandbox-exec: ",
    "bwrap: ",
    "Read-only file system",
    "Operation not permitted",
)
_SHELL_TOOLS = ("powershell", "pwsh")  # which a trace's converter may not know
_STILL_RUNNING = ("Command running in background", "Command was manually backgrounded", "Command moved to background")


def read_call(call: Call, runners: RunnerTable, cwd: str = "") -> CallFacts:
    """`cwd` is the session's directory. Paths inside it are the project's, even if it is a temporary directory."""
    start = call.output[:100].removeprefix("<tool_use_error>").removeprefix("Error: ")
    refused = call.denied or (call.exit is None and start.startswith(_REFUSALS))
    has_result = call.exit is not None or call.error or bool(call.output)
    ran = has_result and not (refused or call.background or start.startswith(_STILL_RUNNING))
    if call.tool == "other" and call.name.lower() in _SHELL_TOOLS and isinstance(call.input.get("command"), str):
        call = replace(call, tool="shell", command=call.input["command"], exit=_find_exit(call))
    facts = read_line(call, ran, runners, cwd) if call.tool == "shell" else read_tool(call, ran, cwd)
    if refused:
        return replace(facts, refused=True, changes=(), deeds=(), reads=())
    if facts.failure and not facts.failure.cases and any(map(call.output[-600:].__contains__, _SANDBOX_SIGNS)):
        checks = tuple(replace(check, outcome="unknown") for check in facts.checks)
        return replace(facts, refused=True, outcome="unknown", failure=None, checks=checks)
    return facts


def _find_exit(call: Call) -> int | None:
    """Claude Code flags a command that exits with an error, and names the code first."""
    if call.exit is not None or not call.output:
        return call.exit
    code = re.match(r"Exit code (\d{1,3})\b", call.output)
    return int(code[1]) if code else None if call.error else 0


def covers(passed_runner: str, failed_runner: str, runners: RunnerTable) -> bool:
    """Whether a pass of the first runner on everything settles a failure of the second."""
    passed, failed = runners.by_name.get(passed_runner), runners.by_name.get(failed_runner)
    if not passed or not failed or passed is failed:
        return passed_runner == failed_runner
    return failed.name in passed.covers or failed.kind in passed.umbrella
