"""One grammar for chat and shell."""

import argparse
from collections.abc import Callable
from importlib import import_module
from typing import IO, TYPE_CHECKING, NoReturn

from pua.commands import COMMANDS
from pua.events import Reply
from pua.faults import UserError
from pua.safe_json import format_json
from pua.wording import Text

if TYPE_CHECKING:
    from pua.commands.caller import Caller

IN_CHAT = "/pua"
OUT_OF_RANGE = Text("{option} takes a whole number from 1 to {most}.", "{option} 的范围是 1 到 {most} 的整数。")


class HelpRequest(Exception):
    """Carries the help text, since a chat command has no terminal to print it on."""


class BadValue(UserError):
    """Found while parsing, which does not know the session's language."""

    def __init__(self, text: Text, **values: object) -> None:
        super().__init__(text("en", **values))
        self.text, self.values = text, values


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message}\n{self.format_usage().strip()}")

    def print_help(self, file: "IO[str] | object" = None) -> NoReturn:
        raise HelpRequest(self.format_help().strip())


def number_up_to(most: int, option: str) -> Callable[[str], int]:
    def number(value: str) -> int:
        if not (value.isdecimal() and 1 <= int(value) <= most):
            raise BadValue(OUT_OF_RANGE, option=option, most=most)
        return int(value)

    return number


def configure_command(parser: argparse.ArgumentParser, name: str) -> None:
    module = import_module(f"pua.commands.{name}")
    module.configure(parser)
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    parser.set_defaults(run=module.run)


def parse_command(name: str, words: list[str], program: str = IN_CHAT) -> argparse.Namespace:
    parser = Parser(prog=f"{program} {name}", description=COMMANDS[name])
    configure_command(parser, name)
    return parser.parse_args(words)


def run_command(name: str, words: list[str], caller: "Caller") -> Reply:
    try:
        args = parse_command(name, words, IN_CHAT if caller.source else "pua")
        output = args.run(args, caller)
    except BadValue as bad:
        raise UserError(bad.text(caller.language, **bad.values)) from None
    except HelpRequest as request:
        return Reply(to_user=str(request), hold=True)
    text = format_json(output.data) if args.json else output.text
    return Reply(to_model=output.to_model, to_user=text, hold=not output.to_model)
