"""Codex's transcripts, one for each agent. The hooks read their ends with the same reader."""

import re
from collections.abc import Iterator
from pathlib import Path

import msgspec

from pua.events import Compaction, Prompt, SessionStart, Stop
from pua.hosts.calls import text_of
from pua.hosts.codex.home import find_codex_home
from pua.hosts.codex.records import Body, Item, Record, read_item
from pua.hosts.codex.steps import OpenStep, Running
from pua.hosts.transcripts import BaseReader, Entry, Row

KINDS = ("session_meta", "turn_context", "response_item", "event_msg", "compacted")
SUB_AGENT = "sub-agent"


class Reader(BaseReader):
    @staticmethod
    def recognises(row: Row) -> bool:
        return row.get("type") in KINDS and isinstance(row.get("payload"), dict)

    @staticmethod
    def find_history() -> Iterator[Path]:
        for folder in ("sessions", "archived_sessions"):
            yield from (find_codex_home() / folder).rglob("rollout-*.jsonl")

    def __init__(self, cwd: str = "") -> None:
        self.step = OpenStep()
        self.running: Running = {}
        self.attended = self.planning = False
        self._agent, self._cwd = "", cwd
        self._own_from = 0  # a sub-agent's file starts with a copy of its parent's

    def feed(self, line: int, row: Row) -> Iterator[Entry]:
        if row.get("type") in KINDS:
            yield from self.take(line, msgspec.convert(row, Record))

    def finish(self) -> Iterator[Entry]:
        yield from self._close()

    def take(self, line: int, record: Record) -> Iterator[Entry]:
        body = record.payload
        if record.ordinal is not None and record.ordinal < self._own_from:
            return
        if record.type == "session_meta" and not self.project:
            self.project = self._cwd = body.cwd or ""
            self._agent = SUB_AGENT if isinstance(body.source, dict) and "subagent" in body.source else ""
            self._own_from = body.subagent_history_start_ordinal or 0
        elif record.type == "turn_context":
            self.model, self._cwd = body.model or self.model, body.cwd or self._cwd
        elif record.type == "compacted":
            self.step.texts.clear()  # the summary
            yield from self._close()
            yield from (Entry(line, event, self._agent) for event in (Compaction(), SessionStart("compact")))
        elif record.type == "response_item":
            yield from self._take_exchange(line, body)
        elif record.type == "event_msg":
            yield from self._take_event(line, body)

    def _take_exchange(self, line: int, body: Body) -> Iterator[Entry]:
        if body.type in ("function_call", "custom_tool_call") or body.role == "assistant":
            if self.step.answered:
                yield from self._close()
            self.step.line = self.step.line or line
            if body.role:
                self.step.texts.append(text_of(body.content))
            else:
                self.step.ask(body, self._cwd)
        elif body.type in ("function_call_output", "custom_tool_call_output"):
            self.step.answer(body.call_id or "", text_of(body.output), self.running)
        elif body.role == "user" and text_of(body.content).startswith("<hook_prompt"):
            yield from self._close(stops=True)
        elif body.role == "developer" and (
            jobs := re.match(r"<command_sessions>running([^|<]*)", text_of(body.content))
        ):
            self.running = dict.fromkeys(re.findall(r"\d+", jobs[1])) | self.running

    def _take_event(self, line: int, body: Body) -> Iterator[Entry]:
        match body.type:
            case "token_count" if self.step.asked and self.step.asked.keys() == self.step.answered:
                yield from self._close()
            case "task_started":
                yield from self._close()
                self.running.clear()
                self.planning = body.collaboration_mode_kind == "plan"
                self.attended = body.turn_attribution is not None and body.turn_attribution.turn_trigger == "user"
            case "task_complete" | "turn_aborted":
                yield from self._close(stops=body.type == "task_complete")
            case "user_message":
                yield from self._take_prompt(line, text_of(body.message))
            case "item_completed" if body.item:
                yield from self._take_item(line, body.item)

    def _take_item(self, line: int, item: Item) -> Iterator[Entry]:
        match item.type:
            case "UserMessage":
                yield from self._take_prompt(line, text_of(item.content))
            case "CommandExecution" | "FileChange" if item.source != "user_shell":
                self.running.pop(item.process_id or "", None)
                self.step.line = self.step.line or line
                self.step.calls[item.id] = read_item(item, self._cwd)
            case "SubAgentActivity" if item.kind == "started":
                self.running[item.agent_thread_id] = None
            case "SubAgentActivity" if item.kind in ("completed", "interrupted"):
                self.running.pop(item.agent_thread_id, None)

    def _take_prompt(self, line: int, text: str) -> Iterator[Entry]:
        yield from self._close()
        if not self._agent:
            yield Entry(line, Prompt(text))

    def _close(self, *, stops: bool = False) -> Iterator[Entry]:
        step, self.step = self.step, OpenStep()
        if step.asked or step.calls:
            yield Entry(step.line, step.as_step(), self._agent, self._cwd)
        if stops and step.texts and not step.asked:
            yield Entry(step.line, Stop(step.texts[-1], background_work=bool(self.running)), self._agent)
