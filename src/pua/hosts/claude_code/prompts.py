"""What arrives as a prompt: the user's words, one of our commands, or the host's notice of a finished job."""

import re

from pua.events import ChatCommand, JobEnd, Prompt
from pua.hosts.slash import read_slash

INTERRUPTED = "[Request interrupted by user"
NOTIFICATION = "<task-notification>"


def read_prompt(text: str) -> list[Prompt | ChatCommand | JobEnd]:
    if text.lstrip().startswith(NOTIFICATION):
        return [job for notice in text.split(NOTIFICATION) if (job := _read_notice(notice))]
    return [read_slash(text)]


def _read_notice(notice: str) -> JobEnd | None:
    call_id, status = _element("tool-use-id", notice), _element("status", notice)
    if not (call_id and status):
        return None  # news from a job that goes on
    # The summary quotes the command first, so only its end is the host's word.
    code = re.search(r"exit code (-?\d{1,10})\)?$", _element("summary", notice))
    return JobEnd(call_id, int(code[1]) if code else None)


def _element(name: str, notice: str) -> str:
    return notice.partition(f"<{name}>")[2].partition(f"</{name}>")[0].strip()
