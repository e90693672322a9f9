"""What a call would break under a contract, as far as that can be known before it runs, and where the agent works."""

import glob
import os
import re
from collections.abc import Iterator
from fnmatch import fnmatch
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
from pua.hosts import holds_host_files, is_host_file
from pua.record.state import Hash
from pua.signals.protection import PLUMBING, Breach, Protection, Screening
from pua.signals.reading import ReadCall
from pua.signals.shell.losses import Loss, find_losses, work_directory
from pua.signals.shell.parse import parse
from pua.signals.tools import find_replacements

MOST_MATCHES = 10_000
BRINGS_WORK = ("merge", "rebase", "cherry-pick", "pull", "am", "apply")


class Screen:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._named: list[Hash] = []

    def screen_request(self, request: ReadCall) -> Screening:
        call = request.call
        state = f"{self._site.home.as_posix()}/state"
        if re.search(PLUMBING, call.command) or state in call.command.replace("\\", "/"):
            return Screening(breach=Breach("pua", "supervisor"))
        losses = find_losses(call.command, powershell=_is_powershell(call)) if call.tool == "shell" else ()
        breaches = (
            *(self._screen_loss(file, loss) for loss in losses for file in self._expand(loss.path)),
            *(
                self._screen_change(file, call)
                for each in request.facts.changes
                for file in self._expand(each.path, call)
            ),
        )
        return Screening(breach=next(filter(None, breaches), None), named=tuple(dict.fromkeys(self._named)))

    def locate_work(self, calls: tuple[ReadCall, ...]) -> Screening:
        changed_in = acted_in = 0
        elsewhere = False
        for read in (read for read in calls if not read.facts.refused):
            commands = parse(read.call.command, _is_powershell(read.call))[0] if read.call.tool == "shell" else []
            places = [(self._locate(work_directory(command)), command.words) for command in commands]
            if places and read.facts.activity in ("check", "act", "edit"):
                acted_in = self._site.checkout_key(places[-1][0]) or acted_in
            files = [self._locate(change.path) for change in read.facts.changes if change.path]
            merges = [place for place, words in places if words[:1] == ["git"] and set(words[1:4]) & set(BRINGS_WORK)]
            for place in (*merges, *(file for file in files if not self._site.is_scratch(file))):
                key = self._site.checkout_key(place)
                changed_in, elsewhere = key or changed_in, elsewhere or (not key and find_top(place) is not None)
        return Screening(changed_in=changed_in, acted_in=acted_in, changed_elsewhere=elsewhere)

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
                self._named.append(self._site.digest(path))
                breaks = protection == "forbidden" and not (difference and difference.author == "agent")
            elif difference and difference.author == "unknown":  # the change that it would undo may be the user's
                breaks = True
            else:
                breaks = project.would_breach(path, protection, _foresee(project.read(path), call, path))
        except BaselineDamaged:  # only the user's globs are still certain; the delivery will report the damage
            breaks = protection == "forbidden"
        return Breach(path, protection) if breaks else None

    def _screen_loss(self, place: Path, loss: Loss) -> Breach | None:
        """A delete or a reset cannot be undone, so it is denied if it takes anything protected with it."""
        home, takes_all = self._site.home, loss.way == "remove" and loss.name == "*"
        if takes_all and (home.resolve().is_relative_to(place) or holds_host_files(place, home)):
            return Breach(place.as_posix(), "supervisor")
        project = self._site.project_holding(place) or self._site.project_below(place)
        if project is None or (loss.way == "overwrite" and place.is_dir()):
            return None
        start = place.relative_to(project.root).as_posix() if place.is_relative_to(project.root) else "."
        if start == "." and loss.way == "remove" and self._site.is_worktree(project):
            return None  # a worktree of its own making holds nothing of the user's
        for path in self._list_affected(project, start, loss):
            if (protection := project.protection(path)) and _would_lose(project, path, protection, loss):
                return Breach(path, protection)
        return None

    def _list_affected(self, project: Project, start: str, loss: Loss) -> Iterator[str]:
        folder = "" if start == "." else f"{start}/"
        if loss.way in ("revert", "clean"):
            self._site.go_host_side()  # the server has no PATH on which to find git
            if loss.way == "revert":
                listed = git.list_uncommitted(project.root)
            else:
                listed = git.list_files(project.root, "--others", "--exclude-standard")
            return (path for path in listed if path == start or path.startswith(folder))
        if not (project.root / start).is_dir():
            return iter([start] if (project.root / start).is_file() else [])
        paths = (path for path, _ in project.walk(folder))
        return (
            path for path in paths if any(fnmatch(name, loss.name) for name in path.removeprefix(folder).split("/"))
        )

    def _is_supervisors(self, file: Path) -> bool:
        return file.is_relative_to(self._site.home.resolve()) or is_host_file(file.as_posix(), self._site.home)

    def _expand(self, path: str, call: Call | None = None) -> list[Path]:
        """The files that the shell would make of a word."""
        if not path or (call and call.tool != "shell") or not re.search(r"[*?\[{]", path.replace("${", "")):
            return [self._locate(path)] if path else []
        try:
            words = [self._locate(word) for word in bracex.expand(path, limit=MOST_EXPANSIONS)]
        except bracex.ExpansionLimitException:
            return []
        matches = (match for word in words for match in glob.iglob(str(word), recursive=True))  # noqa: PTH207
        return [*map(Path, islice(matches, MOST_MATCHES))] or words

    def _locate(self, path: str) -> Path:
        variables = {"HOME": "~", "PUA_HOME": str(self._site.home), "PWD": ".", "(pwd)": "."}
        path = re.sub(r"^\$\{?(HOME|PUA_HOME|PWD|\(pwd\))\}?", lambda name: variables[name[1]], path)
        return Path(os.path.realpath(Path(self._site.cwd, os.path.expanduser(path))))  # noqa: PTH111 (never raises)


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
