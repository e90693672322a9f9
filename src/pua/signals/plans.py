"""What a call of `pua plan` said, and which check a plan's `verify` names."""

import re
from collections.abc import Callable

import msgspec

from pua.events import Call
from pua.signals.facts import CallFacts

SCRIPT = "plan_select.py"
PLAN_CALL = r"plan_select\.py|\bpua['\"]? plan\b"
LONGEST_VERIFY = 400
# A command inside a sentence: from a word up to where the prose goes on.
BARE_COMMAND = r"(?<![^\s:：,，（(])(?=([a-z.][\w./-]*(?: +(?:run|test|build|-\S+|[\w:-]*[./_][\w./:-]*)){0,8}))"


class Chosen(msgspec.Struct):
    rank: int
    verify: str


class Trial(msgspec.Struct):
    command: str
    outcome: str
    exit: int | None
    output: str


class PlanVerdict(msgspec.Struct):
    verdict: str
    outcome: str = ""
    chosen: Chosen | None = None
    check: Trial | None = None
    # The commands that `chosen.verify` names, as facts. Filled in by us.
    verifiers: list[CallFacts] = []


def read_plan_call(
    call: Call, facts: CallFacts, read: Callable[[Call], CallFacts]
) -> tuple[CallFacts, PlanVerdict | None]:
    """A verdict is no failure, whatever its exit code. With `--check`, the facts are the checked command's."""
    verdict = _find_verdict(call.output) if re.search(PLAN_CALL, call.command) else None
    if verdict is None:
        return facts, None
    if verdict.chosen:
        verdict.verifiers = _read_verifiers(verdict.chosen.verify[:LONGEST_VERIFY], read)
    if trial := verdict.check:
        code = 124 if trial.exit is None else trial.exit
        inner = read(Call(tool="shell", command=trial.command, exit=code, output=trial.output))
        return msgspec.structs.replace(inner, changes=facts.changes, verification=True), verdict
    if others := tuple(check for check in facts.checks if not any(SCRIPT in target for target in check.targets)):
        return msgspec.structs.replace(facts, checks=others), verdict  # a check on the same line
    return CallFacts(activity="probe", outcome="ok", bare_call=facts.bare_call, changes=facts.changes), verdict


def _find_verdict(output: str) -> PlanVerdict | None:
    import json  # it can stop where an object ends

    found = list(re.finditer(r'\{\s*"verdict"', output[-100_000:]))
    try:
        fields = json.JSONDecoder().raw_decode(found[-1].string, found[-1].start())[0] if found else None
        return msgspec.convert(fields, PlanVerdict | None)
    except (ValueError, RecursionError, msgspec.ValidationError):
        return None


def _read_verifiers(verify: str, read: Callable[[Call], CallFacts]) -> list[CallFacts]:
    quoted = [read(Call(tool="shell", command=command)) for command in re.findall(r"`([^`]+)`", verify)[:4]]
    bare = (read(Call(tool="shell", command=command)) for command in re.findall(BARE_COMMAND, verify, re.ASCII)[:40])
    checks = [facts for facts in quoted if facts.checks]
    return checks or [facts for facts in bare if any(check.kind != "run" for check in facts.checks)][:1]
