"""Recognising a runner, a task or a project script in a command's words."""

import re

from pua.signals.runners import Runner, RunnerTable
from pua.signals.shell.programs import subcommands

# The words that give a task's or a script's purpose away, strongest first.
_TASK_WORDS = {
    "test": "test tests runtests spec specs e2e unittest pytest jest vitest coverage smoke integration",
    "types": "typecheck types type tsc mypy pyright",
    "lint": "lint linter eslint clippy vet rubocop analyze checkstyle detekt ktlint",
    "build": "build compile assemble package dist",
    "check": "check checks ci verify validate all precommit preflight qa",
}
_PURPOSES = {word: purpose for purpose, words in _TASK_WORDS.items() for word in words.split()}
_FORMATTING = frozenset({"fmt", "format", "prettier", "spotless"})
_NOT_CHECKS = frozenset({"clean", "install", "setup", "create", "generate", "gen", "deploy", "publish", "watch"})
_VERB_ANYWHERE = ("xcodebuild",)  # its action may follow any number of options
# They say how a task runs, or what its file is written in, rather than which part of the whole it takes.
_NO_NARROWER = {
    "run",
    "ci",
    "all",
    "full",
    "check",
    "coverage",
    "cov",
    "once",
    "verbose",
    "fix",
    "sh",
    "py",
    "js",
    "ps1",
}


def find_runner(program: str, arguments: list[str], runners: RunnerTable) -> tuple[Runner, list[str]] | None:
    """The runner with the longest matching spelling, and the arguments after that."""
    for verbs, runner in runners.spellings.get(program, ()):
        if not verbs:
            return runner, arguments
        reach = len(arguments) if program in _VERB_ANYWHERE else 3 if verbs[0].startswith("-") else 0
        if verbs[0] in arguments[:reach]:
            return runner, [word for word in arguments if word not in verbs]
        if (rest := subcommands(program, arguments))[: len(verbs)] == verbs:
            return runner, rest[len(verbs) :]
    return None


def task_purpose(name: str) -> tuple[str, str]:
    """What a task's name says it does ("format" included), and which part of the whole it takes."""
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|[-_:./]", " ", name[:100]).lower().split()
    if not _NOT_CHECKS.isdisjoint(words):
        return "", ""
    if not _FORMATTING.isdisjoint(words):
        return ("lint", "format") if "check" in words else ("format", "")
    found = {_PURPOSES.get(word) for word in words}
    purpose = next((purpose for purpose in _TASK_WORDS if purpose in found), "")
    broad = _TASK_WORDS[purpose].split()[:3] if purpose else []
    return purpose, "-".join(word for word in words if word not in broad and word not in _NO_NARROWER)


def find_tasks(runner: Runner, arguments: list[str]) -> list[tuple[str, str, list[str]]]:
    """Each task asked of a task runner: its purpose, the part it takes, and the other arguments."""
    takes_value = (*runner.scopes, *runner.filters, *runner.values)
    names = [
        word
        for before, word in zip(["", *arguments], arguments, strict=False)
        if not word.startswith("-") and "=" not in word and before not in takes_value
    ]
    verbs = [name for name in names if name in ("run", "run-script", "run-many")]
    names = [name for name in names if name not in verbs][: 8 if runner.many_tasks else 1]
    rest = [word for word in arguments if word not in names and word not in verbs]
    purposes = [
        (runner.tasks[name], "") if name in runner.tasks and not verbs else task_purpose(name) for name in names or [""]
    ]
    return [(purpose, part, rest) for purpose, part in purposes if purpose]
