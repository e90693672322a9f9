"""The files that a shell command changes. An empty path stands for files that it does not name."""

import re
from collections.abc import Callable

from msgspec.structs import replace

from pua.signals.edits import describe_edit, describe_write
from pua.signals.facts import Change
from pua.signals.files import patch_paths
from pua.signals.shell.command import Command
from pua.signals.shell.programs import subcommands
from pua.signals.shell.snippets import read_replacements
from pua.signals.tools import read_hunks

_PATH_LIKE = r"^\.$|\.[a-z]{1,5}$|/$"
_LONGEST_SCRIPT = 2000
_COPIERS = ("cp", "mv", "copy-item", "move-item")
_REMOVERS = frozenset({"rm", "unlink", "remove-item", "del"})


def operands(arguments: list[str], valued: tuple[str, ...] = ()) -> list[str]:
    """The arguments that are neither options nor the values of the `valued` ones."""
    pairs = zip(["", *arguments], arguments, strict=False)
    return [word for before, word in pairs if word and not word.startswith("-") and before not in valued]


def _in_place(arguments: list[str], _stdin: str) -> list[str]:
    options = [word for word in arguments if word.startswith("-")]
    if not any(re.match(r"-[0-9Enprsalw]{0,6}i|--in-place", option) for option in options):
        return []
    scripted = tuple({option for option in options if re.fullmatch(r"-[a-z]{0,4}e|-f|--expression", option)})
    return operands(arguments, scripted)[0 if scripted else 1 :] or [""]


def _every(arguments: list[str], _stdin: str) -> list[str]:
    return operands(arguments, ("-Value", "-Encoding", "-ItemType"))


def _first(arguments: list[str], stdin: str) -> list[str]:
    return _every(arguments, stdin)[:1]


def _destination(arguments: list[str], _stdin: str) -> list[str]:
    paths = operands(arguments)
    if len(paths) > 1 and paths[-1].endswith(("/", ".")):
        return [f"{paths[-1].rstrip('/')}/{path.rpartition('/')[2]}" for path in paths[:-1]]
    return paths[-1:]


def _patched(arguments: list[str], stdin: str) -> list[str]:
    if not {"--check", "--dry-run", "--stat"}.isdisjoint(arguments):
        return []
    return patch_paths(stdin or "\n".join(arguments)) or [""]


def _git(arguments: list[str], stdin: str) -> list[str]:
    verb, *rest = subcommands("git", arguments) or [""]
    if verb in ("apply", "am"):
        return _patched(rest, stdin)
    if verb in ("rm", "mv", "restore"):
        return [] if "--staged" in rest or "--cached" in rest else operands(rest, ("-s", "--source"))
    if verb == "checkout" and "--" in rest:
        return rest[rest.index("--") + 1 :]
    if verb == "checkout" and "-b" not in rest:  # a branch is no edit, and seldom ends like a file
        return [word for word in operands(rest) if re.search(_PATH_LIKE, word)]
    rewrites = verb in ("revert", "cherry-pick") or (verb == "reset" and "--hard" in rest)
    return [""] if rewrites or (verb == "stash" and rest[:1] not in (["list"], ["show"], ["drop"])) else []


_EDITOR_GROUPS: dict[str, Callable[[list[str], str], list[str]]] = {
    "sed gsed perl ruby": _in_place,
    "tee touch truncate " + " ".join(_REMOVERS): _every,
    "set-content add-content out-file new-item": _first,
    " ".join(_COPIERS): _destination,
    "patch apply_patch applypatch": _patched,
    "git": _git,
}
_EDITORS = {program: finder for programs, finder in _EDITOR_GROUPS.items() for program in programs.split()}


def edited_paths(command: Command) -> list[str]:
    """What the program itself edits, apart from redirects."""
    finder = _EDITORS.get(command.program)
    paths = finder(command.words[1:], command.stdin) if finder else []
    return ["" if path in (".", "{}") else path for path in paths if not path.startswith("/dev/")]


def describe_change(change: Change, command: Command, *, appends: bool) -> Change:
    """Adds what the command shows of how it changes that file."""
    program, arguments = command.program, command.words[1:]
    if removes(command):
        return replace(change, action="remove")
    if program == "git":
        return replace(change, action="revert" if reverts(command) else "stash" if "stash" in arguments else "edit")
    if program in _COPIERS:
        return replace(change, action="copy", source=operands(arguments)[0])
    if program in ("sed", "gsed", "perl"):
        return describe_edit(change, _read_sed(arguments))
    if program in ("apply_patch", "applypatch"):
        hunks = read_hunks(command.stdin or "\n".join(arguments))
        return describe_edit(change, next((each for name, each in hunks.items() if change.path.endswith(name)), []))
    if program.startswith("python") and change.kind == "test":
        return describe_edit(change, read_replacements(command.stdin or " ".join(arguments)))
    text = command.stdin if program in ("cat", "tee") else " ".join(arguments) if program == "echo" else ""
    if not text:
        return change
    return describe_edit(change, [("", text)]) if appends or "-a" in arguments else describe_write(change, text)


def _read_sed(arguments: list[str]) -> list[tuple[str, str]]:
    """The old and new text of one substitution, deletion or insertion. Nothing for any other script."""
    script = next(iter(operands(arguments)), "")[:_LONGEST_SCRIPT]
    if arguments.count("-e") > 1:
        return []
    if found := re.fullmatch(r"[\d,$]*s([/|#])((?:\\.|(?!\1).)*)\1((?:\\.|(?!\1).)*)\1g?", script):
        old = re.sub(r"\\(?=\W)|^\^|\$$", "", found[2])
        return [(old, re.sub(r"\\(?=\W)", "", found[3].replace("&", old)).replace("\\n", "\n"))]
    if found := re.fullmatch(r"/(.*)/d", script):
        return [(found[1], "")]
    found = re.fullmatch(r"(?s)(?:\d+|/[^/]*/)[ai][\\ ]\n?(.*)", script)
    return [("", found[1].replace("\\n", "\n"))] if found else []


def removes(command: Command) -> bool:
    return command.program in _REMOVERS or command.words[:2] == ["git", "rm"]


def reverts(command: Command) -> bool:
    """`git restore x` or `git checkout -- x`, but not from another commit."""
    words = command.words
    if command.program != "git":
        return False
    if "reset" in words:
        return words[-1] in ("--hard", "HEAD")
    if "restore" in words:
        return not any(word.startswith(("-s", "--source")) for word in words)
    first = words[words.index("checkout") + 1 :][:1] if "checkout" in words else []
    return any(word in ("--", "HEAD") or re.search(_PATH_LIKE, word) for word in first)
