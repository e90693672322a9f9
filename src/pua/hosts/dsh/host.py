"""DeepSeek Harness as an `Adapter`."""

import os
from collections.abc import Callable

import msgspec

from pua.events import (
    AgentStart,
    CallRequest,
    ChatCommand,
    Compaction,
    Event,
    Interrupt,
    JobEnd,
    PushRefused,
    Reply,
    SessionEnd,
    SessionStart,
    Source,
    Step,
    Stop,
)
from pua.hosts import Heard
from pua.hosts.dsh.calls import TOOLS, read_exit, read_results
from pua.hosts.dsh.payload import Happening, Payload
from pua.hosts.slash import read_slash

LIMITS: dict[str, str] = {}
PROBE = b'{"session": "self-test", "events": [{"type": "prompt", "text": "/pua status"}]}'
EVENTS: dict[str, Callable[[Happening], list[Event | ChatCommand]]] = {
    "start": lambda start: [_read_start(start)],
    "interrupt": lambda _: [Interrupt()],
    "agent": lambda _: [AgentStart()],
    "prompt": lambda prompt: [read_slash(prompt.text)],
    "call": lambda call: [CallRequest(TOOLS.request(call.name, call.arguments, call.id))],
    "step": lambda step: [Step(read_results(step.results), step.text, reminded=step.reminded)],
    "job": lambda job: [JobEnd(job.call, read_exit(job.detail))],
    "stop": lambda stop: [Stop(stop.text, stop.background, stop.attended)],
    "compaction": lambda _: [Compaction(), SessionStart("compact")],
    "refused": lambda _: [PushRefused()],
    "end": lambda _: [SessionEnd()],
}


def _read_start(start: Happening) -> SessionStart:
    if start.reason == "resume":
        return SessionStart("resume")
    return SessionStart("fork" if start.parent else "startup", start.parent)


def translate(payload: str) -> list[Heard]:
    fields = msgspec.json.decode(payload, type=Payload)
    # The host gives its shells the session's id, and only our plugin gives a request's.
    from_agent_shell = "DSH_SESSION_ID" in os.environ and "PUA_REQUEST_ID" not in os.environ
    source = Source("dsh", fields.session, fields.agent, fields.cwd, from_agent_shell, fields.ended)
    prompted = msgspec.structs.replace(source, working=fields.working)
    return [
        (prompted if happening.type == "prompt" else source, event)
        for happening in fields.events
        for event in EVENTS[happening.type](happening)
    ]


def respond(payload: str, reply: Reply) -> bytes:
    return msgspec.json.encode(reply)
