"""What arrives as a prompt: the user's words, one of our commands, or text that nobody typed."""

import re

from pua.events import ChatCommand, Prompt
from pua.hosts.gemini.calls import without_context

# A hook sees only what a slash command expands to. It is no `/…`, because a resume drops such prompts.
COMMAND_MARK = "[pua command]"
NOT_TYPED = (
    "[PUA",  # our reason for sending a stop back returns as a prompt
    "System: Potential loop detected",  # the host's own loop detection
    "<session_context>",
)
START_CONTEXT = r"\A<hook_context>(?s:.*?)</hook_context>\s*"
ATTACHED_FILES = "\n--- Content from referenced files ---"


def read_prompt(text: str) -> Prompt | ChatCommand | None:
    text = re.sub(START_CONTEXT, "", without_context(text)).partition(ATTACHED_FILES)[0].strip()
    if not text or text.startswith(NOT_TYPED):
        return None
    return ChatCommand(text.removeprefix(COMMAND_MARK).strip()) if text.startswith(COMMAND_MARK) else Prompt(text)
