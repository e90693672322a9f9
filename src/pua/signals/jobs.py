"""How long a call runs, and which background jobs an answer can depend on."""

import posixpath
import re
from itertools import pairwise

from pua.events import Call
from pua.signals.facts import CallFacts
from pua.signals.shell.command import Command
from pua.signals.shell.edits import edited_paths
from pua.signals.shell.parse import parse
from pua.signals.shell.programs import known_role

# Servers and watchers run until they are ended. These are the names of their programs, scripts and subcommands.
ENDLESS = r"(?:.*[:.-])?(?:serve|server|watch)|dev|start|preview|storybook|vite|uvicorn|gunicorn|nodemon"
ENDLESS_TASK = r"(?:dev|start|serve|watch):.*|.*:(?:dev|start)"
ENDLESS_ANYWHERE = r"runserver|(?:.*:)?bootrun|spring-boot:run|port-forward|--port(?:=.*)?|--watch(?:all)?(?:=true)?"
ENDLESS_PAIRS = {"flask": "run", "rails": "s", "compose": "up", "docker-compose": "up", "tsc": "-w", "tail": "-f"}
INTERPRETERS = ("python", "node", "tsx", "ts-node", "ruby", "php", "sh", "bash", "zsh")
PREPARES = ("install", "ci", "build")
DETACHES = r"(?<![&>|])&(?![&>])|\b(?:nohup|setsid|disown)\b"


def only_serves(call: Call) -> bool:
    """It starts a server or a watcher, and beside that at most installs or builds."""
    return _only_serve(_list_commands(call))


def leaves_process(call: Call) -> bool:
    """Whether something other than a server or a watcher may outlive the call."""
    if not re.search(DETACHES, call.command[:2000]):
        return False
    chains: list[list[Command]] = [[]]  # an `&` detaches all that is joined to its command
    for command in _list_commands(call):
        if command.joint == ";":
            chains.append([])
        chains[-1].append(command)
    detached = [chain for chain in chains if any(each.detached for each in chain)]
    return not (all(map(_only_serve, detached)) if detached and "setsid" not in call.command else only_serves(call))


def only_edits(call: Call, facts: CallFacts) -> bool:
    """Nothing runs beside its edits, so it leaves the user no time to save a file."""
    if facts.activity != "edit" or leaves_process(call):
        return False
    commands = _list_commands(call)
    edits = [each for each in commands if each.writes or edited_paths(each)]
    others = [each for each in commands if each not in edits and (not _is_known(each) or _waits(each))]
    return len(others) <= (0 if edits else 1)  # the one is a formatter or an inline script


def bears_on_answer(call: Call, facts: CallFacts) -> bool:
    """A sub-agent, a test run, a build or a wait for CI does. A program that was merely started may be a server."""
    if call.tool == "delegate" or facts.activity == "wait":
        return True
    return any(check.kind != "run" for check in facts.checks) and not any(map(_is_endless, _list_commands(call)))


def _list_commands(call: Call) -> list[Command]:
    return parse(call.command, call.name.lower() in ("powershell", "pwsh"))[0]


def _only_serve(commands: list[Command]) -> bool:
    others = [each for each in commands if not _is_endless(each)]
    return len(others) < len(commands) and all(_is_known(each) or _prepares(each) for each in others)


def _is_endless(command: Command) -> bool:
    words = [command.program, *(word[-200:].lower() for word in command.words[1:])]
    names = _list_names(words)
    if any(ENDLESS_PAIRS.get(name) in words for name in names):
        return True
    if (_is_known(command) and command.program != "watch") or command.program == "pytest":  # their operands are paths
        return False
    if any(re.fullmatch(ENDLESS_ANYWHERE, word) for word in words):
        return True
    return names[-1] != "build" and any(re.fullmatch(f"{ENDLESS}|{ENDLESS_TASK}", name) for name in names)


def _list_names(words: list[str]) -> list[str]:
    """The program or the script that it interprets, and then its subcommand if it has one."""
    is_interpreted = words[0] in INTERPRETERS
    rest = [
        word
        for before, word in pairwise(words)
        if not word.startswith("-")
        and word not in ("run", "exec")
        and (not before.startswith("-") or "=" in before or (is_interpreted and len(before) == 2))
    ]
    program = rest.pop(0) if is_interpreted and rest else words[0]
    names = (posixpath.basename(program), *(word for word in rest[:1] if "/" not in word))
    return [re.sub(r"\.(?:py|[cm]?[jt]s|rb|php|sh)$", "", name) for name in names]


def _is_known(command: Command) -> bool:
    """An everyday program, which runs none of the project's code."""
    return known_role(command.program, command.words[1:]) is not None


def _waits(command: Command) -> bool:
    role = known_role(command.program, command.words[1:])
    return role is not None and role.activity == "wait"


def _prepares(command: Command) -> bool:
    return command.program not in INTERPRETERS and any(word in PREPARES for word in command.words[1:3])
