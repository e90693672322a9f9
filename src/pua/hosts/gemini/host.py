"""Gemini CLI as an `Adapter`."""

import os
import re
from typing import Any

import msgspec
from msgspec.structs import replace

from pua.events import CallRequest, Compaction, Prompt, Reply, SessionEnd, SessionStart, Source, Step, Stop
from pua.hosts import START_REASONS, Heard
from pua.hosts.gemini.calls import DELIVER, make_call, text_of
from pua.hosts.gemini.prompts import read_prompt
from pua.hosts.gemini.records import read_backwards, read_delivery
from pua.hosts.gemini.send_backs import is_send_back
from pua.hosts.gemini.steps import catch_up, find_place, has_running_job, is_single, read_ended_calls, read_last_words

LIMITS = {
    "trust": "Hooks run only in folders that you have trusted in Gemini CLI.",
    "mid_turn": "A command typed during a turn waits for its end; `pua push` in a shell does not.",
    "late": "After a compaction, and in a sub-agent, pua's first words come with the first tool result.",
    "jobs": "No hook tells how a background command ended, so it is never evidence.",
    "survey": "No hook tells whether a person is watching, so feedback is never asked for.",
}
PROBE = b'{"hook_event_name": "BeforeAgent", "session_id": "self-test", "prompt": "pua status"}'
TAKE_CONTEXT = ("SessionStart", "BeforeAgent", "AfterTool")
SENT_BACK_BY_DENIAL = ("BeforeTool", "AfterAgent")
SHELL_VARIABLE = "GEMINI_CLI_IN_SHELL"  # set for all that the agent's shell starts


class Result(msgspec.Struct, rename="camel"):
    llm_content: Any = None
    error: Any = None


class Payload(msgspec.Struct):
    """AfterAgent's `prompt_response` repeats streamed pieces, and its `stop_hook_active` resets. Neither is read."""

    hook_event_name: str = ""
    session_id: str = ""
    cwd: str = ""
    transcript_path: str = ""
    source: str = ""
    trigger: str = ""
    prompt: str = ""
    tool_name: str = ""
    tool_input: Any = None
    tool_response: Result = msgspec.field(default_factory=Result)


def translate(payload: str) -> list[Heard]:
    fields = msgspec.json.decode(payload, type=Payload)
    source = Source(
        "gemini",
        fields.session_id,
        cwd=fields.cwd,
        from_agent_shell=SHELL_VARIABLE in os.environ,
        transcript=fields.transcript_path,
    )
    match fields.hook_event_name:
        case "SessionStart" if fields.source in ("resume", "clear"):
            return [(replace(source, mute=fields.source == "clear"), SessionStart(START_REASONS[fields.source]))]
        case "BeforeAgent":
            return _hear_prompt(source, fields)
        case "BeforeTool" | "AfterTool":
            return _hear_call(source, fields)
        case "AfterAgent":
            path = fields.transcript_path
            stop = Stop(read_last_words(path), has_running_job(read_ended_calls(path)))
            return [*catch_up(source, read_backwards(path), can_speak=False), (source, stop)]
        case "PreCompress" if fields.trigger == "manual":  # `auto` comes before every step
            return [(source, Compaction())]
        case "SessionEnd":
            return [(source, SessionEnd())]
    return []


def _hear_prompt(source: Source, payload: Payload) -> list[Heard]:
    event, path = read_prompt(payload.prompt), payload.transcript_path
    if event is None or is_send_back(payload.prompt, path):
        return []
    is_task = isinstance(event, Prompt) and not re.match(r"\$?pua\b", event.text)
    heard = catch_up(source, read_backwards(path), can_speak=is_task)
    if not is_task:
        source = replace(source, ended_calls=tuple(call.id for call in read_ended_calls(path)))
    elif not any(message.is_step for message in read_backwards(path)):
        # The start's own hook would put its words before the prompt, and a resume then drops them both.
        heard.append((replace(source, once="start"), SessionStart()))
    return [*heard, (replace(source, working=False), event)]


def _hear_call(source: Source, payload: Payload) -> list[Heard]:
    name, arguments, response = payload.tool_name, payload.tool_input, payload.tool_response
    is_request = payload.hook_event_name == "BeforeTool"
    place = find_place(payload.transcript_path, payload.session_id, name, arguments)
    if name == DELIVER and not (place and is_request):
        return []
    source, call_id = (replace(source, agent=place.agent), place.call.id) if place else (source, "")
    if is_request and name != DELIVER:  # the host drops any context here, so catching up waits for the result
        return [(replace(source, mute=True), CallRequest(make_call(name, arguments, call_id)))]
    heard = catch_up(source, place.earlier, can_speak=not is_request) if place else []
    if is_request:
        return [*heard, (source, Stop(read_delivery(arguments)))]
    call = make_call(name, arguments, call_id, text_of(response.llm_content), bool(response.error))
    if place is None:
        return [(source, Step([call], text_missing=True))]
    if is_single(place.step):
        return [*heard, (replace(source, once=place.step.id), Step([call], place.step.text))]
    return [*heard, (source, Step([call], place.step.text, partial=True))]


def respond(payload: str, reply: Reply) -> bytes:
    event = msgspec.json.decode(payload, type=Payload).hook_event_name
    output: dict[str, Any] = {"systemMessage": reply.to_user} if reply.to_user else {}
    if reply.hold and event == "BeforeAgent":
        output = {"decision": "deny", "reason": reply.to_user}
    elif reply.hold and event in SENT_BACK_BY_DENIAL:
        output |= {"decision": "deny", "reason": reply.to_model}
    elif reply.to_model and event in TAKE_CONTEXT:
        output["hookSpecificOutput"] = {"hookEventName": event, "additionalContext": reply.to_model}
    return msgspec.json.encode(output) if output else b""
