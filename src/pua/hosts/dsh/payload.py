"""What our plugin sends: whose conversation it is, and the events since it last asked."""

from typing import Any, Literal

from msgspec import Struct

from pua.hosts.dsh.calls import Result


class Happening(Struct, kw_only=True):
    type: Literal[
        "start", "agent", "prompt", "call", "step", "job", "stop", "interrupt", "compaction", "refused", "end"
    ]
    reason: str = ""  # start
    parent: str = ""
    text: str = ""  # prompt, step, stop
    id: str = ""  # call
    name: str = ""
    arguments: Any = None
    results: list[Result] = []  # step
    reminded: bool = False
    call: str = ""  # job
    detail: str = ""
    background: bool = False  # stop
    attended: bool = False


class Payload(Struct, kw_only=True):
    session: str
    agent: str = ""
    cwd: str = ""
    working: bool = False
    ended: tuple[str, ...] = ()
    events: list[Happening]
