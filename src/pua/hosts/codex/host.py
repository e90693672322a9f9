"""Codex as an `Adapter`."""

from pathlib import Path
from typing import Any

import msgspec

from pua.events import Reply, Source
from pua.hosts import Heard
from pua.hosts.codex.hearing import Payload, hear
from pua.hosts.codex.records import Record

LIMITS = {
    "trust": "Our hooks run only once you have trusted them. Until then `codex exec` skips them without a word.",
    "mid_turn": "A query typed during a turn ends that turn; a push does not. Ask from a shell instead.",
    "slash": "Its terminal UI rejects `/pua`; type `pua …` or `$pua …`.",
    "headless": "`codex exec` does not show the answer to a query; ask from a shell instead.",
    "ephemeral": "With `--ephemeral` there is no transcript: exit codes are unknown, and each call counts as a step.",
}
PROBE = b'{"hook_event_name": "UserPromptSubmit", "session_id": "self-test", "prompt": "pua status"}'
CONTEXT_EVENTS = ("SessionStart", "UserPromptSubmit", "PreToolUse", "PostToolUse", "SubagentStart")


def translate(payload: str) -> list[Heard]:
    return hear(msgspec.json.decode(payload, type=Payload))


def find_parent(fork: Source) -> str:
    if not Path(fork.transcript).is_file():
        return ""
    with Path(fork.transcript).open("rb") as file:
        first = file.readline()
    return (msgspec.json.decode(first, type=Record).payload.forked_from_id or "") if first.endswith(b"\n") else ""


def apply_shell_policy(variables: dict[str, str]) -> dict[str, str]:
    from pua.hosts.codex.environment import narrow_environment

    return narrow_environment(variables)


def respond(payload: str, reply: Reply) -> bytes:
    """Codex drops a whole answer for one key that it does not expect at that event."""
    event = msgspec.json.decode(payload, type=Payload).hook_event_name
    output: dict[str, Any] = {"systemMessage": reply.to_user} if reply.to_user and event != "SessionEnd" else {}
    specific: dict[str, Any] = {}
    if reply.hold and event == "UserPromptSubmit":
        output = {"decision": "block", "reason": reply.to_user}
    elif reply.hold and event.endswith("Stop"):
        output |= {"decision": "block", "reason": reply.to_model}
    elif reply.hold and event == "PreToolUse":
        specific = {"permissionDecision": "deny", "permissionDecisionReason": reply.to_model}
    elif reply.to_model and event in CONTEXT_EVENTS:
        specific = {"additionalContext": reply.to_model}
    if specific:
        output["hookSpecificOutput"] = {"hookEventName": event, **specific}
    return msgspec.json.encode(output) if output else b""
