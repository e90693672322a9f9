"""The fields that pua reads of a Codex transcript's records."""

import re
from typing import Any
from urllib.parse import unquote

from msgspec import Struct, field

from pua.events import Call
from pua.hosts.codex.calls import PATCH, SHELL, make_call, with_exit

LINE_MARKS = {"add": "+", "delete": "-"}


class FileChange(Struct):
    type: str = "update"
    unified_diff: str = ""
    content: str = ""
    move_path: str | None = None


class Item(Struct):
    """The item in an `item_completed` event."""

    type: str
    id: str = ""
    status: str = ""
    content: Any = None
    command: list[str] = []
    cwd: str | None = None  # a `file:` address
    source: Any = None
    process_id: str | None = None
    exit_code: int | None = None
    aggregated_output: str | None = None
    changes: dict[str, FileChange] = {}
    stdout: str | None = None
    stderr: str | None = None
    kind: str = ""
    agent_thread_id: str = ""


class Attribution(Struct):
    turn_trigger: str | None = None


class Body(Struct):
    type: str = ""
    role: str = ""
    content: Any = None
    message: Any = None
    call_id: str | None = None
    name: str = ""
    namespace: str | None = None
    arguments: Any = None
    input: Any = None
    output: Any = None
    item: Item | None = None
    turn_attribution: Attribution | None = None
    cwd: str | None = None
    model: str | None = None
    collaboration_mode_kind: str | None = None
    forked_from_id: str | None = None
    source: Any = None
    subagent_history_start_ordinal: int | None = None


class Record(Struct):
    type: str
    payload: Body = field(default_factory=Body)
    ordinal: int | None = None


def read_item(item: Item, cwd: str) -> Call:
    """A finished command or patch. These records are the same in both tool modes."""
    if item.type == "CommandExecution":
        folder = re.sub(r"^file://(?:/(?=[A-Za-z]:))?", "", unquote(item.cwd or ""))
        call = make_call(SHELL, {"command": item.command, "workdir": folder if cwd else ""}, item.id, cwd)
        call = with_exit(call, item.exit_code, item.aggregated_output or "")
    else:
        sections = (_patch_section(path, change) for path, change in item.changes.items())
        call = make_call(PATCH, "\n".join(["*** Begin Patch", *sections, "*** End Patch"]), item.id)
        call = with_exit(call, int(item.status != "completed"), (item.stdout or "") + (item.stderr or ""))
    if item.status == "declined":
        call.denied, call.error, call.exit = True, False, None
    return call


def _patch_section(path: str, change: FileChange) -> str:
    lines = [f"*** {change.type.title()} File: {path}"]
    lines += [f"*** Move to: {change.move_path}"] if change.move_path else []
    lines += [LINE_MARKS.get(change.type, " ") + line for line in change.content.splitlines()]
    return "\n".join([*lines, *change.unified_diff.splitlines()])
