"""The agent's own to-do list, as the hosts' tools for it show it."""

import re

from pua.events import Call
from pua.signals.facts import CUT, TodoUpdate


def read_todos(call: Call) -> TodoUpdate | None:
    name = call.name.lower()
    if name == "taskcreate":
        return TodoUpdate(added=1)
    if name == "taskupdate" and call.input.get("status", "pending") not in ("pending", "in_progress"):
        return TodoUpdate(closed=str(call.input.get("taskId")))
    items = call.input.get("todos", call.input.get("plan"))
    if items is None or not ("todo" in name or name == "update_plan"):
        return None
    # A trace holds the list as text. Of one that it cut short, some items are not seen, which accuses nobody.
    return TodoUpdate(
        waiting=len(re.findall(r"""status['"]: ['"](?:pending|in_progress)""", str(items).replace(CUT, "")))
    )
