"""The receipts' part in one live event. Ids, the time and the holdout's lots are drawn here."""

import os
import time
from typing import Any

from pua.events import (
    AgentStart,
    CallRequest,
    Decision,
    JobEnd,
    Prompt,
    PushRefused,
    SessionEnd,
    SessionStart,
    Source,
    Step,
    Stop,
)
from pua.receipts.live.experiments import add_experiment, end_track, end_watch, note_message, settle, start
from pua.receipts.live.holdout import assign_arm, expire_lot
from pua.receipts.live.state import MAIN, Books, Delivery, Experiment, Track
from pua.receipts.live.steps import count_event, find_track, take_hosts_word
from pua.record.moment import Moment
from pua.record.state import Agent, Hash
from pua.rules.messages import row_of
from pua.wording import Language

CARRIERS = (SessionStart, Prompt, JobEnd, CallRequest, Step, Stop)  # their replies can hold text for the model


def new_experiment(trigger: str, language: Language, pinned: str, routed: str, **fields: Any) -> Experiment:
    """Of the two flavors, the one that the user pinned wins."""
    name, flavor = f"r{os.urandom(6).hex()}", routed if pinned == "auto" else pinned
    return Experiment(id=name, time=time.time(), trigger=trigger, language=language, flavor=flavor, **fields)


def deliver_push(books: Books, agent: Agent, push: Experiment, request: Hash) -> None:
    start(books.watch.main, agent, push)
    books.sent = push
    books.watch.delivery = Delivery(request, push) if request else None


def cancel_push(books: Books) -> None:
    if push := books.watch.push:
        settle(books, books.watch.main, push, "cancelled")


def repeat_push(books: Books, request: Hash) -> bool:
    """Whether this request has pushed already. It is then given the same push again."""
    if (delivery := books.watch.delivery) and delivery.request == request:
        books.sent = delivery.experiment
    return books.sent is not None


def record_event(
    books: Books, moment: Moment, decision: Decision | None, source: Source, language: Language, request: Hash
) -> bool:
    """`decision` is the one that would be delivered. Returns whether the holdout withholds it."""
    event, watch = moment.event, books.watch
    key = moment.digest(source.agent) if source.agent else MAIN
    track, watch.ended = find_track(books, key), False
    take_hosts_word(books, track, moment.agent, source.working)
    count_event(books, track, moment)
    withheld = (
        decision is not None
        and row_of(decision).audience == "model"
        and _record_nudge(books, track, moment, decision, language)
    )
    expire_lot(track, moment)
    push = watch.push
    if push and push.stage == "queued" and key == MAIN and isinstance(event, CARRIERS) and not source.mute:
        deliver_push(books, moment.agent, push, request)
    elif push and isinstance(event, PushRefused) and not push.after:
        settle(books, watch.main, push, "refused")
    elif isinstance(event, SessionEnd):
        end_watch(books)
    elif isinstance(event, Stop) and (withheld or not (decision and decision.hold)):
        if key == MAIN:
            books.shows_ranking, watch.ranking_due = watch.ranking_due, False
        else:
            end_track(books, watch.tracks.pop(key))
    return withheld


def _record_nudge(books: Books, track: Track, moment: Moment, decision: Decision, language: Language) -> bool:
    owner = books.watch.main if isinstance(moment.event, AgentStart) else track  # it is told of its parent's streak
    arm, is_first = assign_arm(decision, owner, moment, _draw)
    if not (row := row_of(decision)).sets_scene:
        experiment = new_experiment(
            decision.trigger,
            language,
            moment.settings.flavor,
            decision.flavor,
            level=decision.level,
            asks=row.asks if decision.level in row.asks_at else (),
            arm=arm,
            first_of_lot=is_first,
        )
        add_experiment(track, experiment)
        start(track, moment.agent, experiment)
    elif arm != "withheld":
        note_message(track)
    return arm == "withheld"


def _draw() -> float:
    return int.from_bytes(os.urandom(6)) / 2**48
