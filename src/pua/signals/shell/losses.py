"""What a command line would delete, overwrite or discard. The paths may be folders or shell patterns."""

import posixpath
import re
from collections.abc import Callable, Iterator
from fnmatch import fnmatchcase
from itertools import groupby, pairwise, takewhile
from typing import Literal, NamedTuple

from pua.signals.files import MOST_FILES, join_path
from pua.signals.shell.command import Command
from pua.signals.shell.edits import edited_paths, operands, removes, reverts
from pua.signals.shell.parse import parse
from pua.signals.shell.programs import subcommands

# `revert` puts tracked files back as git has them, `clean` deletes those that git does not track, and `drop` discards
# a stash.
Way = Literal["remove", "overwrite", "revert", "clean", "drop"]
REMOVERS = ("rmdir", "shred", "trash", "trash-put", "rimraf", "rd")
MOVERS = ("mv", "move-item")
COPIERS = (*MOVERS, "cp", "copy-item", "rsync", "ln", "install")
OVERWRITERS = ("tee", "truncate", "set-content", "out-file")
NOT_IGNORED = ("--exclude-standard",)
NAME_TESTS = ("-name", "-iname", "-path", "-ipath", "-wholename")
BINDING = r"\b(?:for (\w{1,40}) in ([^;\n]{1,500})|(\w{1,40})=([^\s;&|]{1,500}))"
VARIABLE = r"\$\{?(\w+)\}?"


class Loss(NamedTuple):
    path: str
    way: Way
    takes: Callable[[str], bool] | None = None  # within a folder, only the files for whose path below it this holds
    source: str = ""  # what is copied or moved onto it or into it; with a final `/.`, that folder's contents
    listing: tuple[str, ...] = NOT_IGNORED  # for `clean`: the options with which `git ls-files --others` shows them


def find_losses(line: str, *, powershell: bool) -> Iterator[Loss]:
    commands = parse(line, powershell)[0]
    values = _read_variables(line) if "$" in line else {}
    drops_stash = any(map(_drops_stash, commands))
    for before, command in pairwise([Command([]), *commands]):
        for loss in _losses_of(command, drops_stash=drops_stash):
            for each in _fill_in(loss, values):
                yield _place(each, command)
        if command.joint == "|" and removes(command):
            yield from (_place(loss, before) for loss in _listed_by(before))
        for path in command.writes:
            if re.search(rf"(?<!>)>\|?\s*['\"]?{re.escape(path)}", line) or ">>" not in line:
                yield Loss(join_path(command.directory, path), "overwrite")


def work_directory(command: Command) -> str:
    """Where `cd` has led, and then git's or make's own `-C`."""
    directory, arguments = command.directory, command.words[1:]
    if command.program == "git":
        arguments = arguments[: len(arguments) - len(subcommands("git", arguments))]
    for option, value in pairwise(arguments if command.program in ("git", "make") else ()):
        directory = join_path(directory, value) if option == "-C" else directory
    return directory


def _place(loss: Loss, command: Command) -> Loss:
    directory = work_directory(command)
    source = loss.source and join_path(directory, loss.source) + "/." * loss.source.endswith("/.")
    return loss._replace(path=join_path(directory, loss.path) or ".", source=source)


def _read_variables(line: str) -> dict[str, list[str]]:
    """What the line itself assigns, or loops over."""
    return {
        looped or name: [words] if words.startswith("$(") else re.sub("[\"']", "", words or value).split()
        for looped, words, name, value in re.findall(BINDING, line)
    }


def _fill_in(loss: Loss, values: dict[str, list[str]]) -> Iterator[Loss]:
    paths = [loss.path]
    if (use := re.search(VARIABLE, loss.path)) and use[1] in values:
        paths = [loss.path.replace(use[0], value) for value in values[use[1]][:MOST_FILES]]
    for path in paths:
        if loss.way == "remove" and (inner := re.fullmatch(r"\$\((.*)\)", path)) and inner[1] != "pwd":
            listers = parse(inner[1])[0]
            yield from _listed_by(listers[0]) if len(listers) == 1 else ()
        else:
            yield loss._replace(path=path)


def _listed_by(command: Command) -> list[Loss]:
    """What is lost if all that the command prints is removed."""
    arguments = command.words[1:]
    if command.program == "find":
        return _find_losses(arguments)
    if command.program in ("ls", "echo"):
        return [Loss(path, "remove") for path in operands(arguments) or ["*"]]
    verb, *rest = _git_words(command)
    if verb != "ls-files":
        return []
    way: Way = "remove" if {"-o", "--others"}.isdisjoint(rest) else "clean"
    listing = tuple(word for word in rest if word in ("-i", "--ignored", *NOT_IGNORED))
    return [Loss(path, way, listing=listing) for path in operands(rest) or ["."]]


def _losses_of(command: Command, *, drops_stash: bool) -> list[Loss]:
    program, arguments = command.program, command.words[1:]
    if program == "git":
        return _git_losses(command, drops_stash=drops_stash)
    if program == "find":
        return _find_losses(arguments) if "-delete" in arguments or "rm" in arguments else []
    if removes(command) or program in REMOVERS:
        return [Loss(path, "remove") for path in operands(arguments)]
    if program in COPIERS:
        return _copy_losses(program, arguments)
    if program == "dd":
        return [Loss(word.removeprefix("of="), "overwrite") for word in arguments if word.startswith("of=")]
    replaces = program in OVERWRITERS and {"-a", "--append", "-Append"}.isdisjoint(arguments)
    return [Loss(path, "overwrite") for path in edited_paths(command) if path] if replaces else []


def _copy_losses(program: str, arguments: list[str]) -> list[Loss]:
    is_rsync = program == "rsync"  # its `-t` and `-n` mean other things
    named = [value for option, value in pairwise(arguments) if option == "-t" and not is_rsync]
    paths = operands(arguments, ("--exclude", "--include", "-e") if is_rsync else ("-t", "-m")) + named
    if len(paths) < 2 or (is_rsync and not {"-n", "--dry-run"}.isdisjoint(arguments)):
        return []
    *sources, target = paths
    losses = [Loss(path, "remove") for path in sources] if program in MOVERS else []
    if is_rsync:
        sources = [f"{path}." if path.endswith("/") else path for path in sources]
        if any(word.startswith("--delete") for word in arguments):
            losses += [Loss(posixpath.join(target, posixpath.basename(path)), "remove") for path in sources]
    keeps = not {"-n", "--no-clobber", "--ignore-existing"}.isdisjoint(arguments)
    return losses if keeps else [*losses, *(Loss(target, "overwrite", source=path) for path in sources)]


def _git_words(command: Command) -> list[str]:
    return (subcommands("git", command.words[1:]) if command.program == "git" else []) or [""]


def _drops_stash(command: Command) -> bool:
    return _git_words(command)[:2] in (["stash", "drop"], ["stash", "clear"])


def _git_losses(command: Command, *, drops_stash: bool) -> list[Loss]:
    verb, *rest = _git_words(command)
    paths = rest[rest.index("--") + 1 :] if "--" in rest else operands(rest, ("-e", "-s", "--source"))
    flags = "".join(word for word in rest if re.fullmatch("-[a-zA-Z]+", word))
    only_index = ("--staged" in rest or "S" in flags) and not ("--worktree" in rest or "W" in flags)
    if verb == "stash":
        return _stash_losses(command, rest, flags) if drops_stash else []
    if only_index or "n" in flags or "--cached" in rest or "--dry-run" in rest:
        return []
    if verb in ("rm", "mv"):
        return [Loss(path, "remove") for path in (paths if verb == "rm" else paths[:-1])]
    if verb == "clean":
        listing = () if "x" in flags else ("--ignored", *NOT_IGNORED) if "X" in flags else NOT_IGNORED
        return [Loss(path, "clean", listing=listing) for path in paths or ["."]]
    forced = "f" in flags or "--force" in rest or "--discard-changes" in rest
    if verb == "worktree" and paths[:1] == ["remove"] and forced:  # unforced, git keeps one that holds changes
        return [Loss(path, "remove") for path in paths[1:]]
    if (verb == "reset" and "--hard" in rest) or (verb in ("checkout", "switch") and forced and "--" not in rest):
        return [Loss(".", "revert")]
    names_files = verb == "restore" or (verb == "checkout" and (reverts(command) or "b" not in flags.lower()))
    return [Loss(path, "revert") for path in paths] if names_files else []


def _stash_losses(command: Command, rest: list[str], flags: str) -> list[Loss]:
    """A stash loses nothing until it is dropped."""
    if _drops_stash(command):
        return [Loss(".", "drop")]
    if rest[:1] in (["pop"], ["apply"], ["list"], ["show"]):
        return []
    if "a" in flags or "--all" in rest:
        return [Loss(".", "revert"), Loss(".", "clean", listing=())]
    return [Loss(".", "revert"), *([Loss(".", "clean")] if "u" in flags or "--include-untracked" in rest else [])]


def _find_losses(arguments: list[str]) -> list[Loss]:
    arguments = [word for word in arguments if word not in ("-H", "-L", "-P")]
    starts = list(takewhile(lambda word: not word.startswith(("-", "(", "!")), arguments))
    if "-empty" in arguments or ("-type", "l") in pairwise(arguments):
        return []
    return [Loss(start, "remove", _make_find_test(start, arguments[len(starts) :])) for start in starts or ["."]]


def _make_find_test(start: str, words: list[str]) -> Callable[[str], bool]:
    """Only names and depth are tested. A test of age, size or the like is taken to pass."""
    options = dict(pairwise(words))
    depth = int(options["-maxdepth"]) if re.fullmatch("[0-9]{1,4}", options.get("-maxdepth", "")) else None
    branches = (list(branch) for is_or, branch in groupby(words, lambda word: word in ("-o", "-or")) if not is_or)
    alternatives = [
        [test for test in zip(["", *branch], branch, branch[1:], strict=False) if test[1] in NAME_TESTS]
        for branch in branches
        if "-prune" not in branch
    ]

    def passes(path: str, before: str, test: str, pattern: str) -> bool:
        text = posixpath.basename(path) if test in ("-name", "-iname") else path
        text, pattern = (text.lower(), pattern.lower()) if test.startswith("-i") else (text, pattern)
        return fnmatchcase(text, pattern) != (before in ("!", "-not"))

    def takes(below: str) -> bool:
        names = below.split("/") if below else []
        # A folder that matches takes its files with it.
        levels = [len(names)] if options.get("-type") == "f" else range(bool(names), len(names) + 1)
        paths = [posixpath.join(start, *names[:level]) for level in levels if depth is None or level <= depth]
        return any(all(passes(path, *test) for test in tests) for path in paths for tests in alternatives or [[]])

    return takes
