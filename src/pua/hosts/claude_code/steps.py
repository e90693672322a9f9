"""Tool payloads as steps."""

import re
from pathlib import Path

import msgspec

from pua.events import Call, Step
from pua.hosts.calls import text_of
from pua.hosts.claude_code.calls import make_call
from pua.hosts.claude_code.payload import Payload, ToolUse
from pua.hosts.claude_code.rows import decode_messages, read_last_lines, text_of_blocks
from pua.hosts.tail import read_tail

OUTPUT_TAIL = 30_000
LATE_ROWS = 40  # a few steps
SAVED_OUTPUT = r"<persisted-output>\n[^\n]*Full output saved to: ([^\n]+)"


def read_call(use: ToolUse, result: str | None = None, is_error: bool | None = None) -> Call:
    return make_call(use.tool_name, use.tool_input, use.tool_use_id, result, is_error)


def read_result(payload: Payload) -> Call:
    """A call that ran: from PostToolUse or PostToolUseFailure."""
    if payload.hook_event_name == "PostToolUseFailure":
        call = read_call(payload, payload.error, is_error=True)
        return _as_denied(call) if payload.is_interrupt else call
    fields = payload.tool_response if isinstance(payload.tool_response, dict) else {}
    streams = "\n".join(str(fields[name]) for name in ("stdout", "stderr") if fields.get(name))
    output = _saved_output(fields.get("persistedOutputPath")) or streams or text_of(payload.tool_response)
    call = read_call(payload, output, is_error=False)
    if fields.get("backgroundTaskId") or fields.get("isAsync"):
        call.background, call.exit = True, None
    return _as_denied(call) if fields.get("interrupted") else call


def read_partial(payload: Payload) -> Step:
    """The text matters before the batch only where it may announce a failing run."""
    call = read_result(payload)
    text = _text_of_step(call.id, read_last_lines(payload)) if call.tool == "shell" else None
    return Step([call], text or "", partial=True)


def read_batch(payload: Payload) -> Step:
    results = {result.tool_use_id: _read_held_back(result) for result in payload.pua_results or []}
    calls = [
        results.get(use.tool_use_id) or _read_batch_entry(use, never_ran=payload.pua_results is not None)
        for use in payload.tool_calls
    ]
    if payload.pua_text is not None or not calls:
        return Step(calls, payload.pua_text or "")
    lines = read_last_lines(payload)
    text, marked = _text_of_step(calls[0].id, lines), decode_messages(lines[-LATE_ROWS:], b"[PUA-")
    late_text = "\n".join(text_of_blocks(message.content) for message in marked if message.id)
    return Step(calls, text or "", text_missing=text is None, late_text=late_text)


def _read_held_back(result: Payload) -> Call:
    """The module sees a refusal as one more error. A command that really ran has an exit code."""
    call = read_result(result)
    return _as_denied(call) if call.tool == "shell" and call.error and call.exit is None else call


def _read_batch_entry(use: ToolUse, never_ran: bool) -> Call:
    call = read_call(use, text_of(use.tool_response))
    if never_ran and not call.error:  # an invalid call is an error; any other was refused, in whatever words
        return _as_denied(call)
    if call.tool == "shell" and (saved := re.match(SAVED_OUTPUT, call.output)):
        call.output = _saved_output(_host_file(saved[1])) or call.output
    return call


def _as_denied(call: Call) -> Call:
    return msgspec.structs.replace(call, denied=True, error=False, exit=None, background=False)


def _host_file(path: str) -> str | None:
    """A command can print such a notice itself, so only the host's folder of results is believed."""
    return path if Path(path).parent.name == "tool-results" else None


def _saved_output(path: object) -> str:
    """The host hands over only the start of a long output, and a run's verdict is at its end."""
    return read_tail(path, OUTPUT_TAIL).decode(errors="replace") if isinstance(path, str) else ""


def _text_of_step(call_id: str, lines: list[bytes]) -> str | None:
    """The text of the message that made the call. None if the host has not flushed it yet."""
    callers = decode_messages(lines if call_id else [], msgspec.json.encode(call_id))
    step = next((message.id for message in callers if message.id), None)
    if step is None:
        return None
    blocks = decode_messages(lines, msgspec.json.encode(step))
    return "\n".join(filter(None, (text_of_blocks(message.content) for message in blocks if message.id == step)))
