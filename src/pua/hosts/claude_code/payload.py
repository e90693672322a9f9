"""The fields that pua reads of Claude Code's hook payloads."""

from typing import Any

from msgspec import Struct


class ToolUse(Struct):
    tool_name: str = ""
    tool_input: Any = None  # whatever the model wrote, which need not be an object
    tool_use_id: str = ""
    tool_response: Any = None


class BackgroundTask(Struct):
    status: str = "running"


class Payload(ToolUse):
    hook_event_name: str = ""
    session_id: str | None = None
    agent_id: str | None = None
    agent_type: str | None = None
    cwd: str | None = None
    transcript_path: str | None = None
    permission_mode: str | None = None
    source: str = ""
    prompt: str = ""
    error: str = ""
    is_interrupt: bool = False
    tool_calls: list[ToolUse] = []
    last_assistant_message: str | None = None
    background_tasks: list[BackgroundTask] = []
    # Our module adds these to a batch: each call's result, shaped as its per-call payload, and the step's text.
    pua_results: "list[Payload] | None" = None
    pua_text: str | None = None
    pua_ended: list[str] = []  # and this to a prompt: the ids of the latest calls that are over
    pua_working: bool | None = None  # and whether a turn is running
