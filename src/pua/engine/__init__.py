"""The way through for one live event: read it, load the state, apply the rules, save, speak."""

import time
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from pua.config import SettingsError, load_settings
from pua.config.runners import find_runners
from pua.events import CallRequest, Compaction, Decision, Event, Prompt, Reply, SessionStart, Source
from pua.receipts.storage.tables import Receipts
from pua.record.state import Session, keep_latest
from pua.settings import Settings
from pua.store.database import Database
from pua.store.lessons import Lessons
from pua.store.sessions import Sessions
from pua.voice.style import choose_style

# Commands use the engine only for its stores, so what reads and judges an event is imported where it is used.
if TYPE_CHECKING:
    from pua.record.moment import Context
    from pua.signals.reading import Reading
    from pua.voice.speaker import Speaker

MOST_SEEN_REQUESTS = 32


class _Unprepared(Exception):
    """The session has terms, so the project has to be looked at first, outside the transaction."""


class Engine:
    """Safe to share between threads. All that it knows is on disk, so any number of engines can serve one home."""

    def __init__(self, home: Path, go_host_side: Callable[[], None] = lambda: None) -> None:
        """`go_host_side` is called before slow work in the project. The server's raises, to pass the event on."""
        self.home, self.go_host_side = home, go_host_side
        self.database = Database(home)
        self.sessions = Sessions(self.database)
        self.lessons = Lessons(self.database)
        self.receipts = Receipts(self.database, home)

    def handle(self, source: Source, event: Event, *, request_id: str = "", mode: str | None = None) -> Reply:
        settings = self._load_settings(source, mode)
        if source.session and isinstance(event, SessionStart) and event.reason in ("fork", "clear"):
            self._carry_terms_over(source, event)
        if not source.session or (settings.mode == "off" and not self._is_engaged(source, event)):
            return Reply()
        if isinstance(event, SessionStart):
            self.receipts.expire()
            self.sessions.expire()
        from pua.engine.lessons import recall_lesson
        from pua.record.moment import Context
        from pua.signals.reading import read_event

        now = time.time()
        context = Context(settings, find_runners(self.home), self.sessions.digest)
        reading = read_event(event, context.runners, source.cwd)
        reading = replace(reading, lesson=recall_lesson(reading, source.cwd, self.lessons, context.digest), time=now)
        try:
            return self._judge(reading, source, context, request_id, is_prepared=False)
        except _Unprepared:
            return self._judge(self._prepare(reading, source), source, context, request_id, is_prepared=True)

    def _judge(
        self, reading: "Reading", source: Source, context: "Context", request_id: str, *, is_prepared: bool
    ) -> Reply:
        from pua.engine.deciding import judge_and_record, recall_decision
        from pua.engine.lessons import file_lesson
        from pua.receipts.recording import repeat_push
        from pua.receipts.replies import add_receipts
        from pua.record.contracts import is_overseen
        from pua.record.tracking import make_moment

        event, settings = reading.event, context.settings
        request = context.digest(request_id) if request_id else 0
        with self.sessions.editing(source) as row, self.receipts.editing(row.id, row.host) as batch:
            session = row.state
            if not is_prepared and (session.seeks_parent or (session.terms and is_overseen(reading, source))):
                raise _Unprepared
            if request and not keep_latest(session.seen_requests, request, MOST_SEEN_REQUESTS):
                decision = recall_decision(session, request, reading)
                repeat_push(batch, request)
            elif source.once and not keep_latest(session.seen_events, context.digest(source.once), MOST_SEEN_REQUESTS):
                return Reply()
            else:
                moment = make_moment(reading, session, source.agent, context)
                decision = judge_and_record(moment, batch, source, request)
                file_lesson(event, session, moment.agent, source.cwd, self.lessons, context.digest)
                if notices := session.tally.side_notices:
                    from pua.feedback.schedule import thin_out_surveys

                    session.tally.side_notices = thin_out_surveys(notices, self.home, settings.feedback_frequency)
            if isinstance(event, Compaction):
                from pua.store.journal import write_journal

                write_journal(self.home, row)
        reply = self._say(decision, source, session, context) if decision or session.tally.side_notices else Reply()
        return add_receipts(reply, batch, event, self.receipts, choose_style(settings, session).language)

    def _say(self, decision: Decision | None, source: Source, session: Session, context: "Context") -> Reply:
        """The notice comes first, since a host puts its own prefix before the first line."""
        style = choose_style(context.settings, session)
        reply = self.speaker.speak(decision, style) if decision else Reply()
        lines = [reply.to_user]
        if decision and (context.settings.mode == "on" or session.under_method):
            from pua.record.tracking import find_agent
            from pua.voice.status_boxes import StatusBoxes
            from pua.voice.wordbook import Wordbook

            agent = find_agent(session, source.agent, context.digest)
            lines += StatusBoxes(Wordbook(self.home, style), session, agent).beside(decision)
        lines += [self.speaker.speak(notice, style).to_user for notice in session.tally.side_notices]
        return replace(reply, to_user="\n".join(filter(None, lines)))

    @cached_property
    def speaker(self) -> "Speaker":
        from pua.voice.speaker import Speaker  # Jinja2 and YAML are loaded only to speak

        return Speaker(self.home)

    def _load_settings(self, source: Source, mode: str | None) -> Settings:
        """Breaking the settings must not be a way out of a contract."""
        try:
            return load_settings(self.home, mode)
        except SettingsError:
            if self.database.path.exists() and self.sessions.get(source).state.terms:
                return Settings(mode="off")
            raise

    def _prepare(self, reading: "Reading", source: Source) -> "Reading":
        from pua.record.contracts import is_overseen

        if self.sessions.get(source).state.seeks_parent and not isinstance(reading.event, SessionStart):
            self._carry_terms_over(source, reading.event)
        if not is_overseen(reading, source) or (row := self.sessions.get(source)).state.terms is None:
            return reading
        from pua.contracts.oversight import Oversight

        return Oversight(self.database, source, row, self.go_host_side).add_findings(reading)

    def _carry_terms_over(self, source: Source, event: Event) -> None:
        from pua.contracts.inheritance import carry_terms_over

        if self.database.path.exists():
            self.go_host_side()  # a host's files are found through its environment
            carry_terms_over(self.database, self.sessions, source, event)

    def _is_engaged(self, source: Source, event: Event) -> bool:
        from pua.signals.protection import relays_command

        if isinstance(event, CallRequest) and relays_command(event.call):
            return True
        if isinstance(event, Prompt) and event.under_method:
            return True
        if not self.database.path.exists():
            return False
        row = self.sessions.get(source)
        return row.state.engaged or self.receipts.has_open_windows(row.id)
