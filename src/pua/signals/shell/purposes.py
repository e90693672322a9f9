"""What each command of a line is for."""

import re

from pua.signals.files import is_result_file
from pua.signals.runners import RunnerTable
from pua.signals.shell import programs
from pua.signals.shell.command import Command
from pua.signals.shell.edits import edited_paths, operands
from pua.signals.shell.launches import Launcher
from pua.signals.shell.parts import Part
from pua.signals.shell.programs import Role, known_role


def read_parts(command: Command, runners: RunnerTable, cwd: str) -> list[Part]:
    """One part as a rule; `make lint test` is two."""
    program, arguments = command.program, command.words[1:]
    role = known_role(program, arguments)
    if edits := edited_paths(command):
        return [Part(command, role if role is programs.GLUE else programs.EDIT, edits=tuple(edits))]
    if role and program not in runners.spellings:
        return [_looking(command, role)]
    if "--help" in arguments or arguments[-1:] == ["--version"]:  # with a value, it is the version to build
        return [Part(command, programs.ASK_ITSELF)]
    return Launcher(command, runners, cwd).launch(command.words[0], arguments)


def _looking(command: Command, role: Role) -> Part:
    if role is programs.READ:
        reads = tuple(word for word in operands(command.words[1:]) if re.fullmatch(r"[\w./~@+-]*\.\w{1,8}", word[:300]))
        return Part(command, role._replace(verification=True) if any(map(is_result_file, reads)) else role, reads=reads)
    if role is programs.SEARCH and is_result_file(command.words[-1]):
        return Part(command, role._replace(verification=True))
    return Part(command, role)
