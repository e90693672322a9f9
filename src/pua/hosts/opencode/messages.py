"""OpenCode's messages as events. The shim, the database and an export all hold them in this one shape."""

import re
from typing import Any

from msgspec import Struct, field

from pua.events import ChatCommand, Event, Interrupt, SessionStart, Step, Stop
from pua.hosts.opencode.calls import Part, make_call
from pua.hosts.slash import read_slash

# `opencode run` puts quotes around an argument that has a space in it.
RUN_ARGUMENT = r'"((?:\\"|[^"])*)"'
GOES_ON = (None, "tool-calls", "unknown")  # after these the host asks the model again


class Info(Struct):
    id: str = ""
    role: str = ""
    session: str = field(default="", name="sessionID")
    model: str = field(default="", name="modelID")
    agent: str = ""
    finish: str | None = None
    error: Any = None
    summary: Any = None  # true on a compaction's summary


class Message(Struct):
    info: Info = field(default_factory=Info)
    parts: list[Part] = []

    @property
    def text(self) -> str:
        """Synthetic text is the host's or ours, and the model never sees what is ignored."""
        return "\n".join(
            part.text for part in self.parts if part.type == "text" and not (part.synthetic or part.ignored)
        )


def read_user(message: Message) -> list[Event | ChatCommand]:
    text = message.text
    if " " in text and (quoted := re.fullmatch(RUN_ARGUMENT, text)):
        text = quoted[1].replace('\\"', '"')
    return [read_slash(text)] if text else []


def read_assistant(message: Message, cwd: str, *, background: bool = False, attended: bool = False) -> list[Event]:
    info = message.info
    if info.summary is True:
        return [] if info.error else [SessionStart("compact")]
    if not any(part.type == "step-start" for part in message.parts):
        return []  # the user's own `!command`, or a request that got no answer
    calls = [make_call(part, info.id, cwd) for part in message.parts if part.type == "tool"]
    if isinstance(info.error, dict) and info.error.get("name") == "MessageAbortedError":
        return [Step(calls, message.text), Interrupt()]
    if calls or info.error or info.finish in GOES_ON:
        return [Step(calls, message.text)]
    return [Stop(message.text, background, attended, planning=info.agent == "plan")]
