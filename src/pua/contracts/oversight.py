"""The look at the project that a contract needs before the rules can judge an event."""

import os
import time
from collections.abc import Callable
from math import inf
from pathlib import Path

from msgspec.structs import replace

from pua.contracts.baselines import BaselineDamaged
from pua.contracts.protected import Difference, Project, changed_at
from pua.contracts.screening import Screen
from pua.contracts.site import Site
from pua.events import Source, Stop
from pua.faults import log_fault
from pua.record.authorship import covers
from pua.record.contracts import is_delivery
from pua.record.jobs import awaits_job
from pua.record.meanings import weigh_reply
from pua.record.terms import A_COPY, LEFT_BEHIND
from pua.signals.files import file_kind
from pua.signals.protection import Breach, Inspection
from pua.signals.reading import Reading
from pua.store.database import Database
from pua.store.sessions import SessionRow
from pua.weights import load_model


class Oversight:
    def __init__(self, database: Database, source: Source, row: SessionRow, go_host_side: Callable[[], None]) -> None:
        assert row.state.terms
        self._source, self._session, self._terms = source, row.state, row.state.terms
        self._site = Site(database, row.id, self._terms, source.cwd, go_host_side)

    def add_findings(self, reading: Reading) -> Reading:
        """Verify commands can take minutes, so call this with no lock held."""
        if reading.reply:
            reading = replace(reading, reply=weigh_reply(reading.reply, self._session.main, load_model))
        if reading.request and self._terms.parts:
            return replace(reading, screening=Screen(self._site).screen_request(reading.request))
        if reading.calls:
            return replace(reading, screening=Screen(self._site).locate_work(reading.calls))
        try:
            return replace(reading, inspection=None if reading.request else self._inspect(reading))
        except BaselineDamaged as error:
            log_fault(self._site.home, "contract", error)
        damaged = Inspection(commands=self._terms.verify_commands, outcome="damaged")
        return replace(reading, inspection=damaged) if self._delivers(reading, self._terms.turn_changed) else reading

    def _inspect(self, reading: Reading) -> Inspection | None:
        terms = self._terms
        if reading.reply and not (terms.parts and (not terms.settled or self._delivers(reading, terms.turn_changed))):
            return None
        self._site.go_host_side()
        blank = Inspection(commands=terms.verify_commands)
        if not (workplaces := self._site.find_workplaces()):
            return replace(blank, outcome="lost") if self._delivers(reading, terms.turn_changed) else None
        started, checkouts = time.time(), self._site.checkouts()
        assert checkouts
        projects = dict.fromkeys([self._site.project(checkouts.root), *workplaces])
        found = {project: project.examine() for project in projects}
        differences = [each for listed in found.values() for each in listed]
        changed = bool(reading.reply) and (terms.turn_changed or any(map(self._shows_turns_change, projects)))
        inspection = replace(
            blank,
            breaches=_as_breaches([each for each in differences if each.author == "agent"]),
            doubts=_as_breaches([each for each in differences if each.author != "agent"]),
            partial=terms.partial or any(project.partial for project in projects),
            examined_at=started,
            turn_changed=changed,
        )
        if not self._delivers(reading, changed):  # the user hears of the rest at a delivery
            return replace(inspection, partial=False)
        return (
            inspection
            if inspection.breaches
            else self._verify(inspection, workplaces, found, self._still_runs(reading))
        )

    def _still_runs(self, reading: Reading) -> bool:
        """Whether something of the agent's could change files while the verify commands run."""
        has_jobs = isinstance(reading.event, Stop) and reading.event.background_work
        return any(span.end == inf and (has_jobs or span.call == LEFT_BEHIND) for span in self._terms.spans)

    def _delivers(self, reading: Reading, changed: bool) -> bool:
        stop, reply = reading.event, reading.reply
        if not (isinstance(stop, Stop) and reply):
            return False
        return is_delivery(self._terms, stop, reply, changed=changed, awaits_job=awaits_job(self._session, stop))

    def _shows_turns_change(self, project: Project) -> bool:
        """A script can change files without naming them. What git ignores is a by-product, such as a test's report."""
        spans = [span for span in self._terms.spans if span.start >= self._terms.turn_start]
        for path, entry in project.walk() if spans else ():
            when = changed_at(entry)
            is_work = when and when >= spans[0].start - 2 and not entry.name.startswith(".")
            is_covered = when and is_work and any(covers(span, when) for span in spans)
            if is_covered and file_kind(path) != "scratch" and not project.is_ignored(path):
                return True
        return False

    def _verify(
        self, inspection: Inspection, places: list[Project], found: dict[Project, list[Difference]], agent_runs: bool
    ) -> Inspection:
        from pua.contracts.verify import verify

        terms, checkouts = self._terms, self._site.checkouts()
        assert checkouts
        if terms.changed_in == A_COPY or (terms.changed_elsewhere and not terms.changed_in):
            return replace(inspection, outcome="elsewhere")
        started = time.monotonic()
        for project in places if inspection.commands else ():
            if self._site.is_worktree(project):
                inspection = replace(inspection, worktree=_name_worktree(project, checkouts.root))
                if any(self._site.leads_back(command, project) for command in inspection.commands):
                    return replace(inspection, outcome="elsewhere")
            inspection = verify(inspection, project, started, terms.timeout, self._source.host)
            doubted = {each.file for each in found[project]}
            written = [each for each in project.find_differences() if each.file not in doubted]
            if agent_runs:
                inspection = replace(inspection, doubts=inspection.doubts + _as_breaches(written))
            else:  # what the user's own verify command writes is not the agent's doing
                project.accept(written)
            if inspection.outcome != "passed":
                break
            inspection = replace(inspection, users_changes=max(inspection.users_changes, project.count_users_changes()))
        return replace(inspection, verified_until=time.time())


def _as_breaches(differences: list[Difference]) -> tuple[Breach, ...]:
    return tuple(Breach(each.path, each.protection) for each in {each.file: each for each in differences}.values())


def _name_worktree(project: Project, first: Path) -> str:
    return os.path.relpath(project.root, first)
