"""Where one session's terms apply: its directory, the repository's worktrees, and the record of their files."""

import os
import re
from collections.abc import Callable
from pathlib import Path

from pua.contracts.baselines import Baseline
from pua.contracts.checkouts import Checkouts, find_checkouts, find_top
from pua.contracts.protected import Project
from pua.record.digest import Digest
from pua.record.entries import Hash
from pua.record.terms import Terms
from pua.signals.files import file_kind
from pua.store.database import Database

PATH_WORD = r"""[^\s\0'";&|=:()<>]+"""


class Site:
    def __init__(
        self, database: Database, session: Hash, terms: Terms, cwd: str, go_host_side: Callable[[], None]
    ) -> None:
        self.home, self.terms, self.cwd, self.go_host_side = database.path.parent, terms, cwd, go_host_side
        self.digest, self._baseline = Digest(database.key), Baseline(database, session)
        self._checkouts: Checkouts | None = None
        self._projects: dict[Path, Project] = {}

    def checkouts(self, *hints: str | Path) -> Checkouts | None:
        self._checkouts = self._checkouts or find_checkouts(self.terms, self.digest, (self.cwd, *hints))
        return self._checkouts

    def project(self, root: Path) -> Project:
        assert self._checkouts
        if root not in self._projects:
            self._projects[root] = Project(root, self._checkouts, self.terms, self._baseline, self.digest)
        return self._projects[root]

    def project_holding(self, path: Path) -> Project | None:
        root = self._root_for(path)
        return self.project(root) if root and path.is_relative_to(root) else None

    def project_below(self, folder: Path) -> Project | None:
        checkouts = self.checkouts()
        root = self._root_for(folder) or (checkouts and checkouts.root)
        return self.project(root) if root and root.is_relative_to(folder) else None

    def list_users_worktrees(self, folder: Path) -> list[Project]:
        """Those that lie in the folder, or are it."""
        checkouts = self.checkouts(folder)
        roots = filter(None, map(checkouts.by_key, self.terms.users_checkouts)) if checkouts else ()
        return list(filter(self.is_worktree, (self.project(root) for root in roots if root.is_relative_to(folder))))

    def checkout_key(self, path: Path) -> Hash:
        return self.digest(str(root)) if (root := self._root_for(path)) else 0

    def is_worktree(self, project: Project) -> bool:
        return self.digest(str(project.root)) != self.terms.root

    def is_in_copy(self, path: Path) -> bool:
        checkouts, top = self.checkouts(path), find_top(path)
        return bool(checkouts and top and checkouts.is_copy(top))

    def leads_back(self, command: str, worktree: Project) -> bool:
        """Whether a verify command that is run in the worktree names the first checkout, however it is spelt."""
        assert self._checkouts
        words = (os.path.expanduser(word) for word in re.findall(PATH_WORD, os.path.expandvars(command)))  # noqa: PTH111
        places = (os.path.realpath(worktree.root / word) for word in words if word.startswith(("/", "..")))
        first = self._checkouts.root
        return str(first) in command or any(self._checkouts.holding(Path(place)) == first for place in places)

    def is_scratch(self, file: Path) -> bool:
        """Whether a change to it is no part of the work. A checkout may itself lie in a temporary folder."""
        top = self._root_for(file) or find_top(file)
        inside = top and file.is_relative_to(top)
        return file_kind(file.relative_to(top).as_posix() if top and inside else file.as_posix()) in (
            "scratch",
            "prose",
        )

    def find_workplaces(self) -> list[Project]:
        """The checkouts that hold the agent's work, or none if the session's directory cannot be found."""
        # Hosts name the project in their hooks' environment, which helps once the agent has left it.
        if (checkouts := self.checkouts(*filter(os.path.isabs, os.environ.values()))) is None:
            return []
        here, acted = checkouts.holding(Path(self.cwd).resolve()), checkouts.by_key(self.terms.acted_in)
        worktree = next((root for root in (here, acted) if root and root != checkouts.root), None)
        roots = dict.fromkeys(filter(None, (checkouts.by_key(self.terms.changed_in), worktree)))
        return [self.project(root) for root in roots or [checkouts.root]]

    def _root_for(self, path: Path) -> Path | None:
        checkouts = self.checkouts(path)
        return checkouts.holding(path) if checkouts else None
