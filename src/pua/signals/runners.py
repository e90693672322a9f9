"""The table of test runners, compilers and linters: the packaged one, and the user's on top of it."""

import re
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal, NamedTuple, get_args

import msgspec
from msgspec import Struct

from pua.signals.facts import CheckKind
from pua.signals.output import Patterns, line_pattern

Words = tuple[str, ...]
PROGRAM, SCRIPT = "program", "script"  # the entries for a run of the project's own code, and for `./test.sh`
# What a task of each purpose counts as, and the kinds of runner that it stands for.
_TASK_KINDS: dict[str, tuple[CheckKind, ...]] = {
    "test": ("test",),
    "types": ("types",),
    "lint": ("lint",),
    "build": ("build", "types"),
    "check": ("test", "lint", "types", "build"),
}


class Runner(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """One entry of the table. docs/runners.md explains the fields."""

    name: str
    kind: CheckKind | Literal["tasks"]
    commands: Words
    passed: Patterns = ()
    failed: Patterns = ()
    empty: Patterns = ()
    quiet: bool = False
    dry: Words = ()
    builds_with: Words = ()
    filters: Words = ()
    scopes: Words = ()
    values: Words = ()
    dotted: bool = False
    checks_with: Words = ()
    fixes: Words = ()
    covers: Words = ()
    umbrella: tuple[CheckKind, ...] = ()
    tasks: dict[str, Literal["test", "types", "lint", "build", "check", ""]] = {}
    many_tasks: bool = False
    runs_programs: bool = False


class Summaries(NamedTuple):
    passed: Patterns
    failed: Patterns
    empty: Patterns


class RunnerTable:
    def __init__(self, runners: list[Runner]) -> None:
        self.by_name = {runner.name: runner for runner in runners}
        self.spellings: dict[str, list[tuple[list[str], Runner]]] = {}
        self._summaries: dict[str, Summaries] = {}
        for runner in reversed(runners):  # of two with the same spelling, the user's wins
            for spelling in runner.commands:
                program, *verbs = spelling.split()
                self.spellings.setdefault(program.rpartition("/")[2].lower(), []).append((verbs, runner))
            if runner.kind == "tasks":
                for purpose, kinds in _TASK_KINDS.items():
                    task = msgspec.structs.replace(
                        runner, name=f"{runner.name} {purpose}", kind=kinds[0], umbrella=kinds
                    )
                    self.by_name.setdefault(task.name, task)
        for candidates in self.spellings.values():
            candidates.sort(key=lambda candidate: -len(candidate[0]))

    def task(self, runner: Runner, purpose: str) -> Runner:
        return self.by_name[f"{runner.name} {purpose}"]

    def build_of(self, runner: Runner) -> Runner:
        """What a test runner counts as when it is told only to compile."""
        name = runner.covers[0] if runner.covers else f"{runner.name.rpartition(' ')[0]} build"
        return self.by_name.get(name) or self.task(self.by_name[SCRIPT], "build")

    def summaries(self, runner: Runner) -> Summaries:
        """A runner's summary patterns. For one that starts others, as `make` does, theirs are included."""
        if runner.name not in self._summaries:
            plain = [other for other in self.by_name.values() if not other.umbrella]
            inner = [runner, *(other for other in plain if other.kind in runner.umbrella)]
            self._summaries[runner.name] = Summaries(
                passed=_merged(other.passed for other in inner if other.kind == runner.kind),
                failed=_merged(other.failed for other in inner),
                empty=_merged(other.empty for other in inner),
            )
        return self._summaries[runner.name]


def _merged(groups: Iterable[Patterns]) -> Patterns:
    return tuple(dict.fromkeys(pattern for group in groups for pattern in group))


@lru_cache(maxsize=4)
def load_runners(user_toml: str = "") -> RunnerTable:
    """Raises ValueError, naming the line or the entry, if the user's table is bad."""
    import tomllib  # most commands never read the table

    packaged = tomllib.loads(Path(__file__).with_name("runners.toml").read_text(encoding="utf-8"))
    own = tomllib.loads(user_toml.removeprefix("\ufeff"))
    entries = [_entry(name, {}, fields) for name, fields in packaged.items() if name not in own]
    return RunnerTable(entries + [_vetted(_entry(name, packaged.get(name, {}), own[name])) for name in own])


def _entry(name: str, inherited: dict[str, Any], fields: object) -> Runner:
    if not isinstance(fields, dict):
        raise ValueError(f"{name}: expected a table, such as [{name}]")
    try:
        return msgspec.convert({**inherited, **fields, "name": name}, Runner)
    except msgspec.ValidationError as error:
        kinds = f" (one of {', '.join(get_args(CheckKind))}, tasks)" if "enum" in str(error) else ""
        raise ValueError(f"[{name}]: {error}{kinds}") from None


def _vetted(runner: Runner) -> Runner:
    if not all(command.strip() for command in runner.commands):
        raise ValueError(f"[{runner.name}]: a command is empty")
    if runner.name in (PROGRAM, SCRIPT):
        raise ValueError(f"[{runner.name}]: this name is reserved")
    for pattern in (*runner.passed, *runner.failed, *runner.empty):
        try:
            if re.compile(pattern).groupindex:
                raise re.error("named groups are not supported")
            line_pattern((pattern,))
        except re.error as error:
            raise ValueError(f"[{runner.name}]: bad pattern {pattern!r}: {error.msg}") from None
    return runner
