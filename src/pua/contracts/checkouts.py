"""Finding the session's directory again, and its counterparts in the repository's other worktrees.

Only keyed hashes of directories are stored, so each is looked for among the places that an event hints at.
"""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from pua.record.digest import Digest
from pua.record.entries import Hash
from pua.record.terms import Terms


class Checkouts:
    def __init__(self, root: Path, digest: Digest) -> None:
        """`root` is the directory in which the terms were set."""
        self.root, self._digest = root, digest
        top = find_top(root)
        below = root.relative_to(top) if top else Path()
        self._roots = {each: each / below for each in list_worktrees(top)} if top else {}

    def holding(self, path: Path) -> Path | None:
        """The session's directory in the checkout that the path lies in. None for a path in none of them."""
        for place in (path, *path.parents):
            if place in self._roots:
                return self._roots[place]
        return self.root if path.is_relative_to(self.root) else None

    def key(self, root: Path | None) -> Hash:
        return self._digest(str(root)) if root else 0

    def list_keys(self) -> tuple[Hash, ...]:
        return tuple(map(self.key, self._roots.values()))

    def by_key(self, key: Hash) -> Path | None:
        return next((root for root in (self.root, *self._roots.values()) if self.key(root) == key), None)

    def is_top(self, folder: Path) -> bool:
        return folder in self._roots

    def is_copy(self, top: Path) -> bool:
        """Whether another checkout is a clone or copy of this repository."""
        own = next(iter(self._roots), None)
        return bool(own and not self.is_top(top) and _list_origins(top) & _list_origins(own))


def find_checkouts(terms: Terms, digest: Digest, hints: Iterable[str | Path]) -> Checkouts | None:
    paths = [Path(os.path.realpath(hint)) for hint in hints if hint]
    if root := find_place(terms.root, digest, paths):
        return Checkouts(root, digest)
    for top in dict.fromkeys(filter(None, map(find_top, paths))):
        for worktree in list_worktrees(top):
            if digest(str(root := _descend(worktree, terms.below_top, digest))) == terms.root:
                return Checkouts(root, digest)
    return None


def find_place(place: Hash, digest: Digest, paths: Iterable[Path]) -> Path | None:
    return next((each for path in paths for each in (path, *path.parents) if digest(str(each)) == place), None)


def find_top(path: Path) -> Path | None:
    return next((place for place in (path, *path.parents) if os.path.lexists(place / ".git")), None)


def find_git_folder(top: Path) -> Path:
    """The one that all of a repository's worktrees share."""
    git = top / ".git"
    if git.is_file():
        git = top / _read_path(git).removeprefix("gitdir:").strip()
        git = git.parent.parent if git.parent.name == "worktrees" else git
    return git.resolve()


def list_worktrees(top: Path) -> list[Path]:
    git = find_git_folder(top)
    linked = [(link.parent / _read_path(link)).resolve().parent for link in git.glob("worktrees/*/gitdir")]
    main = [git.parent] if git.name == ".git" else []
    return [each for each in dict.fromkeys([top, *main, *linked]) if each.is_dir()]


def _list_origins(top: Path) -> set[str]:
    """What a repository shares with its clones and copies: its place, its remotes, or the start of its log."""
    origins = {str(top)}
    with suppress(OSError):
        git = find_git_folder(top)
        origins.add(str(git.parent))
        urls = re.findall(r'(?m)^\[remote "origin"\]\s+url = (.+)', _read_path(git / "config"))
        origins |= {os.path.realpath(url) if url.startswith("/") else url.removesuffix(".git") for url in urls}
        with (git / "logs/HEAD").open("rb") as log:
            origins.add(os.fsdecode(log.readline()))
    return origins - {""}


def _descend(top: Path, names: tuple[Hash, ...], digest: Digest) -> Path:
    for name in names:
        top = next((each for each in (top.iterdir() if top.is_dir() else ()) if digest(each.name) == name), top)
    return top


def _read_path(file: Path) -> str:
    return os.fsdecode(file.read_bytes()).strip()
