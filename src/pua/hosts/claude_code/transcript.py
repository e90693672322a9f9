"""Claude Code's own transcripts: one row for each content block, gathered here into steps."""

import os
from collections.abc import Iterator
from pathlib import Path

import msgspec

from pua.events import Call, ChatCommand, Compaction, Interrupt, JobEnd, SessionStart, Step, Stop
from pua.hosts.claude_code.calls import make_call
from pua.hosts.claude_code.prompts import INTERRUPTED, read_prompt
from pua.hosts.claude_code.rows import Block, Message, MessageRow, text_of_blocks
from pua.hosts.transcripts import BaseReader, Entry, Row

# Rows that only this host writes. A session in which nothing was said has no others.
BOOKKEEPING = ("file-history-snapshot", "queue-operation", "summary")


class OpenStep(msgspec.Struct):
    line: int
    id: str
    texts: list[str] = []
    calls: dict[str, Call] = {}
    stop_reason: str | None = None


class Reader(BaseReader):
    @staticmethod
    def recognises(row: Row) -> bool:
        is_message = row.get("type") in ("user", "assistant") and isinstance(row.get("message"), dict)
        return is_message or row.get("type") in BOOKKEEPING

    @staticmethod
    def find_history() -> Iterator[Path]:
        return Path(os.environ.get("CLAUDE_CONFIG_DIR") or "~/.claude").expanduser().glob("projects/**/*.jsonl")

    def __init__(self) -> None:
        self._steps: dict[str, OpenStep] = {}  # by agent
        self._running: set[str] = set()
        self._cwd = ""

    def feed(self, line: int, row: Row) -> Iterator[Entry]:
        if row.get("type") in ("user", "assistant"):
            yield from self._feed_message(line, msgspec.convert(row, MessageRow))
        elif row.get("subtype") == "compact_boundary":
            yield from self.finish()
            yield from (Entry(line, Compaction()), Entry(line, SessionStart("compact")))
        elif isinstance(queued := row.get("attachment"), dict) and queued.get("type") == "queued_command":
            yield from self._feed_prompt(line, text_of_blocks(msgspec.convert(queued.get("prompt"), str | list[Block])))

    def finish(self) -> Iterator[Entry]:
        for agent in list(self._steps):
            yield from self._close_step(agent)

    def _feed_message(self, line: int, row: MessageRow) -> Iterator[Entry]:
        agent = (row.agent_id or "sidechain") if row.is_sidechain else ""
        content, self._cwd = row.message.content, row.cwd
        self.project = self.project or row.cwd
        if row.type == "assistant":
            if row.message.model != "<synthetic>":  # the host's own notices, such as API errors
                self.model = row.message.model or self.model
                yield from self._feed_assistant(line, row.message, agent)
        elif isinstance(content, list) and (results := [block for block in content if block.type == "tool_result"]):
            for result in results:
                self._feed_result(result, agent)
        elif not (agent or row.is_meta or row.is_compact_summary):
            yield from self._feed_prompt(line, text_of_blocks(content))

    def _feed_assistant(self, line: int, message: Message, agent: str) -> Iterator[Entry]:
        if agent in self._steps and (not message.id or self._steps[agent].id != message.id):
            yield from self._close_step(agent)
        step = self._steps.setdefault(agent, OpenStep(line, message.id))
        step.stop_reason = message.stop_reason
        if text := text_of_blocks(message.content):
            step.texts.append(text)
        for block in message.blocks:
            if block.type == "tool_use":
                step.calls[block.id] = make_call(block.name, block.input, block.id)

    def _feed_result(self, result: Block, agent: str) -> None:
        calls = self._steps[agent].calls if agent in self._steps else {}
        if asked := calls.get(result.tool_use_id):
            call = make_call(asked.name, asked.input, asked.id, text_of_blocks(result.content), bool(result.is_error))
            calls[call.id] = call
            if call.background:
                self._running.add(call.id)

    def _feed_prompt(self, line: int, text: str) -> Iterator[Entry]:
        interrupted = text.startswith(INTERRUPTED)
        yield from self._close_step("", may_stop=not interrupted)
        for event in [Interrupt()] if interrupted else read_prompt(text):
            if isinstance(event, JobEnd):
                self._running.discard(event.call_id)
            if not isinstance(event, ChatCommand):
                yield Entry(line, event)

    def _close_step(self, agent: str, *, may_stop: bool = True) -> Iterator[Entry]:
        if step := self._steps.pop(agent, None):
            text = "\n".join(step.texts)
            if step.calls or step.stop_reason in ("tool_use", "max_tokens") or not may_stop:
                yield Entry(step.line, Step(list(step.calls.values()), text), agent, self._cwd)
            else:
                yield Entry(step.line, Stop(text, background_work=bool(self._running)), agent)
