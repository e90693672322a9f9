"""A hook's payload as events."""

import os
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from pua.events import (
    AgentStart,
    Call,
    CallRequest,
    Compaction,
    Event,
    SessionEnd,
    SessionStart,
    Source,
    Step,
    Stop,
)
from pua.hosts import START_REASONS, Heard
from pua.hosts.calls import in_folder, text_of
from pua.hosts.codex.calls import find_folder_in_script, make_call, with_result
from pua.hosts.codex.recent import Recent
from pua.hosts.slash import read_slash

STEPS_AT_A_CALL = 6  # polls fire no hook, so a few steps can pass unseen
STEPS_AT_A_PAUSE = 200  # to find what was started earlier in the turn
SHELL_VARIABLES = ("CODEX_SESSION_ID", "CODEX_THREAD_ID")  # Codex gives these to the agent's shell, and not to hooks


class Payload(Struct):
    hook_event_name: str = ""
    session_id: str | None = None
    agent_id: str | None = None
    cwd: str | None = None
    transcript_path: str | None = None
    agent_transcript_path: str | None = None
    source: str = ""
    prompt: str = ""
    tool_name: str = ""
    tool_input: Any = None
    tool_use_id: str = ""
    parent_tool_use_id: str | None = None  # of a shell call that Codex ran as a patch
    tool_response: Any = None
    last_assistant_message: str | None = None


def hear(payload: Payload) -> list[Heard]:
    name, path = payload.hook_event_name, payload.agent_transcript_path or payload.transcript_path
    source = Source("codex", payload.session_id or "", payload.agent_id or "", payload.cwd or "", transcript=path or "")
    if name in ("UserPromptSubmit", "Stop"):
        source = replace(source, from_agent_shell=source.session in map(os.environ.get, SHELL_VARIABLES))
    match name:
        case "SessionStart":
            return [(source, SessionStart(START_REASONS.get(payload.source, "startup")))]
        case "SubagentStart":
            return [(source, AgentStart())]
        case "UserPromptSubmit" if not source.agent:
            # An interrupted turn's last step is first heard of here, in the next turn.
            return _hear_prompt(payload, source, Recent(path, source.cwd, steps=STEPS_AT_A_PAUSE, turns=2))
        case "Stop" | "SubagentStop":
            return _hear_stop(payload, source, Recent(path, source.cwd, steps=STEPS_AT_A_PAUSE))
        case "PreToolUse" | "PostToolUse" | "PreCompact" | "SessionEnd":
            recent = Recent(path, source.cwd, steps=STEPS_AT_A_CALL)
            return [*_catch_up(source, recent), (source, _read_event(payload, recent))]
    return []


def _catch_up(source: Source, recent: Recent) -> list[Heard]:
    """A hook first reports the step before its own. Only the hook's own event can carry a queued push."""
    return [(replace(source, once=step.id, mute=True), step) for step in recent.ended_steps()]


def _hear_prompt(payload: Payload, source: Source, recent: Recent) -> list[Heard]:
    """Codex holds a prompt back until the step under way is over."""
    ended = tuple(call.id for step in recent.steps() for call in step.calls)
    return [*_catch_up(source, recent), (replace(source, ended_calls=ended, working=False), read_slash(payload.prompt))]


def _hear_stop(payload: Payload, source: Source, recent: Recent) -> list[Heard]:
    reader, heard = recent.reader, _catch_up(source, recent)
    if ended_meanwhile := list(reader.step.calls.values()):
        heard.append((replace(source, mute=True), Step(ended_meanwhile, partial=True)))
    return [
        *heard,
        (source, Stop(payload.last_assistant_message or "", bool(reader.running), reader.attended, reader.planning)),
    ]


def _read_event(payload: Payload, recent: Recent) -> Event:
    match payload.hook_event_name:
        case "PreToolUse":
            return CallRequest(_find_folder(_read_call(payload), recent, payload.cwd or ""))
        case "PostToolUse":
            return _read_part(_read_result(payload, recent), recent)
        case "PreCompact":
            return Compaction()
    return SessionEnd()


def _read_part(call: Call, recent: Recent) -> Step:
    """A command's other runs in this step come with it, or it would be taken for a new attempt."""
    step = recent.reader.step
    runs = [each for each in step.calls.values() if call.command and each.command == call.command and not each.denied]
    return Step(runs if call in runs else [call], step.text, partial=recent.is_readable)


def _read_call(payload: Payload) -> Call:
    return make_call(payload.tool_name, payload.tool_input, payload.parent_tool_use_id or payload.tool_use_id)


def _find_folder(call: Call, recent: Recent, cwd: str) -> Call:
    """A command's payload leaves out the folder that the model named for it."""
    asked = recent.reader.step.asked
    if call.tool != "shell":
        return call
    if call.id in asked:
        return replace(call, command=asked[call.id].command)
    scripts = (str(each.input.get("input")) for each in asked.values() if each.name == "exec")
    return in_folder(call, next(filter(None, (find_folder_in_script(each, call.command) for each in scripts)), ""), cwd)


def _read_result(payload: Payload, recent: Recent) -> Call:
    """A command's payload has no exit code, and only the last piece of a polled output."""
    call, response = _read_call(payload), text_of(payload.tool_response)
    if call.tool == "shell":
        recorded = (each for step in reversed(recent.steps()) for each in step.calls if each.id == call.id)
        return next(recorded, replace(call, output=response))
    if isinstance(fields := payload.tool_response, dict):  # an MCP tool's
        return replace(call, output=text_of(fields.get("content")), error=fields.get("isError") is True)
    return with_result(call, response)
