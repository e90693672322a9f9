"""What one tool call means."""

import re

from pua.events import Call
from pua.signals.facts import Activity, CallFacts, Change, Check, Failure, Outcome
from pua.signals.runners import RunnerTable

_ACTIVITIES: dict[str, Activity] = {"read": "read", "search": "search", "edit": "edit", "write": "edit"}


def read_call(call: Call, runners: RunnerTable) -> CallFacts:
    ran = not (call.denied or call.background) and (call.exit is not None or call.error or bool(call.output))
    error = re.search(r"(?m)^(?:E  |FAILED |\w+Error).*", call.output[-8000:])
    words = call.command.split("|")[0].split()
    runner = next((word for word in words if word in runners), "")
    failed = call.error or bool(call.exit) or bool(runner and error)
    outcome: Outcome = "unknown" if not ran else "failed" if failed else "ok"
    headline = error[0] if error else call.output[-200:].strip()
    activity = "check" if runner else _ACTIVITIES.get(call.tool, "act")
    kind = runners.get(runner)
    return CallFacts(
        activity=activity,
        outcome=outcome,
        verification=bool(runner),
        refused=call.denied,
        gist=" ".join(words),
        checks=(Check(runner=runner, kind="test" if kind == "test" else "lint", outcome=outcome),) if runner else (),
        changes=(Change(path=call.path, kind="prose" if call.path.endswith(".md") else "code"),)
        if activity == "edit" and not failed
        else (),
        failure=Failure(signature=re.sub(r"\d+", "0", headline), headline=headline) if outcome == "failed" else None,
    )


def covers(passed_runner: str, failed_runner: str, runners: RunnerTable) -> bool:
    return passed_runner == failed_runner
