"""The facts of a call that is not a shell command."""

import re
import zlib
from pathlib import PurePath
from typing import Any

from pua.events import Call
from pua.signals.edits import describe_edit, describe_write
from pua.signals.facts import Activity, CallFacts, Change, Outcome
from pua.signals.failures import read_failure
from pua.signals.files import MOST_FILES, file_kind, is_result_file, patch_paths, relative_path
from pua.signals.output import Output
from pua.signals.todos import read_todos
from pua.signals.tool_names import Purpose, find_purpose

_BY_TOOL: dict[str, Purpose] = {
    "read": "read",
    "search": "search",
    "edit": "edit",
    "write": "edit",
    "delegate": "run",
    "ask": "notes",
}
_ACTIVITIES: dict[Purpose, Activity] = {
    "wait": "wait",
    "notes": "probe",
    "edit": "edit",
    "search": "search",
    "read": "read",
}
_COSMETIC_ARGUMENTS = ("description", "instruction", "explanation")
_PROGRAM_KEYS = frozenset({"command", "cmd", "script", "code"})  # whatever its name, such a tool runs something
_PATH_KEYS = ("file_path", "path", "relative_path", "filePath", "pathInProject", "notebook_path")
_REPLACEMENT_KEYS = (
    ("old_string", "new_string"),
    ("oldString", "newString"),
    ("old_str", "new_str"),
    ("oldText", "newText"),
)
_PATCH_SECTION = r"\n\*\*\* \w+ File: (.*)((?:\n(?!\*\*\* \w+ File: ).*)*+)"
# How hosts that set no error flag report a failed edit.
_FAILED_EDIT = ("<tool_use_error>", "apply_patch verification failed", "Failed to edit", "Error: ")


def read_tool(call: Call, ran: bool, cwd: str) -> CallFacts:
    name, purpose = call.name.lower(), _BY_TOOL.get(call.tool) or find_purpose(call.name)
    path = call.path or next((each for key in _PATH_KEYS if isinstance(each := call.input.get(key), str)), "")
    # An MCP tool that edits a file of another machine, or of a hosted repository, changes nothing here.
    if purpose == "edit" and call.tool == "other" and (not path or {"repo", "owner", "host"} & call.input.keys()):
        purpose = "act"
    if purpose == "act" and not _PROGRAM_KEYS.isdisjoint(call.input):
        purpose = "run"
    failed = ran and (call.error or (purpose == "edit" and (bool(call.exit) or call.output.startswith(_FAILED_EDIT))))
    outcome: Outcome = "failed" if failed else "ok" if ran else "unknown"
    arguments = {key: value for key, value in call.input.items() if key not in _COSMETIC_ARGUMENTS}
    digest = zlib.crc32(repr(sorted(arguments.items())).encode(errors="replace"))
    changes = _read_changes(call, path, cwd) if purpose == "edit" else ()
    return CallFacts(
        activity=_ACTIVITIES.get(purpose, "act"),
        outcome=outcome,
        verification="screenshot" in name or "_image" in name or (purpose == "read" and is_result_file(path)),
        bare_call=f"{name or call.tool} {path} {digest:08x}",
        pauses=purpose == "wait",
        may_check=purpose == "run" or (purpose == "wait" and bool(call.output)),
        aim=changes[0].path if changes else name or call.tool,
        changes=() if failed else changes,
        todos=read_todos(call) if purpose == "notes" and not failed else None,
        reads=(path,) if purpose == "read" and path else (),
        failure=read_failure(Output(call.output), first_line_tells=True) if failed else None,
    )


def _read_changes(call: Call, path: str, cwd: str) -> tuple[Change, ...]:
    patch = _find_patch(call.command, *call.input.values())
    hunks = read_hunks(patch) if patch else {path: find_replacements(call.input)}
    content = call.input.get("content", call.input.get("file_text"))
    changes = []
    for each in patch_paths(patch)[:MOST_FILES] or [path]:
        change = Change(path=each, kind=file_kind(relative_path(each, cwd)))
        if isinstance(content, str) and not hunks.get(each):
            changes.append(describe_write(change, content))
        elif patch and f"*** Add File: {each}" in patch:
            changes.append(describe_write(change, "\n".join(new for _, new in hunks.get(each, []))))
        elif patch and f"*** Delete File: {each}" in patch:
            changes.append(Change(path=each, kind=change.kind, action="remove"))
        else:
            changes.append(describe_edit(change, hunks.get(each, [])))
    return tuple(changes)


def read_hunks(patch: str) -> dict[str, list[tuple[str, str]]]:
    """The old and the new text of each hunk of an `apply_patch` envelope, by file."""
    return {
        name.strip(): [_patch_sides(hunk) for hunk in re.split(r"(?m)^@@.*", body) if hunk.strip()]
        for name, body in re.findall(_PATCH_SECTION, patch)
    }


def find_replacements(arguments: dict[str, Any], path: str = "") -> list[tuple[str, str]]:
    """Of a patch, the hunks for the files named as `path` is."""
    if patch := _find_patch(*arguments.values()):
        files = read_hunks(patch).items()
        return [
            hunk for name, hunks in files if not path or PurePath(name).name == PurePath(path).name for hunk in hunks
        ]
    edits = arguments.get("edits")
    return [
        (edit[old], edit[new])
        for edit in (edits if isinstance(edits, list) else [arguments])
        for old, new in _REPLACEMENT_KEYS
        if isinstance(edit, dict) and isinstance(edit.get(old), str) and isinstance(edit.get(new), str)
    ]


def _find_patch(*values: object) -> str:
    return next((text for text in values if isinstance(text, str) and text.startswith("*** Begin Patch")), "")


def _patch_sides(patch: str) -> tuple[str, str]:
    lines = patch.split("\n")
    old, new = ("\n".join(line[1:] for line in lines if line.startswith((" ", sign))) for sign in "-+")
    return old, new
