"""Gemini CLI's own transcripts. What a rewind or a compaction removed did happen, so it is replayed too."""

from collections.abc import Iterator
from pathlib import Path

import msgspec

from pua.events import Compaction, Prompt, SessionStart, Stop
from pua.home import read_user_file
from pua.hosts.gemini.calls import DELIVER
from pua.hosts.gemini.prompts import read_prompt
from pua.hosts.gemini.records import Message, find_root, read_delivery
from pua.hosts.transcripts import BaseReader, Complain, Entry, Row

# `read_rows` adds these to rows.
AGENT, PROJECT = "puaAgent", "puaProject"


class Reader(BaseReader):
    @staticmethod
    def recognises(row: Row) -> bool:
        return "sessionId" in row and "projectHash" in row

    @staticmethod
    def find_history() -> Iterator[Path]:
        return find_root().glob("tmp/*/chats/session-*.jsonl")

    @staticmethod
    def read_rows(path: Path, complain: Complain) -> Iterator[tuple[int, Row]]:
        """A sub-agent's checks count for its parent, so its rows are put before the result of the call that ran it."""
        session, unread = "", dict[str, Path]()
        for line, row in BaseReader.read_rows(path, complain):
            if not session and Reader.recognises(row):
                session = str(row["sessionId"])
                unread = {file.stem: file for file in (path.parent / Path(session).name).glob("*.jsonl")}
                row[PROJECT] = read_user_file(path.parent.parent / ".project_root").strip()
            for agent in _sub_agents(row):
                if file := unread.pop(agent, None):
                    yield from ((line, each | {AGENT: agent}) for _, each in BaseReader.read_rows(file, complain))
            yield line, row

    def __init__(self) -> None:
        self._step: tuple[int, Message, str] | None = None  # the latest, which later rows may still change
        self._prompt: tuple[int, Message] | None = None
        self._agent = ""  # of a sub-agent's file that is replayed by itself
        self._has_jobs = False

    def feed(self, line: int, row: Row) -> Iterator[Entry]:
        prompt, self._prompt = self._prompt, None
        agent = row.get(AGENT) or self._agent
        if prompt and "$set" in row:  # none follows the copies that a compaction makes
            yield from self._feed_prompt(*prompt)
        if PROJECT in row:
            self.project, self._agent = row[PROJECT], "sub-agent" if row.get("kind") == "subagent" else ""
        if "type" not in row:
            return
        message = msgspec.convert(row, Message)
        if message.is_step:
            yield from self._feed_step(line, message, agent)
        elif message.is_compaction:
            yield from self.finish()
            yield from (Entry(line, Compaction(), agent), Entry(line, SessionStart("compact"), agent))
        elif message.type == "user" and not agent and message.text:
            self._prompt = line, message

    def finish(self) -> Iterator[Entry]:
        if self._step is None:
            return
        (line, message, agent), self._step = self._step, None
        if message.work:
            step = message.as_step()
            self._has_jobs |= any(call.background for call in step.calls)
            yield Entry(line, step, agent, self.project)
        for call in message.tool_calls:
            if call.name == DELIVER:
                yield Entry(line, Stop(read_delivery(call.args)), agent)
        if not (message.tool_calls or agent):
            yield Entry(line, Stop(message.text, background_work=self._has_jobs))

    def _feed_step(self, line: int, message: Message, agent: str) -> Iterator[Entry]:
        self.model = self.model if agent and self.model else message.model or ""
        if self._step and self._step[1].id == message.id:
            line = self._step[0]
        elif self._step and agent and not self._step[2]:
            self._step = None  # the parent's step is written again when its sub-agent is done
        else:
            yield from self.finish()
        self._step = line, message, agent

    def _feed_prompt(self, line: int, message: Message) -> Iterator[Entry]:
        yield from self.finish()
        if isinstance(event := read_prompt(message.text), Prompt):
            self._has_jobs = False  # the transcript does not tell when one ends
            yield Entry(line, event)


def _sub_agents(row: Row) -> list[str]:
    calls = row.get("toolCalls")
    return [str(call.get("agentId")) for call in calls if isinstance(call, dict)] if isinstance(calls, list) else []
