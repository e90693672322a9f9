"""Turning a session of schema 4, which kept streaks and flags, into one with a record."""

from typing import Any

import msgspec

from pua.record.entries import Asked, Edit, Entry, Error, FailedCheck, Record, Run, Stopped
from pua.record.streaks import Goal
from pua.signals.facts import RUNNING, SETUP

Stored = dict[str, Any]

CHANGED_CODE = 1  # the hash of code whose edits were not kept
MAIN = 0  # the main agent among the windows
UNREADABLE = (msgspec.MsgspecError, AttributeError, LookupError, TypeError, ValueError, RecursionError)


def upgrade_session(stored: bytes) -> bytes:
    """A row that does not decode is left as it is, to be reported when it is read."""
    try:
        session = msgspec.msgpack.decode(stored)
        agents = [session.get("main", {}), *session.get("sub_agents", {}).values()]
        if sum(map(_upgrade_agent, agents)):
            session["code"] = {"files": {0: CHANGED_CODE}}
        return msgspec.msgpack.encode(session)
    except UNREADABLE:
        return stored


def upgrade_windows(stored: bytes, old_session: bytes) -> bytes:
    """A holdout's draw named its streaks by their first step, and now names them by their goal."""
    try:
        windows, session = msgspec.msgpack.decode(stored), msgspec.msgpack.decode(old_session)
        agents = {MAIN: session.get("main", {}), **session.get("sub_agents", {})}
        for name, track in windows.get("tracks", {}).items():
            if draw := track.get("lot"):
                streaks = enumerate(agents.get(name, {}).get("streaks", []), 1)
                draw["streaks"] = [goal for goal, streak in streaks if streak.get("started", 0) in draw["streaks"]]
        return msgspec.msgpack.encode(windows)
    except UNREADABLE:
        return stored


def _upgrade_agent(agent: Stored) -> bool:
    """Returns whether it had changed any code."""
    ledger, turn, step = agent.pop("ledger", {}), agent.get("turn", {}), agent.get("step", 0)
    code = CHANGED_CODE if ledger.get("changed") else 0
    entries: list[Entry] = [Edit(step, 0, file, "code", "write", is_source=False) for file in ledger.get("created", [])]
    if code:
        entries.append(Edit(step, 0, 0, "code"))
    if ledger.get("ran_tests") or (code and not ledger.get("unchecked")):
        entries.append(Run(step, 0, "command", "unknown", code, exercises=True))
    goals = []
    for number, streak in enumerate(agent.pop("streaks", []), 1):
        marks = {name: streak[name] for name in Goal.__struct_fields__ if name in streak}
        goals.append(Goal(number, is_stuck=streak.get("pattern") == "SPINNING", **marks))
        entries += _list_attempts(streak, number, code)
    entries += [_describe_failure(failure, step, code) for failure in ledger.get("failing", [])]
    if ledger.get("unchecked"):
        entries += [Edit(step, 0, file, "code") for file in ledger.get("unchecked_files") or [0]]
    if turn.get("stopped") or not turn.get("changed"):
        entries.append(Stopped(step, code) if turn.get("stopped") else Asked(step, code, starts_turn=True))
    agent |= {"record": Record(entries, code), "goals": goals, "last_goal": len(goals)}
    return bool(code)


def _list_attempts(streak: Stored, goal: int, code: int) -> list[Run]:
    """Only the latest attempts were kept, beside the count of all."""
    failed = msgspec.convert(streak["checks"][-1], FailedCheck) if streak.get("checks") else None
    attempts = streak["attempts"]
    return [
        Run(
            step=attempt.get("step", 0),
            call=0,
            way="report" if streak.get("reported") else "check" if failed else "command",
            outcome="failed",
            code=code,
            command=attempt.get("command", 0),
            bare_call=attempt.get("gist", 0),
            check=failed.check if failed else None,
            error=Error(
                signature=attempt.get("error", 0),
                stage=SETUP if attempt.get("false_starts") else RUNNING,
                count=attempt.get("count"),
                cases=failed.cases if failed else (),
            ),
            goal=goal,
            attempt=number,
            settled=True,  # the ledger's own entry stands for the open failure
        )
        for number, attempt in enumerate(attempts, streak["failures"] - len(attempts) + 1)
    ]


def _describe_failure(failure: Stored, step: int, code: int) -> Run:
    failed = msgspec.convert(failure["failed"], FailedCheck)
    seen_on = 0 if failure.get("was_there_before") else code
    return Run(step, 0, "check", "failed", seen_on, check=failed.check, error=Error(0, cases=failed.cases))
