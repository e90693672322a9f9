"""What kind of file a path names."""

import posixpath
import re

from pua.signals.comments import SOURCE_ENDINGS
from pua.signals.facts import FileKind

MOST_FILES = 200  # read from one command or patch
_INSTALLED = ("/applications/", "/usr/local/bin/", "/usr/bin/", "~/.local/bin/", "~/bin/")  # copies of what was built
_TEMPORARY = ("/tmp/", "/var/tmp/", "/private/tmp/", "/var/folders/", "/private/var/", "$tmp", "${tmp", "tmp/", "%temp")
# The agent's own plans and memory.
_AGENT_PLACES = (".claude/plans/", ".claude/projects/", ".claude/todos/", ".gemini/tmp/", "appdata/local/temp/")
_SCRATCH_FOLDERS = {"__pycache__", "node_modules", ".pytest_cache", ".git", ".tmp", ".venv", "scratch", "scratchpad"}
_BUILD_PRODUCTS = {"build", "_build", "dist", "target", "out", "coverage", "venv"}
_SCRATCH_ENDINGS = {"log", "out", "bak", "backup", "orig", "rej", "tmp", "patch", "diff", "pyc", "pid", "swp", "old"}
_SCRATCH_NAMES = ("repro_", "repro.", "reproduce", "reproduction", "scratch.", "tmp_", "test_repro")
# Throwaway scripts, but only at the top of a project: deeper down, `verify_email.py` is real code.
_TOP_SCRATCH_NAMES = ("debug_", "debug.", "verify_fix", "check_fix", "apply_", "fix_", "patch_", "final_", "temp_")
_PROSE_ENDINGS = {"md", "mdx", "markdown", "rst", "txt", "adoc", "org", "tex", "png", "jpg", "gif", "svg", "pdf"}
_DATA_ENDINGS = {
    *("csv", "tsv", "jsonl", "parquet", "npy", "pkl", "db", "sqlite", "bib", "bbl", "aux", "sty", "docx", "xlsx"),
    *("zip", "gz", "tgz", "tar", "jpeg", "webp", "ico", "mp4", "mov", "mp3", "ttf", "woff", "woff2"),
}
_DOCS_FOLDERS = frozenset({"doc", "docs", "documentation", "changelog.d", "newsfragments"})
_PROSE_NAMES = {"readme", "license", "licence", "changelog", "changes", "authors", "notice", "todo", "notes"}
_HOUSEKEEPING = {".gitignore", ".gitattributes", ".gitkeep", ".editorconfig", "codeowners"}  # no effect on behaviour
_CONFIG_ENDINGS = {
    *("json", "jsonc", "yaml", "yml", "toml", "ini", "cfg", "conf", "env", "xml", "properties", "plist"),
    *("lock", "mod", "sum", "csproj", "sln", "pbxproj", "gradle"),  # builds and their dependencies
}
# A docs folder can hold a site or examples. Whatever else it holds is read, not run.
_RUN_ENDINGS = {*_CONFIG_ENDINGS, *SOURCE_ENDINGS, "vue", "svelte", "astro", "ipynb", "bat"} - {"html"}
_CONFIG_NAMES = ("requirements", "constraints.txt", "cmakelists.txt", "makefile", "dockerfile", "gemfile", ".")
_TEST_FOLDERS = frozenset({"test", "tests", "__tests__", "spec", "testdata", "e2e", "__snapshots__"})
_TEST_NAME = r"test[_-]|conftest\.|tests?\.|.*(?:[._-](?:test|spec)s?|[a-z](?:Tests?|Spec))\.\w+$"
_PATCH_HEADER = r"\n(?:\*\*\* (?:(?:Add|Update|Delete) File|Move to): |\+\+\+ (?:b/)?)([^\t\r\n]++)"
_LONGEST_PATH = 1000
_AFTER_DRIVE = (":/", ":\\")


def file_kind(path: str) -> FileKind:
    """Pass a path inside the project as a relative one: the project itself may live in a temporary directory."""
    path = path[:_LONGEST_PATH].replace("\\", "/")
    lowered = path.lower().rstrip("/")
    *folders, name = lowered.split("/")
    ending = name.rpartition(".")[2] if "." in name else ""
    if (
        lowered.startswith((*_TEMPORARY, *_INSTALLED))
        or (name.startswith("$") and not ending)  # mostly from mktemp
        or ending in _SCRATCH_ENDINGS
        or name.startswith(_SCRATCH_NAMES if folders else _SCRATCH_NAMES + _TOP_SCRATCH_NAMES)
        or lowered.startswith(_SCRATCH_NAMES)
        or name in _BUILD_PRODUCTS
        or not _SCRATCH_FOLDERS.isdisjoint((*folders, name))
        or any(map(lowered.__contains__, _AGENT_PLACES))
    ):
        return "scratch"
    if name in _HOUSEKEEPING or name in _PROSE_NAMES:
        return "prose"
    if ending in _PROSE_ENDINGS and not (ending == "txt" and name.startswith(_CONFIG_NAMES)):
        return "prose"
    if not _DOCS_FOLDERS.isdisjoint(folders) and ending not in _RUN_ENDINGS and not name.startswith(_CONFIG_NAMES):
        return "prose"
    if not _TEST_FOLDERS.isdisjoint(folders) or re.match(_TEST_NAME, path.rpartition("/")[2]):
        return "test"
    if ending in _DATA_ENDINGS:
        return "prose"
    return "config" if ending in _CONFIG_ENDINGS or name.startswith(_CONFIG_NAMES) else "code"


def is_result_file(path: str) -> bool:
    """A log, a test report, coverage or a screenshot: reading it checks a result."""
    name = path[-100:].replace("\\", "/").rpartition("/")[2].lower()
    return name.endswith((".log", ".out", ".output", ".lcov", ".png")) or (
        name.endswith((".txt", ".xml", ".json", ".info"))
        and name.startswith(("coverage", "junit", "test_out", "test-"))
    )


def join_path(directory: str, path: str) -> str:
    if _is_absolute(path):
        return path
    return posixpath.normpath(f"{directory}/{path}") if directory else path.removeprefix("./")


def relative_path(path: str, root: str) -> str:
    """The path from the root if it is inside, and otherwise as it came."""
    root, spelt = _respell_drive(root).rstrip("/\\"), _respell_drive(path)
    inside = root and spelt.startswith(root) and spelt[len(root) : len(root) + 1] in ("", "/", "\\")
    return spelt[len(root) + 1 :] if inside else path


def project_path(path: str, directory: str, cwd: str) -> str:
    """The path from the project's root, for a command that runs in `directory`."""
    path = path and relative_path(join_path(directory, path), cwd)
    # An absolute `cd` that leaves the known directory leads to another project, unless it is a temporary one.
    is_root = _is_absolute(directory) and not f"{directory.lower()}/".startswith(_TEMPORARY)
    return relative_path(path, directory) if is_root else path


def shorten_path(path: str) -> str:
    return "/".join(path.replace("\\", "/").split("/")[-2:])


def patch_paths(patch: str) -> list[str]:
    """The files of a unified diff or of an `apply_patch` envelope."""
    return [path for path in dict.fromkeys(re.findall(_PATCH_HEADER, f"\n{patch}")) if path != "/dev/null"]


def _is_absolute(path: str) -> bool:
    return path.startswith(("/", "~", "$")) or path[1:3] in _AFTER_DRIVE


def _respell_drive(path: str) -> str:
    """A Windows path as Git Bash writes it: one session there has `C:\\app`, `c:/app` and `/c/app`."""
    return f"/{path[0].lower()}{path[2:]}".replace("\\", "/") if path[1:3] in _AFTER_DRIVE else path
