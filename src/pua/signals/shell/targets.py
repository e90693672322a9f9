"""What a check was pointed at, as paths from wide to narrow."""

import re

from pua.signals.files import project_path
from pua.signals.runners import Runner

Target = tuple[str, ...]
# Options that take a value in most runners; the value is no target.
_VALUED = frozenset({"--config", "--reporter", "--timeout", "--format", "--color", "--jobs", "--exclude", "--target"})
_NO_TARGETS = ("", "build", "clean")  # an action, or the folder that a build goes to
_MOST_TARGETS = 50
_TAKE_NAMES = ("cargo-test", "jest", "vitest")
_WHOLE = ("run", "test", "tests", "src", "spec", "__tests__", *_TAKE_NAMES)


def read_targets(runner: Runner, arguments: list[str], directory: str, cwd: str) -> tuple[Target, ...]:
    places, names = _sort_arguments(runner, arguments)
    targets = [path_target(place, directory, cwd, runner.dotted) for place in places[:_MOST_TARGETS] or [""]]
    narrowed = {(*target, " ".join(names)) if names else target for target in targets}
    return () if () in narrowed else tuple(sorted(narrowed))


def selects_tests(runner: Runner, words: list[str], targets: tuple[Target, ...]) -> bool:
    """A folder may hold the whole suite. A name does not, and nor does a Go package without its `/...`."""
    if runner.kind != "test" or not targets:
        return False
    places, names = _sort_arguments(runner, words[1:])
    last = words[-1]
    if names or last not in places or words[-2] in runner.scopes:
        return bool(names)
    if runner.name == "go-test":
        return last.startswith("./") and not last.endswith("...") and last != "./"
    return runner.name in _TAKE_NAMES and last.isidentifier() and last not in _WHOLE


def path_target(place: str, directory: str, cwd: str, dotted: bool = False) -> Target:
    path, _, case = place.partition("::")
    if dotted and "/" not in path and not path.endswith(".py"):
        return tuple(filter(None, path.split(".")))
    path = project_path(path or ".", directory, cwd)
    return tuple(step for step in (*path.split("/"), *case.split("::")) if step not in ("", ".", "...", "..", "**"))


def _sort_arguments(runner: Runner, arguments: list[str]) -> tuple[list[str], list[str]]:
    places: list[str] = []
    names: list[str] = []
    remaining = iter(arguments)
    for word in remaining:
        option, joined, value = word.partition(":" if word.startswith("-only-") else "=")
        if option in runner.filters:
            names.append(value if joined else next(remaining, ""))
        elif option in runner.scopes:
            places.append(value if joined else next(remaining, ""))
        elif word in runner.values or word in _VALUED:
            next(remaining, None)
        elif word not in _NO_TARGETS and not joined and not re.match(r"[-+]|[\d.]*\d[ms]?$", word):
            places.append(word)
    return places, names
