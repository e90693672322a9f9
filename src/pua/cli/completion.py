"""`pua completion SHELL`"""

import argparse

import shtab

from pua.cli.main import SHELL_COMMANDS, configure_shell_command
from pua.commands import COMMANDS
from pua.commands.grammar import configure_command
from pua.hosts import HOSTS

SHELLS = ("bash", "zsh", "fish")
PATH_METAVARS = ("FILE", "PATH")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("shell", choices=SHELLS, help="the shell that will read the script")


def run(args: argparse.Namespace) -> int:
    print(shtab.complete(_whole_parser(), args.shell))
    return 0


def _whole_parser() -> argparse.ArgumentParser:
    """Only here are all commands loaded at once. The script holds the result, so a Tab starts no Python."""
    parser = argparse.ArgumentParser(prog="pua")
    parser.add_argument("--version", action="store_true", help="print the version")
    commands = parser.add_subparsers(dest="command")
    for table, configure_one in ((SHELL_COMMANDS, configure_shell_command), (COMMANDS, configure_command)):
        for name, summary in table.items():
            command = commands.add_parser(name, help=summary)
            configure_one(command, name)
            _offer_values(command)
    return parser


def _offer_values(parser: argparse.ArgumentParser) -> None:
    for action in parser._actions:
        if action.metavar in PATH_METAVARS:
            vars(action)["complete"] = shtab.FILE
        elif action.dest in ("host", "hosts"):  # the commands check these themselves, with better messages
            action.choices = list(HOSTS)
