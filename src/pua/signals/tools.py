"""The facts of a call that is not a shell command."""

import re
import zlib
from pathlib import PurePath
from typing import Any

from pua.events import Call
from pua.signals.comments import is_cosmetic
from pua.signals.facts import Activity, CallFacts, Change, Outcome
from pua.signals.failures import read_failure
from pua.signals.files import MOST_FILES, file_kind, is_result_file, patch_paths, relative_path
from pua.signals.output import Output

_BY_TOOL: dict[str, Activity] = {"read": "read", "search": "search", "edit": "edit", "write": "edit"}
_NAME_GROUPS: dict[Activity, str] = {
    "wait": "write_stdin wait wait_agent bashoutput taskoutput monitor sleep job_output job_wait",
    "search": "websearch web_search google_web_search toolsearch",
    "read": "webfetch web_fetch read_image view_image",
}
_BY_NAME = {name: activity for activity, names in _NAME_GROUPS.items() for name in names.split()}
_COSMETIC_ARGUMENTS = ("description", "instruction", "explanation")
_REPLACEMENT_KEYS = (("old_string", "new_string"), ("oldString", "newString"), ("old_str", "new_str"))
_PATCH_SECTION = r"\n\*\*\* \w+ File: (.*)((?:\n(?!\*\*\* \w+ File: ).*)*+)"
# How hosts that set no error flag report a failed edit.
_FAILED_EDIT = ("<tool_use_error>", "apply_patch verification failed", "Failed to edit", "Error: ")


def read_tool(call: Call, ran: bool, cwd: str) -> CallFacts:
    name = call.name.lower()
    activity = _BY_TOOL.get(call.tool) or _BY_NAME.get(name, "act")
    failed = ran and (call.error or (activity == "edit" and (bool(call.exit) or call.output.startswith(_FAILED_EDIT))))
    outcome: Outcome = "failed" if failed else "ok" if ran else "unknown"
    arguments = {key: value for key, value in call.input.items() if key not in _COSMETIC_ARGUMENTS}
    digest = zlib.crc32(repr(sorted(arguments.items())).encode(errors="replace"))
    return CallFacts(
        activity=activity,
        outcome=outcome,
        verification="screenshot" in name or "_image" in name or (activity == "read" and is_result_file(call.path)),
        bare_call=f"{name or call.tool} {call.path} {digest:08x}",
        changes=_changes(call, cwd) if activity == "edit" and not failed else (),
        reads=(call.path,) if activity == "read" and call.path else (),
        failure=read_failure(Output(call.output)) if failed else None,
    )


def _changes(call: Call, cwd: str) -> tuple[Change, ...]:
    patch = _find_patch(call.command, *call.input.values())
    replacements = [_patch_sides(patch)] if patch else find_replacements(call.input)
    return tuple(
        Change(
            path=path,
            kind=file_kind(relative_path(path, cwd)),
            cosmetic=bool(replacements) and all(is_cosmetic(path, old, new) for old, new in replacements),
        )
        for path in patch_paths(patch)[:MOST_FILES] or [call.path]
    )


def find_replacements(arguments: dict[str, Any], path: str = "") -> list[tuple[str, str]]:
    """Of a patch, the hunks for the files named as `path` is."""
    if patch := _find_patch(*arguments.values()):
        files = re.findall(_PATCH_SECTION, patch)
        bodies = (body for name, body in files if not path or PurePath(name.strip()).name == PurePath(path).name)
        return [_patch_sides(hunk) for body in bodies for hunk in re.split(r"(?m)^@@.*", body) if hunk.strip()]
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
