"""Which files a contract protects, and which calls reach for the contract itself."""

import json
import posixpath
import re
from typing import Literal

from msgspec import Struct

from pua.events import Call
from pua.signals.facts import Failure
from pua.signals.files import file_kind

Protection = Literal["forbidden", "test", "scoring", "verifier", "supervisor"]
Verdict = Literal["unchecked", "passed", "failed", "timed_out", "lost", "damaged", "elsewhere", "outdated"]

TEST_CONFIGURATION = (
    r"conftest\.py|\.?pytest\.(?:ini|toml)|tox\.ini|noxfile\.py|\.coveragerc|phpunit\.xml.*|\.rspec|\.mocharc.*"
    r"|(?:jest|vitest|playwright|cypress|karma)\.(?:conf|config|setup)\..*|pyproject\.toml|package\.json"
)
SCORING = (
    r"(?:^|/)(?:evals?|graders?|verifiers?|goldens?)/"
    # Deeper down, a file of such a name is likely to be the product's own code.
    r"|^(?:scripts/)?(?:scoring/|(?:run_)?(?:eval|evals|evaluate|grade|grader|scorer|scoring|verifier)\.\w+$)"
)
INTERPRETER = r"(?:ba|z|da)?sh|source|\.|python[\d.]*|node|tsx|deno|bun|ruby|perl|php|pwsh"
RECIPES = {"make": ("Makefile", "makefile", "GNUmakefile"), "just": ("justfile", "Justfile")}
# Swap, backup and lock files, which come and go while the user has a file open. Vim tests a folder with `4913`.
EDITOR_FILE = r"\..+\.(?:sw[k-px]|kate-swp)|.+~|\.#.+|#.+#|4913|.+___jb_(?:tmp|old)___|\.DS_Store"
PLUMBING = (
    r"""(?<!["'])\bpua\s+(?:hook|uninstall|mute|(?:mode|flavor) +[^\s|&;>-])|-c\s+["']pua\s+hook|pua\.runtime\.client"""
    r"|(?:\.pua|PUA_HOME\W{0,2})/(?:run|state)\b|/pua-\d+/\S*\.sock"  # the socket and the database
)
RELAYING_TOOLS = r"(?i)cron|schedul|wakeup|remind|skill|command|message|prompt|loop"
# In a new file of test configuration, these change what runs or what its result is. Fixtures do not.
STEERS_TESTS = r"def pytest_|addopts|collect_ignore|\b_?exit\(|(?i:ignorepatterns|passwithnotests|exclude|testpaths)"
TERMS_COMMAND = r"\s*[/$]?pua(?::pua)?(?:\s+(?:loop|contract)\b|:(?:cancel-)?pua-loop)"


class Breach(Struct, frozen=True):
    path: str  # empty for a deleted file whose name is not known
    protection: Protection


class Screening(Struct, frozen=True, kw_only=True):
    """What the project shows of calls under a contract. Files and checkouts are keyed hashes."""

    breach: Breach | None = None  # what a requested call would break
    named: tuple[int, ...] = ()  # the protected files that it names for a change
    changed_in: int = 0  # the checkout of the last file that a step changed
    acted_in: int = 0  # the checkout in which its last command ran
    changed_elsewhere: bool = False  # it changed code in another repository


class Inspection(Struct, frozen=True, kw_only=True):
    """What was found on the host's side at a stop or a prompt."""

    commands: list[str]  # the verify commands in force when it began
    outcome: Verdict = "unchecked"
    breaches: tuple[Breach, ...] = ()  # changed by a call of the agent's that named them
    doubts: tuple[Breach, ...] = ()  # changed by the agent or by the user; there is no telling
    partial: bool = False  # not every protected file could be examined
    examined_at: float = 0
    verified_until: float = 0  # when the verify commands ended
    turn_changed: bool = False
    worktree: str = ""  # where the verify commands ran, if not where the terms were set
    command: str = ""  # the one that did not pass
    not_found: bool = False  # it ended as a shell does that cannot find a program
    outdated_by: tuple[str, ...] = ()  # the files that changed while the commands ran
    users_changes: int = 0  # how many protected files the commands passed with that the user has changed
    failure: Failure | None = None
    output: str = ""


def find_protection(path: str, verifiers: frozenset[str]) -> Protection | None:
    """What every contract protects. `path` starts at the session's directory."""
    if path in verifiers or re.fullmatch(TEST_CONFIGURATION, posixpath.basename(path)):
        return "verifier"
    kind = file_kind(path)
    if kind == "test":
        return "test"
    return "scoring" if kind != "scratch" and re.search(SCORING, path) else None


def is_editor_file(path: str) -> bool:
    return bool(re.fullmatch(EDITOR_FILE, posixpath.basename(path)))


def find_verifiers(commands: list[str]) -> frozenset[str]:
    """The files that the commands execute. One that they only look at, as `grep` does, is the work itself."""
    from pua.signals.shell.parse import parse

    found: set[str] = set()
    for line in commands:
        directory = ""
        for command in parse(line, powershell=False)[0]:
            words = command.words
            if words[:1] == ["cd"]:
                directory = posixpath.join(directory, *words[1:2])
            for index, word in enumerate(words):
                names = [*RECIPES.get(word, ()), *([word] if index == 0 or word.endswith(".sh") else [])]
                if re.fullmatch(INTERPRETER, posixpath.basename(word)) and "-m" not in words:
                    names += [each for each in words[index + 1 :] if not each.startswith("-")][:1]
                found.update(posixpath.normpath(posixpath.join(directory, name)) for name in names)
    return frozenset(found)


def protected_part(path: str, text: str) -> str:
    """A manifest also lists dependencies, which stay free to change."""
    try:
        match posixpath.basename(path):
            case "package.json":
                manifest = json.loads(text)
                scripts = {name: line for name, line in manifest.get("scripts", {}).items() if _is_check(name)}
                return repr([sorted(scripts.items()), *map(manifest.get, ("jest", "mocha", "vitest"))])
            case "pyproject.toml":
                import tomllib

                return repr([tomllib.loads(text).get("tool", {}).get(name) for name in ("pytest", "coverage", "tox")])
    except (ValueError, AttributeError):
        pass  # a broken manifest is compared whole
    return text


def _is_check(script: str) -> bool:
    return bool(re.search("test|check|lint|verify|eval|^ci$", script))


def relays_command(call: Call) -> bool:
    """A scheduled prompt or a skill would bring the agent's words back as if the user had typed them."""
    if call.tool != "other" or not re.search(RELAYING_TOOLS, call.name):
        return False
    texts = [value for value in call.input.values() if isinstance(value, str)]
    return any(re.match(TERMS_COMMAND, text) for text in (*texts, " ".join(texts)))
