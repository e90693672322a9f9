"""The receipts' part in one live event. Ids, the time and the holdout's random numbers come from here."""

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
from pua.receipts.live.experiments import (
    add_experiment,
    close_agent_windows,
    close_session_windows,
    note_message,
    settle,
    start,
)
from pua.receipts.live.holdout import assign_arm, expire_draw
from pua.receipts.live.state import MAIN, AgentWindows, Delivery, Experiment, ReceiptBatch
from pua.receipts.live.steps import count_event, find_windows, take_hosts_word
from pua.record.entries import Asked, Hash
from pua.record.moment import Moment
from pua.record.state import Agent
from pua.rules.messages import row_of
from pua.wording import Language

CARRIERS = (SessionStart, Prompt, JobEnd, CallRequest, Step, Stop)  # their replies can hold text for the model


def new_experiment(trigger: str, language: Language, pinned: str, routed: str, **fields: Any) -> Experiment:
    """Of the two flavors, the one that the user pinned wins."""
    name, flavor = f"r{os.urandom(6).hex()}", routed if pinned == "auto" else pinned
    return Experiment(id=name, time=time.time(), trigger=trigger, language=language, flavor=flavor, **fields)


def deliver_push(batch: ReceiptBatch, agent: Agent, push: Experiment, request: Hash) -> None:
    start(batch.windows.main, agent, push)
    agent.record.add(Asked(agent.step, agent.record.code))  # a push may ask for the very run that would be denied
    batch.sent = push
    batch.windows.delivery = Delivery(request, push) if request else None


def cancel_push(batch: ReceiptBatch) -> None:
    if push := batch.windows.push:
        settle(batch, batch.windows.main, push, "cancelled")


def repeat_push(batch: ReceiptBatch, request: Hash) -> bool:
    """Whether this request has pushed already. It is then given the same push again."""
    if (delivery := batch.windows.delivery) and delivery.request == request:
        batch.sent = delivery.experiment
    return batch.sent is not None


def record_event(
    batch: ReceiptBatch, moment: Moment, decision: Decision | None, source: Source, language: Language, request: Hash
) -> bool:
    """`decision` is the one that would be delivered. Returns whether the holdout withholds it."""
    event, session = moment.event, batch.windows
    key = moment.digest(source.agent) if source.agent else MAIN
    windows, session.ended = find_windows(batch, key), False
    take_hosts_word(batch, windows, moment.agent, source.working)
    count_event(batch, windows, moment)
    withheld = (
        decision is not None
        and row_of(decision).audience == "model"
        and _record_nudge(batch, windows, moment, decision, language)
    )
    expire_draw(windows, moment)
    push = session.push
    if push and push.stage == "queued" and key == MAIN and isinstance(event, CARRIERS) and not source.mute:
        deliver_push(batch, moment.agent, push, request)
    elif push and isinstance(event, PushRefused) and not push.after:
        settle(batch, session.main, push, "refused")
    elif isinstance(event, SessionEnd):
        close_session_windows(batch)
    elif isinstance(event, Stop) and (withheld or not (decision and decision.hold)):
        if key == MAIN:
            batch.shows_ranking, session.ranking_due = session.ranking_due, False
        else:
            close_agent_windows(batch, session.agents.pop(key))
    return withheld


def _record_nudge(
    batch: ReceiptBatch, windows: AgentWindows, moment: Moment, decision: Decision, language: Language
) -> bool:
    owner = batch.windows.main if isinstance(moment.event, AgentStart) else windows  # it is told of its parent's streak
    arm, is_first = assign_arm(decision, owner, moment, _random)
    if not (row := row_of(decision)).only_informs:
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
        add_experiment(windows, experiment)
        start(windows, moment.agent, experiment)
    elif arm != "withheld":
        note_message(windows)
    return arm == "withheld"


def _random() -> float:
    return int.from_bytes(os.urandom(6)) / 2**48
