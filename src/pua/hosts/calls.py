"""What the hosts' tool calls have in common. Each host reads its own results."""

import shlex
from pathlib import Path
from typing import Any, NamedTuple

from pua.events import Call, Tool


class Toolbox(NamedTuple):
    """A host's names for its tools and their arguments."""

    names: dict[Tool, tuple[str, ...]]
    path_keys: tuple[str, ...]
    folder_key: str = ""  # where a command is to run

    def request(self, name: str, arguments: object, call_id: str, cwd: str = "") -> Call:
        """A call that has not run yet. `arguments` are whatever the model wrote, which need not be an object."""
        fields = arguments if isinstance(arguments, dict) else {}
        tool: Tool = next((tool for tool, names in self.names.items() if name in names), "other")
        call = Call(tool=tool, name=name, id=call_id, input=fields)
        if tool != "shell":
            call.path = next((str(fields[key]) for key in self.path_keys if fields.get(key)), "")
            return call
        call.command = str(fields.get("command", ""))
        return in_folder(call, str(fields.get(self.folder_key) or ""), cwd)


def in_folder(call: Call, folder: str, cwd: str) -> Call:
    """The same command in another folder is another check, and acts on other files."""
    if Path(cwd, folder) != Path(cwd):
        call.command = f"cd {shlex.quote(folder)} && {call.command}"
    return call


def text_of(content: Any) -> str:
    """The text of a string, or of a list of content blocks."""
    if isinstance(content, list):
        return "\n".join(str(block["text"]) for block in content if isinstance(block, dict) and "text" in block)
    return content if isinstance(content, str) else ""
