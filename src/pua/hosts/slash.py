"""A prompt that may be one of our slash commands."""

import re

from pua.events import ChatCommand, Prompt

DESCRIPTION = "Push the agent, or ask the supervisor: status, receipts, rank, why, mute, mode"
# The plugin's own commands, `/pua:NAME`: the line that each stands for, and its description in the host's menu.
SHORTCUTS = {
    "on": ("mode on", "Supervise with the whole method, in all sessions"),
    "off": ("mode off", "Turn pua off, in all sessions"),
    "pua-loop": ("pua-loop", "Loop on a task: TASK [--verify CMD] [--max-iterations N] [--completion-promise TEXT]"),
    "cancel-pua-loop": ("loop cancel", "End this session's loop"),
}


def read_slash(text: str) -> Prompt | ChatCommand:
    if command := re.fullmatch(r"/pua(?::(\S+))?(?:\s+(.*))?", text.strip(), re.DOTALL):
        name, rest = command[1], command[2] or ""
        if name in SHORTCUTS:
            return ChatCommand(f"{SHORTCUTS[name][0]} {rest}".strip())
        if name in (None, "pua"):
            return ChatCommand(rest)
    return Prompt(text)
