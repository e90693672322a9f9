"""A contract follows a fork, and lapses on `/clear`. Either way the user is told."""

from pathlib import Path

from msgspec.structs import replace

from pua.contracts.baselines import Baseline
from pua.events import Event, SessionStart, Source, Stop
from pua.hosts import load_host
from pua.store.database import Database
from pua.store.sessions import SessionRow, Sessions


def carry_terms_over(database: Database, sessions: Sessions, source: Source, event: Event) -> None:
    """Call it at a session's start, and at each event of a fork that still seeks its parent."""
    start = event if isinstance(event, SessionStart) else SessionStart("fork")
    parent_id = start.parent or (load_host(source.host).find_parent(source) if start.reason == "fork" else "")
    parent = sessions.get(replace(source, session=parent_id)) if parent_id else None
    # Claude Code writes a fork's transcript only once the fork has had a prompt.
    seeks = start.reason == "fork" and parent is None and not isinstance(event, Stop)
    lapsed = parent is None and not seeks and _last_had_terms(sessions, source)
    terms = parent.state.terms if parent else None
    if not (terms or seeks or lapsed or sessions.get(source).state.seeks_parent):
        return
    if parent and terms:
        Baseline(database, sessions.get(source).id).copy_from(parent.id)
        if terms.loop:  # both sessions would otherwise work on it at once
            terms.loop.suspended = True
    with sessions.editing(source) as row:
        row.state.seeks_parent = seeks
        if row.state.terms is None:
            row.state.terms = terms and replace(terms, told=False)
            row.state.terms_news = "inherited" if terms else "lapsed" if lapsed else None


def _last_had_terms(sessions: Sessions, source: Source) -> bool:
    own = sessions.get(source).id
    others: list[SessionRow] = [row for row in sessions.near(Path(source.cwd), but=own) if row.host == source.host]
    return bool(others and others[0].state.terms)
