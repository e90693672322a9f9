"""OpenCode's history: one message for each prompt and for each model step."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

import msgspec

from pua.events import ChatCommand, Compaction, Event
from pua.hosts.opencode import history
from pua.hosts.opencode.messages import Message, read_assistant, read_user
from pua.hosts.transcripts import BaseReader, Entry, Row

DATABASES = "opencode*.db"  # each release channel has its own
JOB_NOTICE = r'<task id="([^"]+)" state="(?:completed|error)"'


class Header(msgspec.Struct):
    id: str
    directory: str = ""


class Reader(BaseReader):
    FILES = (DATABASES, "ses_*.json")
    sessions_in = staticmethod(history.list_sessions)
    read_rows = staticmethod(history.read_rows)

    @staticmethod
    def recognises(row: Row) -> bool:
        return "opencode" in row

    @staticmethod
    def find_history() -> list[Path]:
        folder = Path(os.environ.get("XDG_DATA_HOME") or "~/.local/share").expanduser() / "opencode"
        chosen = os.environ.get("OPENCODE_DB")
        return [
            path for path in ([folder / chosen] if chosen else folder.glob(DATABASES)) if history.list_sessions(path)
        ]

    def __init__(self) -> None:
        self._session = ""
        self._running: set[str] = set()  # the sessions of background sub-agents

    def feed(self, line: int, row: Row) -> Iterator[Entry]:
        if self.recognises(row):
            header = msgspec.convert(row["opencode"], Header)
            self._session, self.project = header.id, header.directory
            return
        message = msgspec.convert(row, Message)
        agent = "" if message.info.session == self._session else message.info.session
        for event in self._read(message, agent):
            yield Entry(line, event, agent, self.project)

    def finish(self) -> list[Entry]:
        return []

    def _read(self, message: Message, agent: str) -> Iterator[Event]:
        self._follow_jobs(message)
        if any(part.type == "compaction" for part in message.parts):
            yield Compaction()
        elif message.info.role == "assistant":
            if not agent and message.info.summary is not True:
                self.model = message.info.model or self.model
            yield from read_assistant(message, self.project, background=bool(self._running) and not agent)
        elif not agent:
            yield from (event for event in read_user(message) if not isinstance(event, ChatCommand))

    def _follow_jobs(self, message: Message) -> None:
        for part in message.parts:
            if part.state.metadata.get("background") is True:
                self._running.add(str(part.state.metadata.get("sessionId")))
            elif part.synthetic and (notice := re.match(JOB_NOTICE, part.text)):
                self._running.discard(notice[1])
