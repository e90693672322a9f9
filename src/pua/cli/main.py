"""Pick the command and import only its module, so that start-up stays short."""

import atexit
import gc
import io
import os
import sys
from importlib import import_module
from typing import TYPE_CHECKING

from pua import __version__
from pua.commands import COMMANDS
from pua.faults import UserError, describe_fault

if TYPE_CHECKING:
    import argparse

SHELL_COMMANDS = {
    "install": "add pua to the agent hosts on this machine",
    "uninstall": "remove pua from the hosts",
    "dsh-bundle": "write the plugin for DeepSeek Harness's own plugin manager",
    "doctor": "check the installation and name what is wrong",
    "replay": "show where pua would have spoken in finished sessions",
    "plan": "choose between up to three plans, and fall back in order",
    "panel": "show the receipts on a live page in the browser",
    "demo": "replay a made-up session",
    "statusline": "print one line for Claude Code's status line",
    "hook": "handle one hook payload from standard input",
    "completion": "print the completion script for bash, zsh or fish",
}
USAGE_ERROR = 2
OBJECTS_PER_COLLECTION = 50_000  # more than a command's imports make, which leave nothing to collect


def main(argv: list[str] | None = None) -> int:
    if argv is None:  # the process is ours
        gc.set_threshold(OBJECTS_PER_COLLECTION)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace", newline="\n")  # the same bytes on Windows
    try:
        status = _dispatch(sys.argv[1:] if argv is None else argv)
        sys.stdout.flush()
        return status
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the flush at exit complains again
        return 0
    except KeyboardInterrupt:
        return 130
    except (UserError, OSError) as error:
        print(f"pua: {error}", file=sys.stderr)
        return USAGE_ERROR if isinstance(error, UserError) else 1
    except Exception as error:
        print(f"pua: {describe_fault(error)}. `pua doctor` may say more.", file=sys.stderr)
        return 1


def _dispatch(argv: list[str]) -> int:
    name, *words = argv or ["--help"]
    if name in SHELL_COMMANDS:
        return _run_shell_command(name, words)
    if name in COMMANDS:
        print(_run_shared_command(name, words))
    elif name in ("-h", "--help", "help"):
        print(_help())
    elif name == "--version":
        print(f"pua {__version__}")
    else:
        raise UserError(f"there is no command {name!r}; `pua --help` lists them")
    return 0


def _run_shell_command(name: str, words: list[str]) -> int:
    import argparse

    parser = argparse.ArgumentParser(prog=f"pua {name}", description=SHELL_COMMANDS[name])
    configure_shell_command(parser, name)
    args = parser.parse_args(words)
    return int(args.run(args))


def configure_shell_command(parser: "argparse.ArgumentParser", name: str) -> None:
    module = import_module(f"pua.cli.{name.replace('-', '_')}")
    module.configure(parser)
    parser.set_defaults(run=module.run)


def _run_shared_command(name: str, words: list[str]) -> str:
    from pua.commands.caller import Caller
    from pua.commands.grammar import run_command
    from pua.engine import Engine
    from pua.home import find_home

    engine = Engine(find_home())
    try:
        return run_command(name, words, Caller(engine, None, os.environ.get("PUA_MODE"))).to_user
    finally:
        engine.database.close()
        atexit.register(gc.freeze)  # nothing is left to close, so the exit need not search every module for garbage


def _help() -> str:
    def table(commands: dict[str, str]) -> str:
        return "\n".join(f"  {name:11}{summary}" for name, summary in commands.items())

    return (
        "usage: pua COMMAND [--help]\n       pua --version\n\nA rule-based supervisor for coding agents.\n\n"
        f"In a shell:\n{table(SHELL_COMMANDS)}\n\nIn a shell, or as /pua COMMAND in the chat:\n{table(COMMANDS)}"
    )
