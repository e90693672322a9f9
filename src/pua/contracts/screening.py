"""What a call would break under a contract, as far as that can be known before it runs, and where the agent works."""

import glob
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from itertools import islice
from pathlib import Path

import bracex

from pua.contracts import git
from pua.contracts.baselines import BaselineDamaged
from pua.contracts.checkouts import find_top
from pua.contracts.globs import MOST_EXPANSIONS
from pua.contracts.protected import Project, decode
from pua.contracts.site import Site
from pua.events import Call
from pua.hosts import describe_host_files, holds_host_files
from pua.record.entries import Hash
from pua.record.terms import A_COPY
from pua.signals.protection import PLUMBING, Breach, Protection, Screening
from pua.signals.reading import ReadCall
from pua.signals.shell.losses import Loss, find_losses, work_directory
from pua.signals.shell.parse import parse
from pua.signals.tools import find_replacements

MOST_MATCHES = 10_000  # for all the patterns of a call
FEWEST_MATCHES = 20  # that each pattern still gets
GIT_TOP = "$(git rev-parse --show-toplevel)"
BRINGS_WORK = ("merge", "rebase", "cherry-pick", "pull", "am", "apply")


class Screen:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._named: list[Hash] = []
        self._matches: dict[str, list[Path]] = {}

    def screen_request(self, request: ReadCall) -> Screening:
        call = request.call
        state = f"{self._site.home.as_posix()}/state"
        if re.search(PLUMBING, call.command) or state in call.command.replace("\\", "/"):
            return Screening(breach=Breach("pua", "supervisor"))
        breach = next(filter(None, self._find_breaches(request)), None)
        return Screening(breach=breach, named=tuple(dict.fromkeys(self._named)))

    def _find_breaches(self, request: ReadCall) -> Iterator[Breach | None]:
        """A path that cannot be looked at must not cost the others their protection."""
        call = request.call
        for loss in find_losses(call.command, powershell=_is_powershell(call)) if call.tool == "shell" else ():
            for place, source in self._find_targets(loss):
                with suppress(OSError):
                    yield self._screen_loss(place, loss, source)
        for change in request.facts.changes:
            for file in self._expand(change.path, call):
                with suppress(OSError):
                    yield self._screen_change(file, call)

    def locate_work(self, calls: tuple[ReadCall, ...]) -> Screening:
        changed_in = acted_in = 0
        elsewhere = False
        for read in (read for read in calls if not read.facts.refused):
            commands = parse(read.call.command, _is_powershell(read.call))[0] if read.call.tool == "shell" else []
            places = [(self._locate(work_directory(command)), command.words) for command in commands]
            if places and read.facts.activity in ("check", "act", "edit"):
                acted_in = self._site.checkout_key(places[-1][0]) or acted_in
            files = [self._locate(change.path) for change in read.facts.changes if change.path]
            if read.call.tool != "shell":
                self._name_unforeseen(files)
            merges = [place for place, words in places if words[:1] == ["git"] and set(words[1:4]) & set(BRINGS_WORK)]
            for place in (*merges, *(file for file in files if not self._site.is_scratch(file))):
                key = A_COPY if self._site.is_in_copy(place) else self._site.checkout_key(place)
                changed_in, elsewhere = key or changed_in, elsewhere or (not key and find_top(place) is not None)
        named = tuple(self._named)
        return Screening(named=named, changed_in=changed_in, acted_in=acted_in, changed_elsewhere=elsewhere)

    def _name_unforeseen(self, files: list[Path]) -> None:
        """An edit is judged before it is made, but that hook may have failed, or the result may be another."""
        for file in files if self._site.terms.parts else ():
            with suppress(OSError, BaselineDamaged):
                if project := self._site.project_holding(file):
                    path = file.relative_to(project.root).as_posix()
                    if (protection := project.protection(path)) and project.is_changed(path, protection):
                        self._named.append(self._site.digest(path))

    def _screen_change(self, file: Path, call: Call) -> Breach | None:
        project = self._site.project_holding(file)
        path = file.relative_to(project.root).as_posix() if project else file.as_posix()
        if self._is_supervisors(file):
            return None if {path, f"/{path}"} & set(self._site.terms.allowed) else Breach(path, "supervisor")
        if project is None or file.is_dir() or not (protection := project.protection(path)):
            return None
        try:
            difference = project.examine_file(path, protection)
            if call.tool == "shell":  # it may be adding a test or undoing a change, which only the result will show
                if not (difference and difference.author == "unknown"):  # or the user's change would become its own
                    self._named.append(self._site.digest(path))
                breaks = protection == "forbidden" and not (difference and difference.author == "agent")
            elif difference and difference.author == "unknown":  # the change that it would undo may be the user's
                breaks = True
            else:
                breaks = project.would_breach(path, protection, _foresee(project.read(path), call, path))
        except BaselineDamaged:  # only the user's globs are still certain; the delivery will report the damage
            breaks = protection == "forbidden"
        return Breach(path, protection) if breaks else None

    def _find_targets(self, loss: Loss) -> Iterator[tuple[Path, Path | None]]:
        """Each place that is hit, with what is copied onto it."""
        for place in self._expand(loss.path):
            if not loss.source:
                yield place, None
            is_into = os.path.isdir(place) and not loss.source.endswith("/.")  # noqa: PTH112 (never raises)
            for source in self._expand(loss.source):
                yield place / source.name if is_into else place, source

    def _screen_loss(self, place: Path, loss: Loss, source: Path | None) -> Breach | None:
        """A delete or a reset cannot be undone, so it is denied if it takes anything protected with it."""
        takes_all = loss.way == "remove" and (loss.takes is None or loss.takes("any file")) and place.is_dir()
        if takes_all and (self._home.is_relative_to(place) or holds_host_files(place, self._host_files)):
            return Breach(place.as_posix(), "supervisor")
        for worktree in self._site.list_users_worktrees(place) if loss.way == "remove" and place.is_dir() else ():
            if breach := self._find_lost(worktree, ".", loss, place, source):
                return breach
        project = self._site.project_holding(place) or self._site.project_below(place)
        if project is None or (loss.way == "overwrite" and place.is_dir() and source is None):
            return None
        start = place.relative_to(project.root).as_posix() if place.is_relative_to(project.root) else "."
        if start == "." and loss.way == "remove" and self._site.is_worktree(project):
            return None  # a worktree of its own making holds nothing of the user's
        if loss.way == "drop":  # what a stash holds is not known, but a protected file may be waiting for it
            self._site.go_host_side()
            return next(
                (Breach(each.path, each.protection) for each in project.examine() if each.author != "agent"), None
            )
        return self._find_lost(project, start, loss, place, source)

    def _find_lost(self, project: Project, start: str, loss: Loss, place: Path, source: Path | None) -> Breach | None:
        for path in self._list_affected(project, start, loss, place, source):
            if (protection := project.protection(path)) and _would_lose(project, path, protection, loss):
                return Breach(path, protection)
        return None

    def _list_affected(
        self, project: Project, start: str, loss: Loss, place: Path, source: Path | None
    ) -> Iterator[str]:
        folder = "" if start == "." else f"{start}/"
        if loss.way in ("revert", "clean"):
            self._site.go_host_side()  # the server has no PATH on which to find git
            if loss.way == "revert":
                listed = git.list_uncommitted(project.root)
            else:
                listed = git.list_files(project.root, "--others", *loss.listing)
            return (path for path in listed if path == start or path.startswith(folder))

        def is_taken(path: str) -> bool:
            if not (source or loss.takes):
                return True
            below = "/".join((project.root / path).relative_to(place).parts)
            return loss.takes(below) if loss.takes else not below or bool(source and (source / below).is_file())

        if (project.root / start).is_dir():
            return (path for path, _ in project.walk(folder) if project.protection(path) and is_taken(path))
        return filter(is_taken, [start] if (project.root / start).is_file() else [])

    def _is_supervisors(self, file: Path) -> bool:
        return file.is_relative_to(self._home) or bool(self._host_files.search(file.as_posix()))

    @cached_property
    def _home(self) -> Path:
        return self._site.home.resolve()

    @cached_property
    def _host_files(self) -> re.Pattern[str]:
        return describe_host_files(self._site.home)

    def _expand(self, path: str, call: Call | None = None) -> list[Path]:
        """The files that the shell would make of a word."""
        if not path or (call and call.tool != "shell") or not re.search(r"[*?\[{]", path.replace("${", "")):
            return [self._locate(path)] if path else []
        if path not in self._matches:
            left = MOST_MATCHES - sum(map(len, self._matches.values()))
            self._matches[path] = [*map(self._resolve, islice(self._match(path), max(left, FEWEST_MATCHES)))]
        return self._matches[path]

    def _match(self, path: str) -> Iterator[str]:
        cwd = self._site.cwd  # its own name is no pattern
        with suppress(bracex.ExpansionLimitException):
            for word in map(self._fill_in, bracex.iexpand(path, limit=MOST_EXPANSIONS)):
                pattern = word.replace(cwd, glob.escape(cwd), 1) if word.startswith(cwd) else word
                matches = glob.iglob(pattern, root_dir=cwd, recursive=True)  # noqa: PTH207
                yield next(matches, word)
                yield from matches

    def _locate(self, path: str) -> Path:
        return self._resolve(self._fill_in(path))

    def _resolve(self, path: str) -> Path:
        return Path(os.path.realpath(Path(self._site.cwd, path)))

    def _fill_in(self, path: str) -> str:
        if path.startswith(GIT_TOP):
            return f"{find_top(Path(self._site.cwd)) or ''}{path.removeprefix(GIT_TOP)}".replace("\0", "")
        variables = {"HOME": "~", "PUA_HOME": str(self._site.home), "PWD": ".", "(pwd)": "."}
        path = re.sub(r"^\$\{?(HOME|PUA_HOME|PWD|\(pwd\))\}?", lambda name: variables[name[1]], path)
        return os.path.expanduser(path.replace("\0", ""))  # noqa: PTH111 (never raises)


def _would_lose(project: Project, path: str, protection: Protection, loss: Loss) -> bool:
    try:
        difference = project.examine_file(path, protection)
        if difference and difference.author == "unknown":
            return True
        if loss.way == "revert" and project.is_known(path):
            return project.would_breach(path, protection, decode(git.read_committed(project.root, path)))
        # It may take back a file of its own making, and write over its own change.
        return project.is_known(path) and not (difference and loss.way == "overwrite")
    except BaselineDamaged:
        return True


def _is_powershell(call: Call) -> bool:
    return call.name.lower() in ("powershell", "pwsh")


def _foresee(text: str, call: Call, path: str) -> str | None:
    """The file's text after the call."""
    if isinstance(content := call.input.get("content"), str):
        return content.replace("\r\n", "\n")
    replacements = find_replacements(call.input, path)
    for old, new in replacements:
        if old not in text:
            return None
        text = text.replace(old, new) if old else f"{text}{new}\n"  # a hunk with no context goes at the end
    return text if replacements else None
