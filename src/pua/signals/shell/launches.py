"""Following a launch through interpreters and task runners to what is run in the end."""

import re

from pua.signals.facts import INLINE
from pua.signals.files import file_kind
from pua.signals.runners import PROGRAM, SCRIPT, Runner, RunnerTable
from pua.signals.shell import programs
from pua.signals.shell.checks import find_runner, find_tasks, task_purpose
from pua.signals.shell.command import Command
from pua.signals.shell.edits import operands
from pua.signals.shell.parts import Part
from pua.signals.shell.programs import Role, known_role
from pua.signals.shell.snippets import only_looks, written_paths
from pua.signals.shell.targets import Target, path_target, read_targets
from pua.signals.shell.wrappers import SHELLS, SYSTEM_PLACES, program_name

CHECK = Role("check", verification=True, displays=False)
_INTERPRETERS = SHELLS | {"python", "node", "tsx", "ts-node", "bun", "deno", "ruby", "php", "perl", "elixir", "java"}
_INTERPRETER_OPTIONS = ("-W", "-X", "-I", "--require", "--import", "--loader", "-cp", "-classpath", "-ExecutionPolicy")
# `test.py` tries something out, whereas `test.sh` and `run_tests.py` run the suite.
_ONE_OFF_ENDINGS = (".py", ".js", ".ts")
_CHORE_SCRIPTS = ("setup.", "install.", "bootstrap.", "deploy.", "publish.", "release.")
_EDITING_SCRIPT = r"(?:apply|patch|fix|edit|modify|update|insert|replace)(?:_\w+)?\.py"


class Launcher:
    def __init__(self, command: Command, runners: RunnerTable, cwd: str) -> None:
        self.command = command
        self.runners = runners
        self.cwd = cwd

    def launch(self, word: str, arguments: list[str]) -> list[Part]:
        program = program_name(word[-200:])
        if parts := self._known(program, arguments):
            return parts
        if program in _INTERPRETERS and (parts := self._interpreted(program, arguments)):
            return parts
        if program in programs.FETCHERS:
            return [self._request(arguments)]
        if program in self.runners.spellings or program in programs.CHORES or program in _INTERPRETERS:
            return [Part(self.command, programs.guessed_role(program, arguments))]
        is_own = program == (self.command.directory or self.cwd).rpartition("/")[2]  # named like its project
        if is_own or word.endswith(_ONE_OFF_ENDINGS) or ("/" in word and not word.startswith(SYSTEM_PLACES)):
            return self._script(word, arguments)
        return self._named_check(arguments) or [Part(self.command, programs.guessed_role(program, arguments))]

    def _known(self, program: str, arguments: list[str]) -> list[Part]:
        if role := known_role(program, arguments):
            return [Part(self.command, role)]
        if not (found := find_runner(program, arguments, self.runners)):
            return []
        runner, rest = found
        if runner.kind != "tasks":
            return [self._check(runner, rest)]
        words = [word for word in operands(rest, (*runner.scopes, *runner.values)) if word not in ("run", "exec")]
        words = words[1:] if words[:1] == ["workspace"] else words  # its value is already gone
        if runner.runs_programs and words:
            if inner := find_runner(words[0], rest[rest.index(words[0]) + 1 :], self.runners):
                return [self._check(*inner)] if inner[0].kind != "tasks" else []
            if words[0].endswith((".ts", ".js", ".mjs", ".tsx")):
                return []
        return [self._task(runner, *task) for task in find_tasks(runner, rest)]

    def _check(self, runner: Runner, arguments: list[str]) -> Part:
        targets = read_targets(runner, arguments, self.command.directory, self.cwd)
        options = {word.partition("=")[0] for word in arguments}
        fixes = not options.isdisjoint(runner.fixes)
        if runner.checks_with and (fixes or options.isdisjoint(runner.checks_with)):
            return Part(self.command, programs.EDIT, edits=tuple(map("/".join, targets)) or ("",), cosmetic=True)
        if runner.kind == "run":
            targets = read_targets(runner, operands(arguments)[:1], self.command.directory, self.cwd)
        if runner.kind == "test" and any(f" {words} " in f" {' '.join(arguments)} " for words in runner.builds_with):
            runner = self.runners.build_of(runner)
            targets = read_targets(runner, arguments, self.command.directory, self.cwd)
        dry = not options.isdisjoint((*runner.dry, "--dry-run", "-h"))
        return Part(self.command, CHECK, runner, targets, dry, edits=("",) if fixes else (), cosmetic=fixes)

    def _task(self, runner: Runner, purpose: str, piece: str, arguments: list[str]) -> Part:
        if purpose == "format":
            return Part(self.command, programs.EDIT, edits=("",), cosmetic=True)
        part = self._check(self.runners.task(runner, purpose), arguments)
        if piece:
            part.targets = tuple((*target, piece) for target in part.targets or [()])
        return part

    def _named_check(self, words: list[str]) -> list[Part]:
        """A script or a subcommand that is called `test`, `lint` and so on."""
        if not words or words[0].startswith("-"):
            return []
        purpose, piece = task_purpose(words[0])
        if piece or purpose in ("", "check") or (words[0].endswith(_ONE_OFF_ENDINGS) and "run" not in words[0]):
            return []
        return [self._task(self.runners.by_name[SCRIPT], purpose, "", words[1:])]

    def _interpreted(self, program: str, arguments: list[str]) -> list[Part]:
        for index, (before, word) in enumerate(zip(["", *arguments], arguments, strict=False)):
            rest = arguments[index + 1 :]
            if word == "-m" and rest:
                return self._module(rest[0], rest[1:])
            if word in ("-c", "-e", "-p", "--eval", "eval") or (word == "-r" and program == "php"):
                return [self._snippet(rest[0])] if rest else []
            if word == "-":
                break
            if not word.startswith("-") and word != "run" and before not in _INTERPRETER_OPTIONS:
                is_script = program not in ("bun", "deno") or "." in word  # they have subcommands too
                return (self._known(program_name(word[-200:]), rest) or self._script(word, rest)) if is_script else []
        return [self._snippet(self.command.stdin)] if self.command.stdin else []

    def _module(self, name: str, arguments: list[str]) -> list[Part]:
        if name in ("pip", "venv", "ensurepip", "http.server"):
            return [Part(self.command, known_role(name, arguments) or programs.ACT)]
        if name == "coverage" and "-m" in arguments[:-1]:
            name, *arguments = arguments[arguments.index("-m") + 1 :]
        return self._known(name, arguments) or self._script(name.replace(".", "/"), arguments)

    def _script(self, path: str, arguments: list[str]) -> list[Part]:
        name = path.rpartition("/")[2]
        if parts := self._named_check([name, *arguments]) or self._named_check(arguments):
            return parts
        if re.match(_EDITING_SCRIPT, name):
            return [Part(self.command, programs.EDIT, edits=("",))]
        is_tooling = "/skills/" in path and file_kind(path) != "test"  # the agent's own
        if is_tooling or name.startswith(_CHORE_SCRIPTS):
            return [Part(self.command, programs.ACT)]
        return [self._run(path_target(path, self.command.directory, self.cwd))]

    def _snippet(self, code: str) -> Part:
        if edits := written_paths(code):
            return Part(self.command, programs.EDIT, edits=tuple(edits))
        return Part(self.command, Role("read", displays=False)) if only_looks(code) else self._run(INLINE)

    def _request(self, arguments: list[str]) -> Part:
        address = next((word for word in arguments if any(map(word.__contains__, programs.LOCAL_ADDRESSES))), "")
        if not address:
            return Part(self.command, programs.READ)
        return self._run(tuple(address.rpartition("://")[2].partition("?")[0].strip("/").split("/")))

    def _run(self, target: Target) -> Part:
        return Part(self.command, CHECK, self.runners.by_name[PROGRAM], (target,))
