"""The globs of `--forbid` and `allow`: gitignore's, with braces."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

import bracex
from pathspec import GitIgnoreSpec

from pua.faults import UserError
from pua.wording import Language, Text

MOST_EXPANSIONS = 1000
LIST_ITEM = r"(?:\{[^{}]*\}|\[[^\]]*\]|\\.|[^,，\s])+"  # a comma inside braces or brackets separates nothing
OUTSIDE = Text(
    "{glob} lies outside {root}, and a contract covers only the session's directory.",
    "{glob} 不在 {root} 之内，而契约只覆盖会话所在的目录。",
)
UNREADABLE = Text("Cannot read the glob {glob}: {cause}", "无法解析通配符 {glob}：{cause}")


class Globs:
    def __init__(self, globs: Iterable[str]) -> None:
        lines = [line for glob in globs for line in bracex.expand(glob, keep_escapes=True, limit=MOST_EXPANSIONS)]
        self._spec = GitIgnoreSpec.from_lines(map(_anchor, lines))
        self.folder_names = {part for line in lines for part in line.split("/")}

    def __contains__(self, path: str) -> bool:
        """A folder's path ends with a slash."""
        return bool(self._spec.patterns) and self._spec.match_file(path)


def read_globs(typed: str, root: Path, language: Language) -> list[str]:
    """As people type them: a list, an @-mention, or a path that was completed or pasted."""
    whole = typed.removeprefix("@")
    is_one_path = os.path.lexists(root / os.path.expanduser(whole.rstrip("*")))  # noqa: PTH111 (never raises)
    items = [whole] if is_one_path else re.findall(LIST_ITEM, typed)
    return [_read_glob(item.strip("'\"`").removeprefix("@"), root, language, is_one_path) for item in items]


def _read_glob(glob: str, root: Path, language: Language, exists: bool) -> str:
    if os.sep == "\\" or re.search(r"\w\\[\w*]", glob):
        glob = glob.replace("\\", "/")
    place = Path(os.path.expanduser(glob))  # noqa: PTH111
    # `/migrations` starts at the session's directory, unless that is where it really leads.
    is_real = place.is_absolute() and (glob.startswith("~") or (len(place.parts) > 2 and place.parent.exists()))
    if ".." in place.parts or (is_real and not os.path.lexists(root / place.parts[1])):
        place = Path(os.path.realpath(root / place))
        if not place.is_relative_to(root):
            raise UserError(OUTSIDE(language, glob=glob, root=root))
        glob = f"/{place.relative_to(root).as_posix()}"
    elif place.is_relative_to(root):
        glob = f"/{place.relative_to(root).as_posix()}"
    if exists:  # a name such as `app/[id]` is meant as it is
        glob = re.sub(r"[\[\]{}]|^[!#]", r"\\\g<0>", glob)
    try:
        Globs([glob])
    except (ValueError, re.error, bracex.ExpansionLimitException) as error:
        raise UserError(UNREADABLE(language, glob=glob, cause=error)) from None
    return "**" if glob in (".", "./", "/", "/.") else glob


def _anchor(line: str) -> str:
    return line.removeprefix("@").removeprefix(".") if line.startswith(("./", "@./")) else line.removeprefix("@")
