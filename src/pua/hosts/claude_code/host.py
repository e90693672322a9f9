"""Claude Code as an `Adapter`."""

from collections.abc import Callable
from typing import Any

import msgspec

from pua.events import (
    AgentStart,
    CallRequest,
    ChatCommand,
    Compaction,
    Event,
    Interrupt,
    PushRefused,
    Reply,
    SessionEnd,
    SessionStart,
    Source,
    Stop,
)
from pua.hosts import START_REASONS, Heard
from pua.hosts.claude_code.activity import is_working
from pua.hosts.claude_code.payload import Payload
from pua.hosts.claude_code.prompts import read_prompt
from pua.hosts.claude_code.provenance import add_provenance
from pua.hosts.claude_code.rows import is_attended
from pua.hosts.claude_code.steps import read_batch, read_call, read_partial

LIMITS: dict[str, str] = {}
PROBE = b'{"hook_event_name": "UserPromptSubmit", "session_id": "self-test", "prompt": "/pua status"}'
PLAIN_EVENTS: dict[str, Callable[[], Event]] = {
    "Interrupt": Interrupt,
    "SubagentStart": AgentStart,
    "PreCompact": Compaction,
    "PuaRefused": PushRefused,  # our module's own event
    "SessionEnd": SessionEnd,
}
# What PreCompact prints is echoed into the conversation, and SessionEnd accepts no context.
MUTE_EVENTS = ("PreCompact", "SessionEnd")


def translate(payload: str) -> list[Heard]:
    fields = msgspec.json.decode(payload, type=Payload)
    source = Source(
        "claude-code",
        fields.session_id or "",
        fields.agent_id or "",
        fields.cwd or "",
        transcript=fields.transcript_path or "",
    )
    source = add_provenance(msgspec.structs.replace(source, working=is_working(fields)), fields)
    return [(source, event) for event in _read_events(fields)]


def _read_events(payload: Payload) -> list[Event | ChatCommand]:
    match payload.hook_event_name:
        case "SessionStart":
            return [SessionStart(START_REASONS.get(payload.source, "startup"))]
        case "UserPromptSubmit":
            return [*read_prompt(payload.prompt)]
        case "PreToolUse":
            return [CallRequest(read_call(payload))]
        case "PostToolUse" | "PostToolUseFailure":
            return [read_partial(payload)]
        case "PostToolBatch":
            return [read_batch(payload)]
        case "Stop":
            waiting = any(task.status in ("running", "pending") for task in payload.background_tasks)
            attended, planning = is_attended(payload.transcript_path), payload.permission_mode == "plan"
            return [Stop(payload.last_assistant_message or "", waiting, attended, planning)]
        case "SubagentStop" if payload.agent_type:  # the compaction summariser has no type
            return [Stop(payload.last_assistant_message or "")]  # the tasks that it lists include the parent's
    return [PLAIN_EVENTS[payload.hook_event_name]()] if payload.hook_event_name in PLAIN_EVENTS else []


def find_parent(fork: Source) -> str:
    from pua.hosts.claude_code.forks import find_origin

    return find_origin(fork.transcript)


def respond(payload: str, reply: Reply) -> bytes:
    event = msgspec.json.decode(payload, type=Payload).hook_event_name
    if event in MUTE_EVENTS:
        return b""
    output: dict[str, Any] = {"systemMessage": reply.to_user} if reply.to_user else {}
    specific: dict[str, Any] = {}
    if reply.hold and event == "UserPromptSubmit":
        output, specific = {"decision": "block", "reason": reply.to_user}, {"suppressOriginalPrompt": True}
    elif reply.hold and event == "PreToolUse":
        specific = {"permissionDecision": "deny", "permissionDecisionReason": reply.to_model}
    elif reply.to_model and (reply.hold or not event.endswith("Stop")):  # any context sends a stop back
        specific = {"additionalContext": reply.to_model}
    if specific:
        output["hookSpecificOutput"] = {"hookEventName": event, **specific}
    return msgspec.json.encode(output) if output else b""
