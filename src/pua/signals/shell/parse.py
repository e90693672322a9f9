"""A command line as the commands that really run: no wrappers, no nested shells, each in its directory."""

import re

from pua.signals.files import join_path
from pua.signals.shell.command import Command
from pua.signals.shell.heredocs import lift_heredocs
from pua.signals.shell.powershell import looks_like_powershell, respell
from pua.signals.shell.wrappers import POWERSHELLS, nested_script, unwrap

_MOST_TEXT = 500_000  # with heredoc bodies
_MOST_PARSED = 16_000  # without them
_MOST_COMMANDS = 200
_MOST_NESTING = 3
_PLAIN_WORDS = r"[\w./][\w./-]*+(?: (?:2>&1|[\w./:=,@%+*~-]++))*+"
_PLAIN = rf"{_PLAIN_WORDS}(?: (?:&&|\|\|?) {_PLAIN_WORDS})*+"
_ASSIGNMENT = r"""(?<![^\s;])([A-Za-z_]\w{0,40})=([\w./-]{1,200}|"[\w./ -]{1,200}"|'[\w./ -]{1,200}')(?![^\s;])"""
_PROGRAM_VARIABLE = r"""([;&|\n] {0,8})"?\$\{?([A-Za-z_]\w{0,40})\}?"?(?= )"""
_DIRECTORY_CHANGES = frozenset({"cd", "pushd", "set-location", "push-location"})


def parse(text: str, powershell: bool = False) -> tuple[list[Command], bool]:
    """The commands, and whether the whole line was understood."""
    commands, understood = _expand(text[:_MOST_TEXT], powershell, [], _MOST_NESTING)
    directories = {0: ""}
    for command in commands:
        command.directory = directories.get(command.scope, directories[0])
        if command.program in _DIRECTORY_CHANGES:
            place = command.words[-1]
            directories[command.scope] = "" if place == "-" else join_path(command.directory, place)
    return commands, understood and len(text) <= _MOST_TEXT


def _expand(text: str, powershell: bool, heredocs: list[str], nesting: int) -> tuple[list[Command], bool]:
    outer, understood = _split(text, powershell, heredocs)
    commands: list[Command] = []
    for command in outer:
        if len(commands) >= _MOST_COMMANDS:
            return commands, False
        unwrap(command)
        script = nested_script(command) if nesting else ""
        if not script:
            commands.append(command)
            continue
        inner, clear = _expand(script, command.program in POWERSHELLS, heredocs, nesting - 1)
        understood &= clear
        for index, child in enumerate(inner):
            child.joint = child.joint if index else command.joint
            child.masked |= command.masked or (command is not outer[-1] and child is not inner[-1])
            child.detached |= command.detached
            child.hidden |= command.hidden
            child.scope = child.scope or -len(commands) - 1
        commands += inner
    return commands, understood


def _split(text: str, powershell: bool, heredocs: list[str]) -> tuple[list[Command], bool]:
    if len(text) <= _MOST_PARSED and re.fullmatch(_PLAIN, text):
        return _split_plain(text), True
    from pua.signals.shell.syntax import read_syntax  # the parser is slow to load, and plain commands do without

    text = text.replace("\r\n", "\n")
    if "<<" in text:
        text = lift_heredocs(text, heredocs)
    whole, text = len(text) <= _MOST_PARSED, text[:_MOST_PARSED]
    text = _fill_in_programs(text)
    commands, understood = read_syntax(respell(text) if powershell or looks_like_powershell(text) else text, heredocs)
    return commands, understood and whole


def _fill_in_programs(text: str) -> str:
    """`PY=python; $PY -m pytest` runs pytest. A variable that is set elsewhere stays unknown."""
    values = {name: value.strip("\"'") for name, value in re.findall(_ASSIGNMENT, text)} if "$" in text else {}
    return re.sub(_PROGRAM_VARIABLE, lambda use: use[1] + values.get(use[2], "$" + use[2]), text) if values else text


def _split_plain(text: str) -> list[Command]:
    commands = [Command([])]
    for word in text.split():
        if word in ("&&", "||", "|"):
            commands.append(Command([], word))
        elif word != "2>&1":
            commands[-1].words.append(word)
    return commands
