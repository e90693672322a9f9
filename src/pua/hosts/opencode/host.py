"""OpenCode as an `Adapter`. The payloads are our shim's."""

import os
import re

import msgspec

from pua.events import (
    AgentStart,
    CallRequest,
    ChatCommand,
    Compaction,
    Event,
    Reply,
    SessionEnd,
    SessionStart,
    Source,
    StartReason,
)
from pua.hosts import Heard
from pua.hosts.opencode.calls import Part, make_request, name_call
from pua.hosts.opencode.messages import Message, read_assistant, read_user

LIMITS = {
    "attach": "`opencode run --attach` can return before a stop is sent back; the server carries on with it.",
    "background_agents": "A background sub-agent's stop is not sent back: its result has already gone to its parent.",
}
PROBE = b'{"event": "prompt", "session": "self-test", "message": {"parts": [{"type": "text", "text": "/pua status"}]}}'


class Payload(msgspec.Struct):
    event: str = ""
    session: str = ""  # the main agent's
    agent: str = ""  # a sub-agent's own session
    cwd: str = ""
    message: Message = msgspec.field(default_factory=Message)
    call: Part = msgspec.field(default_factory=Part)
    step: str = ""  # the id of the assistant message under way
    ended: list[str] = []  # its calls that are over
    working: bool | None = None
    resumed: bool = False
    title: str = ""
    follows: bool = False  # this terminal has had another session, as before `/new` or `/clear`
    attended: bool = False
    background: bool = False


class Answer(msgspec.Struct, omit_defaults=True):
    context: str = ""
    notice: str = ""
    text: str = ""  # a command's answer
    hold: bool = False
    replaces: bool = False  # the model gets the context instead of what was typed


def translate(payload: str) -> list[Heard]:
    fields = msgspec.json.decode(payload, type=Payload)
    source = Source(
        "opencode",
        fields.session,
        fields.agent,
        fields.cwd,
        # The host marks the environment of all that it starts. Only the shim adds a request id.
        from_agent_shell="OPENCODE_PID" in os.environ and "PUA_REQUEST_ID" not in os.environ,
        ended_calls=tuple(name_call(fields.step, call_id) for call_id in fields.ended),
        working=fields.working,
    )
    return [(source, event) for event in _read_events(fields)]


def _read_events(payload: Payload) -> list[Event | ChatCommand]:
    match payload.event:
        case "start":
            return [AgentStart() if payload.agent else SessionStart(_name_start(payload))]
        case "prompt" if not payload.agent:  # a sub-agent's prompt is its parent's words
            return read_user(payload.message)
        case "call":
            return [CallRequest(make_request(payload.call, payload.step, payload.cwd))]
        case "step":
            message, cwd = payload.message, payload.cwd
            return [*read_assistant(message, cwd, background=payload.background, attended=payload.attended)]
        case "compaction":
            return [Compaction()]
        case "end":
            return [SessionEnd()]
    return []


def _name_start(payload: Payload) -> StartReason:
    if payload.resumed:
        return "resume"
    return "fork" if re.search(r"\(fork #\d+\)$", payload.title) else "clear" if payload.follows else "startup"


def find_parent(fork: Source) -> str:
    from pua.hosts.opencode.history import find_origin
    from pua.hosts.opencode.transcript import Reader

    return next(filter(None, (find_origin(database, fork.session) for database in Reader.find_history())), "")


def respond(payload: str, reply: Reply) -> bytes:
    fields = msgspec.json.decode(payload, type=Payload)
    if fields.event == "prompt" and reply.hold:
        return msgspec.json.encode(Answer(text=reply.to_user, hold=True))
    is_command = fields.event == "prompt" and any(isinstance(each, ChatCommand) for each in _read_events(fields))
    replaces = is_command and bool(reply.to_model)
    return msgspec.json.encode(Answer(reply.to_model, reply.to_user, hold=reply.hold, replaces=replaces))
