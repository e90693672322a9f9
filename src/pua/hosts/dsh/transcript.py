"""DSH's session logs. They keep a result's text and the jobs, but not the result's value, which is rebuilt here."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec

from pua.events import Compaction, Event, JobEnd, Prompt, SessionStart, Step, Stop
from pua.home import find_dsh_home
from pua.hosts.dsh.calls import TOOLS, Result, Value, read_exit, read_results
from pua.hosts.dsh.log_rows import Message, find_logs, read_log
from pua.hosts.slash import read_slash
from pua.hosts.transcripts import BaseReader, Entry, Row

BACKGROUND = r"(?:\Astarted (?:background job|subagent)|^\[still running after \d+ms; moved to background job) ([\w-]+)"
# A command can print these too, so a settled job's word comes first.
MARKED_EXIT = r"^\[(?:exit code:|Command finished with exit code) (-?\d{1,10})\]\s*\Z"
KILLED = r"^\[(?:killed by signal|timed out after|stopped)[^\n]*\]\s*\Z"


class Data(msgspec.Struct, rename="camel"):
    """The fields of the rows that are read."""

    message: Message = msgspec.field(default_factory=Message)
    inserted: list[Message] = []
    call_id: str = ""
    sub_call_id: str = ""
    root_call_id: str = ""
    name: str = ""
    arguments: Any = None
    job_id: str = ""
    tool_call: dict[str, Any] = {}
    detail: str = ""
    interrupted: bool = False


class OpenStep(msgspec.Struct):
    line: int
    text: str = ""
    results: list[Result] = []
    asked: dict[str, Data] = {}
    goes_on: bool = False  # no stop came after it
    reminded: bool = False


class Reader(BaseReader):
    FILES = ("*.jsonl", "*.jsonl.zstd")
    read_rows = staticmethod(read_log)

    @staticmethod
    def recognises(row: Row) -> bool:
        return row.get("type") == "session" and isinstance(row.get("version"), int) and "createdAt" in row

    @staticmethod
    def find_history() -> list[Path]:
        return find_logs(find_dsh_home() / "sessions")

    def __init__(self) -> None:
        self._agent = ""
        self._inherited = False  # a fork begins with a copy of its parent's log
        self._step: OpenStep | None = None
        self._running: dict[str, str] = {}  # job or sub-agent: its call
        self._settled: dict[str, str] = {}  # job or sub-agent: how it ended
        self._details: dict[str, str] = {}  # the same, by call

    def feed(self, line: int, row: Row) -> Iterator[Entry]:
        kind, data = row.get("type"), row.get("data")
        if kind == "session":
            self.project, self._inherited = str(row.get("cwd", "")), row.get("isSeeded") is True
            self._agent = str(row.get("id")) if row.get("origin") == "subagent" else ""
        elif self._inherited:
            self._inherited = not (kind == "session/end-seed" and isinstance(data, dict) and data.get("inherited"))
        elif kind in ("step/start", "turn/end"):
            yield from self.finish()
            self._step = OpenStep(line) if kind == "step/start" else None
        elif kind == "compaction/summary":
            yield from self.finish()
            yield from (self._entry(line, Compaction()), self._entry(line, SessionStart("compact")))
        elif kind == "user/message":
            yield from self._feed_message(line, msgspec.convert(data, Message))
        elif kind == "job/settled":
            job = msgspec.convert(data, Data)
            self._settled[job.job_id] = self._details[str(job.tool_call.get("callId"))] = job.detail
        elif self._step:
            self._feed_step(self._step, line, kind, data)

    def finish(self) -> Iterator[Entry]:
        step, self._step = self._step, None
        if step is None:
            return
        if step.results or (step.text and step.goes_on):
            yield self._entry(step.line, Step(read_results(step.results), step.text, reminded=step.reminded))
        for job, detail in self._settled.items():
            if call := self._running.pop(job, None):
                yield self._entry(step.line, JobEnd(call, read_exit(detail)))
        self._settled.clear()
        self._details.clear()
        if step.text and not (step.asked or step.goes_on):
            yield self._entry(step.line, Stop(step.text, background_work=bool(self._running)))

    def _feed_message(self, line: int, message: Message) -> Iterator[Entry]:
        if message.source.kind == "subagent-settled":
            self._settled[message.source.sender_session_id] = ""
        elif message.source.kind == "user" and not self._agent and isinstance(said := read_slash(message.text), Prompt):
            yield self._entry(line, said)

    def _feed_step(self, step: OpenStep, line: int, kind: object, data: object) -> None:
        if kind == "assistant/message":
            answer = msgspec.convert(data, Data)
            step.line, step.text = line, answer.message.text
            step.goes_on |= answer.interrupted
            self.model = answer.message.source.model or self.model
        elif kind == "tool/call":
            call = msgspec.convert(data, Data)
            call.arguments = _parse(call.arguments)
            step.asked[call.call_id] = call
        elif kind == "tool/result":
            message = msgspec.convert(data, Data).message
            if asked := step.asked.get(message.source.call_id):
                step.results.append(self._read_result(asked.call_id, asked, message))
        elif kind == "tool/ptc-dispatch":
            nested = msgspec.convert(data, Data)
            step.results.append(self._read_result(nested.sub_call_id, nested, msgspec.convert(data, Message)))
        elif kind == "agent/inbox/spliced":
            kinds = [message.source.kind for message in msgspec.convert(data, Data).inserted]
            step.reminded |= "repeat-tool-reminder" in kinds

    def _read_result(self, call_id: str, asked: Data, message: Message) -> Result:
        text, is_error = message.text, message.is_error or any(block.is_error for block in message.content)
        result = Result(id=call_id, root=asked.root_call_id, name=asked.name, arguments=asked.arguments, text=text)
        result.is_error = is_error
        is_shell = asked.name in TOOLS.names["shell"]
        if (is_shell or asked.name in TOOLS.names["delegate"]) and (job := re.search(BACKGROUND, text, re.MULTILINE)):
            self._running[job[1]], result.value = call_id, Value("background")
        elif is_shell:
            code = read_exit(self._details[call_id]) if call_id in self._details else _read_marked_exit(text)
            result.value = Value("foreground", code, sandbox_denied="\n[sandbox: file access denied" in text)
        return result

    def _entry(self, line: int, event: Event) -> Entry:
        return Entry(line, event, self._agent, self.project)


def _read_marked_exit(text: str) -> int | None:
    """The host marks every ending but exit code 0."""
    if code := re.search(MARKED_EXIT, text, re.MULTILINE):
        return int(code[1])
    return None if re.search(KILLED, text, re.MULTILINE) else 0


def _parse(arguments: object) -> object:
    try:
        return json.loads(str(arguments))
    except (ValueError, RecursionError):  # the model's own mistake, which the host refused
        return None
