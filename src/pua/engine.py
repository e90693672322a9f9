"""The way through for one live event: read it, load the state, apply the rules, save, speak."""

import time
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from pua.config import Settings, SettingsError, load_settings
from pua.effects.asides import admit_asides
from pua.effects.lessons import file_lesson, recall_lesson
from pua.effects.news import add_news
from pua.effects.recording import record_event, repeat_push
from pua.effects.runners import find_runners
from pua.events import BINDING, CallRequest, Compaction, Decision, Event, Prompt, Reply, SessionStart, Source
from pua.rules.contract import describe_terms, is_overseen, quote_inspection
from pua.rules.judge import apply_rules, find_agent, make_moment
from pua.rules.moment import Context, Moment
from pua.rules.state import Hash, Intervention, Session, keep_latest
from pua.rules.watch import Books
from pua.signals.protection import relays_command
from pua.signals.reading import Reading, read_event
from pua.store.database import Database
from pua.store.journal import write_journal
from pua.store.lessons import Lessons
from pua.store.receipts import Receipts
from pua.store.sessions import Sessions
from pua.voice.text import Style

if TYPE_CHECKING:
    from pua.voice.speaker import Speaker

MOST_SEEN_REQUESTS = 32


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
        if not source.session or (settings.mode == "off" and not self._is_engaged(source, event)):
            return Reply()
        if isinstance(event, SessionStart):
            self.receipts.expire()
            self.sessions.expire()
        context = Context(settings, find_runners(self.home), self.sessions.digest)
        reading = read_event(event, context.runners, source.cwd)
        reading = replace(reading, lesson=recall_lesson(reading, source.cwd, self.lessons, context.digest))
        reading = self._oversee(reading, source)
        request = context.digest(request_id) if request_id else 0
        with self.sessions.editing(source) as row, self.receipts.editing(row.id, row.host) as books:
            session = row.state
            if request and not keep_latest(session.seen_requests, request, MOST_SEEN_REQUESTS):
                decision = _decided_before(session, request, reading)
                repeat_push(books, request)
            elif source.once and not keep_latest(session.seen_events, context.digest(source.once), MOST_SEEN_REQUESTS):
                return Reply()
            else:
                moment = make_moment(reading, session, source.agent, context)
                decision = _record(apply_rules(moment), moment, books, source, request)
                file_lesson(event, session, moment.agent, source.cwd, self.lessons, context.digest)
                admit_asides(self.home, session, settings)
            if isinstance(event, Compaction):
                write_journal(self.home, row)
        reply = self._say(decision, source, session, context) if decision or session.tally.asides else Reply()
        return add_news(reply, books, event, self.receipts, choose_style(settings, session).language)

    def _say(self, decision: Decision | None, source: Source, session: Session, context: Context) -> Reply:
        """The notice comes first, since a host puts its own prefix before the first line."""
        style = choose_style(context.settings, session)
        reply = self.speaker.speak(decision, style) if decision else Reply()
        lines = [reply.to_user]
        if decision and (context.settings.mode == "on" or session.under_method):
            from pua.voice.panels import Panels
            from pua.voice.wordbook import Wordbook

            agent = find_agent(session, source.agent, context.digest)
            lines += Panels(Wordbook(self.home, style), session, agent).beside(decision)
        lines += [self.speaker.speak(aside, style).to_user for aside in session.tally.asides]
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

    def _oversee(self, reading: Reading, source: Source) -> Reading:
        if not is_overseen(reading, source) or (row := self.sessions.get(source)).state.terms is None:
            return reading
        from pua.effects.oversight import Oversight

        return Oversight(self.database, source, row).add_findings(reading, self.go_host_side)

    def _is_engaged(self, source: Source, event: Event) -> bool:
        if isinstance(event, CallRequest) and relays_command(event.call):
            return True
        if isinstance(event, Prompt) and event.under_method:
            return True
        if not self.database.path.exists():
            return False
        row = self.sessions.get(source)
        return row.state.engaged or self.receipts.is_watching(row.id)


def choose_style(settings: Settings, session: Session) -> Style:
    return Style(session.language or "en" if settings.language == "auto" else settings.language, settings.flavor)


def _record(decision: Decision | None, moment: Moment, books: Books, source: Source, request: Hash) -> Decision | None:
    """Returns the decision if it is to be delivered."""
    session, language = moment.session, choose_style(moment.settings, moment.session).language
    audible = decision if decision and (moment.speaks or decision.trigger in BINDING) else None
    withheld = record_event(books, moment, audible, source, language, request)
    if decision is None:
        return None
    delivered = audible is not None and not withheld
    session.interventions += delivered
    session.last_intervention = Intervention(time.time(), replace(decision, quotes={}), delivered, request, withheld)
    return decision if delivered else None


def _decided_before(session: Session, request: Hash, reading: Reading) -> Decision | None:
    """A hook retries when it got no answer, so it is owed the first try's."""
    last = session.last_intervention
    if not (last and last.delivered and last.request == request):
        return None
    quotes = describe_terms(session.terms).quotes if session.terms else {}
    quotes |= quote_inspection(reading.inspection) if reading.inspection else reading.quotes
    return replace(last.decision, quotes=quotes)
