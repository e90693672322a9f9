"""What a tool that pua does not know is for, going by the words of its name. MCP servers bring any number of them."""

import re
from functools import lru_cache
from typing import Literal

Purpose = Literal["wait", "notes", "edit", "run", "search", "read", "act"]

# In order: `browser_wait_for` waits, `write_memory` takes notes, and `get_diagnostics` runs a check.
_WORDS: dict[Purpose, str] = {
    "wait": "wait sleep monitor bashoutput taskoutput stdin output wakeup schedule",
    "notes": "todo todos todowrite taskcreate taskupdate tasklist plan memory memories observations notepad goal state"
    " thinking sequentialthinking question ask askuserquestion toolsearch",
    "run": "test tests run exec execute evaluate eval build compile lint diagnostics check validate verify browser"
    " chrome playwright puppeteer preview screenshot navigate simulator shell bash terminal ssh repl sql agent task"
    " workflow skill codex",
    "search": "search websearch grep glob find query",
    "read": "get list read view fetch webfetch show describe resolve outline",
}
_EDITING = (
    r"(?:edit|write|create|replace|insert|patch|update|rename)(?: \w+)? (?:file|symbol|block|regex|lines?|cell)\b"
)


@lru_cache(maxsize=512)
def find_purpose(name: str) -> Purpose:
    """A server's name counts only where the tool's own says nothing, as in `mcp__playwright__click`."""
    server, _, tool = name[-200:].rpartition("__")
    spelt = _spell(tool)
    if re.search(_EDITING, spelt):
        return "edit"
    for words in ({*spelt.split(), tool.lower()}, set(_spell(server).split())):
        for purpose, known in _WORDS.items():
            if not words.isdisjoint(known.split()):
                return purpose
    return "act"


def _spell(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|[-_.:]+", " ", name).lower()
