"""Commands typed in the host's chat."""

import shlex

from pua.commands import COMMANDS
from pua.commands.caller import Caller
from pua.commands.grammar import HelpRequest, parse_command, run_command
from pua.engine import Engine
from pua.events import ChatCommand, Reply, Source
from pua.faults import UserError


def run_chat(engine: Engine, source: Source, command: ChatCommand, mode: str | None) -> Reply:
    try:
        name, *words = _split(command.line) or [""]
        if name not in COMMANDS:
            return Reply(to_user=_list_commands(), hold=True)
        return Reply(to_user=run_command(name, words, Caller(engine, source, mode)), hold=True)
    except UserError as error:
        return Reply(to_user=str(error), hold=True)


def is_command(line: str) -> bool:
    """Whether the rest of a prompt that starts with `pua` is a command, rather than a sentence about pua."""
    try:
        name, *words = _split(line) or [""]
        return name in COMMANDS and parse_command(name, words) is not None
    except (UserError, HelpRequest):
        return False


def _split(line: str) -> list[str]:
    try:
        return shlex.split(line)
    except ValueError as error:
        raise UserError(f"Cannot read the command: {error}") from None


def _list_commands() -> str:
    return "\n".join(f"/pua {name:8} {summary}" for name, summary in COMMANDS.items())
