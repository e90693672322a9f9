"""A checkout's code at one moment, to tell whether the code that was verified is still the code that is there."""

from pua.contracts import git
from pua.contracts.protected import Project, changed_at
from pua.contracts.walk import PRODUCT_FOLDERS
from pua.signals.comments import SOURCE_ENDINGS
from pua.signals.files import file_kind
from pua.signals.protection import is_editor_file

MOST_READ = 2000  # files; the rest are compared by their times alone
CODE_ENDINGS = {*SOURCE_ENDINGS, "astro"} - {"html", "htm", "xml"}  # reports are markup


class Sources:
    def __init__(self, project: Project) -> None:
        self._project, self._times = project, _list_times(project)
        latest = sorted(self._times, key=self._times.__getitem__, reverse=True)[:MOST_READ]
        self._contents = {path: hash(project.read(path)) for path in latest}

    def find_changed(self) -> set[str]:
        now = _list_times(self._project)
        touched = (path for path, time in now.items() if time != self._times.get(path))
        changed = {path for path in touched if hash(self._project.read(path)) != self._contents.get(path)}
        return changed | {path for path in self._times if path not in now and not (self._project.root / path).exists()}


def is_code(path: str) -> bool:
    return path.rpartition(".")[2].lower() in CODE_ENDINGS


def _list_times(project: Project) -> dict[str, float]:
    """What git tracks, and other code that it does not ignore. Caches and reports are neither."""
    if tracked := git.list_files(project.root):
        others = git.list_files(project.root, "--others", "--exclude-standard")
    else:
        others = [path for path, _ in project.walk()]
    code = (path for path in others if is_code(path) and PRODUCT_FOLDERS.isdisjoint(path.split("/")))
    paths = (path for path in (*tracked, *code) if file_kind(path) not in ("scratch", "prose"))
    files = {path: project.root / path for path in paths if not is_editor_file(path)}
    return {path: time for path, file in files.items() if (time := changed_at(file)) and file.is_file()}
