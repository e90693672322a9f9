"""The host reports the end of a background task as a prompt."""

import re

from pua.events import JobEnd


def read_notification(prompt: str) -> JobEnd | None:
    if not prompt.lstrip().startswith("<task-notification>"):
        return None
    head = prompt[:20_000].partition("<result>")[0]  # what follows is a sub-agent's own text
    call = re.search(r"<tool-use-id>([^<]*)<", head)
    code = re.search(r"exit code (-?\d{1,10})\)?</summary>", head)
    return JobEnd(call[1] if call else "", int(code[1]) if code else None)
