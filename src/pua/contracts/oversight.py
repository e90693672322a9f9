"""The look at the project that a contract needs before the rules can judge a call or a stop."""

import os
import re
from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace

from pua.contracts.baselines import Baseline, BaselineDamaged
from pua.contracts.protected import Project, find_root
from pua.events import Call, Source
from pua.faults import log_fault
from pua.hosts import is_host_file
from pua.record.contracts import is_delivery
from pua.record.moment import Digest
from pua.signals.facts import Change
from pua.signals.protection import PLUMBING, Breach, Inspection
from pua.signals.reading import ReadCall, Reading
from pua.signals.tools import find_replacements
from pua.store.database import Database
from pua.store.sessions import SessionRow


class Oversight:
    def __init__(self, database: Database, source: Source, row: SessionRow) -> None:
        assert row.state.terms
        self._home, self._source, self._terms = database.path.parent, source, row.state.terms
        self._baseline, self._digest = Baseline(database, row.id), Digest(database.key)

    def add_findings(self, reading: Reading, go_host_side: Callable[[], None]) -> Reading:
        """Adds what the project shows. Verify commands can take minutes, so call this with no lock held."""
        if reading.request:
            return replace(reading, breach=self._screen(reading.request))
        try:
            return replace(reading, inspection=self._inspect(reading, go_host_side))
        except BaselineDamaged as error:
            log_fault(self._home, "contract", error)
        if not is_delivery(self._terms, reading.event, reading.reply):
            return reading
        return replace(reading, inspection=Inspection(commands=self._terms.verify_commands, outcome="damaged"))

    def _inspect(self, reading: Reading, go_host_side: Callable[[], None]) -> Inspection | None:
        terms, commands = self._terms, self._terms.verify_commands
        delivers = is_delivery(terms, reading.event, reading.reply)
        follows_user = reading.prompt is not None and terms.settled
        if not (delivers or follows_user or (reading.reply and not terms.settled)):
            return None
        go_host_side()
        # Hosts name the project in their hooks' environment, which helps once the agent has left it.
        project = self._find_project(self._source.cwd, *filter(os.path.isabs, os.environ.values()))
        if project is None:
            return Inspection(commands=commands, outcome="lost") if delivers else None
        if follows_user:
            project.accept_changes()
            return None
        breaches = project.find_breaches()
        if breaches or not (delivers and commands):
            return Inspection(commands=commands, breaches=breaches)
        from pua.contracts.verify import verify

        inspection = verify(commands, project.root, terms.timeout)
        project.accept_changes()
        return inspection

    def _screen(self, request: ReadCall) -> Breach | None:
        """What a call is about to break, as far as that can be known before it runs."""
        call = request.call
        if re.search(PLUMBING, call.command) or f"{self._home.as_posix()}/state" in call.command.replace("\\", "/"):
            return Breach("pua", "supervisor")
        changes = (change for change in request.facts.changes if change.path)
        return next(filter(None, (self._screen_change(change, call) for change in changes)), None)

    def _locate(self, path: str) -> Path:
        path = re.sub(r"^\$\{?PUA_HOME\}?", lambda _: str(self._home), re.sub(r"^\$\{?HOME\}?", "~", path))
        return Path(os.path.realpath(Path(self._source.cwd, os.path.expanduser(path))))  # noqa: PTH111 (never raises)

    def _screen_change(self, change: Change, call: Call) -> Breach | None:
        file = self._locate(change.path)
        project = self._find_project(file)
        path = file.relative_to(project.root).as_posix() if project else file.as_posix()
        if file.is_relative_to(self._home.resolve()) or is_host_file(file.as_posix()):
            return None if path in self._terms.allowed else Breach(path, "supervisor")
        if project is None or not (protection := project.protection(path)):
            return None
        try:
            if call.tool == "shell" and change.removed and file.is_file():
                breaks = project.is_untouched(path)
            elif call.tool == "shell":  # it may be adding a test or restoring a file, which only the result will show
                breaks = protection == "forbidden" and project.is_untouched(path)
            else:
                breaks = project.would_breach(path, protection, _foresee(project.read(path), call, path))
        except BaselineDamaged:  # only the user's globs are still certain; the delivery will report the damage
            breaks = protection == "forbidden"
        return Breach(path, protection) if breaks else None

    def _find_project(self, *hints: str | Path) -> Project | None:
        root = find_root(self._terms.root, self._digest, hints)
        return Project(root, self._terms, self._baseline, self._digest) if root else None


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
