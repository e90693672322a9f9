"""Judge one event in three phases: track it in the record, decide which message is heard, and note what was said.

A rule is a module with `decide(moment)`, which writes nothing. What it has to remember of having spoken, it writes in
`note(decision, moment)`, which runs only for the rule that was heard. So a message that loses is not marked as said.
"""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any

from pua.events import Decision, Event, Stop
from pua.record.method import choose_reframe, open_items, open_steps
from pua.record.moment import Moment
from pua.record.routes import current_flavor, find_streak_mode, reroute
from pua.record.tally import count_correction
from pua.record.tracking import track, track_outcome
from pua.rules.messages import Message, MessageRow, message_of, row_of

ROWS: list[MessageRow] = [message.value for message in Message]
RULES = tuple(dict.fromkeys(row.rule for row in ROWS if row.audience != "beside"))  # by priority
# These have `add_notices(moment)` instead. Their lines go to the user beside whichever message is heard.
SIDE_RULES = tuple(dict.fromkeys(row.rule for row in ROWS if row.audience == "beside"))
SEND_BACKS_PER_TURN = 2


def judge(moment: Moment) -> Decision | None:
    track(moment)
    heard = decide(moment)
    if heard:
        _note(heard, moment)
    message = heard and message_of(heard)
    track_outcome(moment, held=bool(heard and heard.hold), sent_back_by_gate=message is Message.CONFIDENCE)
    moment.session.tally.side_notices = _collect_side_notices(moment)
    return heard


def decide(moment: Moment) -> Decision | None:
    for rule in _load(RULES, "decide", type(moment.event)):
        decision: Decision | None = rule(moment)
        if decision and _may_say(decision, moment):
            return decision
    return None


@cache
def _load(rules: tuple[str, ...], function: str, event: type[Event]) -> list[Callable[[Moment], Any]]:
    """Only the rules that can answer this kind of event: a hook with no server pays for every module that it loads."""
    answering = {row.rule for row in ROWS if issubclass(event, row.on)}
    return [getattr(import_module(f"pua.rules.{rule}"), function) for rule in rules if rule in answering]


def _may_say(decision: Decision, moment: Moment) -> bool:
    """A stop goes back once per reason and twice per user turn. Loops and contracts have bounds of their own."""
    if row_of(decision).is_binding:
        return True
    if not moment.settings.disabled.isdisjoint((decision.trigger, decision.message)):
        return False
    sent_back = moment.agent.turn.sent_back if _sends_stop_back(decision, moment) else []
    return decision.message not in sent_back and len(sent_back) < SEND_BACKS_PER_TURN


def _sends_stop_back(decision: Decision, moment: Moment) -> bool:
    return decision.hold and isinstance(moment.event, Stop)


def _note(heard: Decision, moment: Moment) -> None:
    row = row_of(heard)
    if note := getattr(import_module(f"pua.rules.{row.rule}"), "note", None):
        note(heard, moment)
    if _sends_stop_back(heard, moment) and not row.is_binding:
        moment.agent.turn.sent_back.append(heard.message)
    if row.corrects:
        count_correction(moment.session)
    _add_advice(heard, row, moment)


def _add_advice(heard: Decision, row: MessageRow, moment: Moment) -> None:
    """A change of flavor and a reframe are each offered once, so only the message that is heard gets them."""
    agent = moment.agent
    mode: str | None = row.failure_mode
    if message_of(heard) is Message.LADDER and heard.pattern:
        mode = find_streak_mode(heard.pattern, agent)
    if mode:
        heard.facts |= reroute(mode, heard.level, moment)
    if moment.mode == "on" and row.audience == "model":
        heard.facts["whole_method"] = True
    heard.flavor = current_flavor(agent)
    if row.lists_method:
        heard.facts |= {"open_steps": open_steps(agent.method), "open_checks": open_items(agent.method)}
    if row.reframes and moment.mode == "on" and (reframe := choose_reframe(heard.level, moment)):
        heard.facts["reframe"] = reframe
        agent.method.reframes.append(reframe)


def _collect_side_notices(moment: Moment) -> list[Decision]:
    notices = (notice for rule in _load(SIDE_RULES, "add_notices", type(moment.event)) for notice in rule(moment))
    return [each for each in notices if (moment.speaks or row_of(each).is_binding) and _may_say(each, moment)]
