"""What a command line would delete, overwrite or discard. The paths may be folders or shell patterns."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Literal, NamedTuple

from pua.signals.files import join_path
from pua.signals.shell.command import Command
from pua.signals.shell.edits import edited_paths, operands, removes, reverts
from pua.signals.shell.parse import parse
from pua.signals.shell.programs import subcommands

# `revert` puts tracked files back as git has them, and `clean` deletes those that git does not track.
Way = Literal["remove", "overwrite", "revert", "clean"]
REMOVERS = ("rmdir", "shred", "trash", "trash-put", "rimraf", "rd")
MOVERS = ("mv", "move-item")
OVERWRITERS = (*MOVERS, "cp", "copy-item", "tee", "truncate", "set-content", "out-file")


class Loss(NamedTuple):
    path: str
    way: Way
    name: str = "*"  # within a folder, only the files whose name matches


def find_losses(line: str, *, powershell: bool) -> Iterator[Loss]:
    commands = parse(line, powershell)[0]
    for command, following in zip(commands, [*commands[1:], None], strict=True):
        directory = work_directory(command)
        for loss in _losses_of(command, following):
            yield loss._replace(path=join_path(directory, loss.path))
        for path in command.writes:
            if not re.search(rf">>\s*['\"]?{re.escape(path)}", line):
                yield Loss(join_path(command.directory, path), "overwrite")


def work_directory(command: Command) -> str:
    """Where `cd` has led, and then git's or make's own `-C`."""
    words = command.words
    moved = command.program in ("git", "make") and words[1:2] == ["-C"] and words[2:3]
    return join_path(command.directory, words[2]) if moved else command.directory


def _losses_of(command: Command, following: Command | None) -> list[Loss]:
    program, arguments = command.program, command.words[1:]
    if program == "git":
        return _git_losses(command)
    if program == "find":
        return _find_losses(arguments, piped_to_rm=bool(following and following.joint == "|" and removes(following)))
    if removes(command) or program in REMOVERS:
        return [Loss(path, "remove") for path in operands(arguments)]
    moved = [Loss(path, "remove") for path in operands(arguments)[:-1]] if program in MOVERS else []
    replaces = program in OVERWRITERS and {"--append", "-Append", "-n", "--no-clobber"}.isdisjoint(arguments)
    if replaces and not (program == "tee" and "-a" in arguments):
        return [*moved, *(Loss(path, "overwrite") for path in edited_paths(command) if path)]
    return moved


def _git_losses(command: Command) -> list[Loss]:
    verb, *rest = subcommands("git", command.words[1:]) or [""]
    paths = rest[rest.index("--") + 1 :] if "--" in rest else operands(rest, ("-e", "-s", "--source"))
    flags = "".join(word for word in rest if re.fullmatch("-[a-zA-Z]+", word))
    only_index = "--cached" in rest or ("--staged" in rest and "--worktree" not in rest)
    if only_index or "n" in flags or "--dry-run" in rest:
        return []
    if verb in ("rm", "mv"):
        return [Loss(path, "remove") for path in (paths if verb == "rm" else paths[:-1])]
    if verb == "clean":
        return [Loss(path, "clean") for path in paths or ["."]]
    if (verb == "reset" and "--hard" in rest) or (verb in ("checkout", "switch") and "f" in flags and "--" not in rest):
        return [Loss(".", "revert")]
    names_files = verb == "restore" or (verb == "checkout" and (reverts(command) or "b" not in flags.lower()))
    return [Loss(path, "revert") for path in paths] if names_files else []


def _find_losses(arguments: list[str], *, piped_to_rm: bool) -> list[Loss]:
    if not (piped_to_rm or "-delete" in arguments or "rm" in arguments):
        return []
    tests = next((place for place, word in enumerate(arguments) if word.startswith(("-", "(", "!"))), len(arguments))
    names = [name for option, name in pairwise(arguments) if option in ("-name", "-iname")]
    if not names and {"-empty", "-path", "-regex", "-mtime", "-mmin", "-newer", "-size"} & set(arguments):
        return []  # only its result will show what it took
    return [Loss(path, "remove", name) for path in arguments[:tests] or ["."] for name in names or ["*"]]
