"""What the hooks leave out, from the transcript: whose call it is, where a step ends, refusals and compaction.

A step with one call ends with that call's hook. No hook tells which of several calls is the last, and none follows a
refusal, so such a step is ended by the next event. Several hooks may see it, which `Source.once` allows for.
"""

import os
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from pua.events import AgentStart, Compaction, Event, SessionStart, Source
from pua.hosts import Heard
from pua.hosts.gemini.calls import DELEGATE, find_job, make_call
from pua.hosts.gemini.records import TAILS, Message, ToolCall, read_backwards

MOST_MISSED = 8
MOST_SUB_AGENTS = 8  # at work at one time


class Place(NamedTuple):
    """Where a call stands in its agent's transcript."""

    agent: str
    step: Message
    call: ToolCall
    earlier: Iterator[Message]


def find_place(transcript: str, session: str, name: str, arguments: Any) -> Place | None:
    """A sub-agent's hooks look like its parent's, so the call is looked for in the step that each has under way."""
    places = list(_open_calls("", transcript))
    if any(place.call.name == DELEGATE for place in places):
        files = sorted((Path(transcript).parent / session).glob("*.jsonl"), key=os.path.getmtime, reverse=True)
        places += [place for file in files[:MOST_SUB_AGENTS] for place in _open_calls(file.stem, file)]
    asked = make_call(name, arguments, "")

    def likeness(place: Place) -> tuple[bool, bool]:
        """The host and other hooks may rewrite the arguments."""
        call = place.call.read()
        return call.input == asked.input, (call.command, Path(call.path).name) == (asked.command, Path(asked.path).name)

    return max((place for place in places if place.call.name == name), key=likeness, default=None)


def catch_up(source: Source, earlier: Iterator[Message], *, can_speak: bool) -> list[Heard]:
    """What happened since the last hook that surely fired. A compaction waits for a hook that can speak."""
    missed: list[tuple[str, Event]] = []  # newest first
    for message in islice((each for each in earlier if each.is_step or each.is_compaction), MOST_MISSED):
        was_heard = any(call.status == "success" for call in message.work)
        if message.is_compaction and can_speak:
            missed += [(f"after {message.id}", SessionStart("compact")), (message.id, Compaction())]
        elif message.work and all(call.is_over for call in message.work) and not (was_heard and is_single(message)):
            missed.append((message.id, message.as_step()))
        if was_heard:
            break
    else:
        if source.agent and can_speak:
            missed.append((source.agent, AgentStart()))
    return [(replace(source, once=key, mute=True), event) for key, event in reversed(missed)]


def is_single(step: Message) -> bool:
    return len(step.work) == 1


def read_last_words(transcript: str) -> str:
    """The turn's closing text, which may be empty."""
    last = next((each for each in read_backwards(transcript) if each.type in ("user", "gemini")), None)
    return last.text if last and last.is_step and not last.tool_calls else ""


def read_ended_calls(transcript: str) -> list[ToolCall]:
    return [call for message in read_backwards(transcript, TAILS[1:2]) for call in message.tool_calls if call.is_over]


def has_running_job(calls: list[ToolCall]) -> bool:
    """No hook tells when a background command ends."""
    return any((job := find_job(call.read())) and _is_running(job) for call in calls)


def _open_calls(agent: str, transcript: str | Path) -> Iterator[Place]:
    messages = read_backwards(transcript)
    if step := next((message for message in messages if message.is_step), None):
        yield from (Place(agent, step, call, messages) for call in step.tool_calls if not call.is_over)


def _is_running(process: int) -> bool:
    if os.name != "posix":  # there, any signal ends the process
        return False
    try:
        os.kill(process, 0)
    except OSError:
        return False
    return True
