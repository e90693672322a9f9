"""What an inline script is for: editing files, looking at them, or exercising code."""

import re
import sys

_MOST_READ = 20_000
_WRITE_SIGNS = ("write", "Write", "dump(", "inplace", "put_contents")
_WRITE = (
    r"""open\((?P<opened>[^,()\n]{1,200}), ?(?:mode ?= ?)?['"](?:[wa]|r\+)"""
    r"""|\.write_(?:text|bytes)\(|\.open\(['"][wa]|inplace ?= ?(?:True|1)\)?:"""
    r"""|(?:writeFile(?:Sync)?|File\.write|Bun\.write|file_put_contents)\((?P<named>[^,()\n]{1,200})"""
)
_QUOTED_FILE = r"""['"]([\w./~-]{1,200}\.[A-Za-z]{1,6})['"]"""
_PLAIN = r"""('[^'\\\n]++'|"[^"\\\n]++")"""
_IMPORT = r"(?:import|from) (\w++)"
_ONLY_PRINTS = (
    r"""(?:[\s();,*+=\d]|"[^"{\n]*+"|'[^'{\n]*+'"""
    r"|(?:print|puts|console\.log|import (?:sys|os)|(?:sys|process)\.(?:version\w*|executable|path)|os\.getcwd)\b)++"
)
_REWRITING = (".replace(", ".sub(", "readlines(", ".insert(", "splitlines(")
_READING = ("open(", "read_text(", "json.load(", "stdin", "readFile", "getsource", "__version__", "__file__")


def written_paths(code: str) -> list[str]:
    """The files that the script edits. A script that exercises code may write its own input; that is no edit."""
    code = code[:_MOST_READ]
    if not any(map(code.__contains__, _WRITE_SIGNS)) or "tempfile" in code:
        return []
    writes = list(re.finditer(_WRITE, code))
    if not writes or (_imports_project(code[: writes[0].start()]) and not any(map(code.__contains__, _REWRITING))):
        return []
    literal = [path for write in writes for path in re.findall(_QUOTED_FILE, write["opened"] or write["named"] or "")]
    return list(dict.fromkeys(literal)) or re.findall(_QUOTED_FILE, code)[:1] or [""]


def read_replacements(code: str) -> list[tuple[str, str]]:
    """The old and new text of a script that makes one replacement, of one plain string by another."""
    found = re.findall(rf"\.replace\({_PLAIN}, ?{_PLAIN}", code[:_MOST_READ])
    return [(old[1:-1], new[1:-1]) for old, new in found] if code.count(".replace(") == 1 else []


def only_looks(code: str) -> bool:
    """It prints constants, reads files or asks where something is installed, rather than running the project's code."""
    code = code[:_MOST_READ]
    if re.fullmatch(_ONLY_PRINTS, code):
        return True
    if not any(map(code.__contains__, _READING)) or any(map(code.__contains__, ("assert", "compile(", "ast.parse"))):
        return False
    return not _imports_project(code) or (len(code) < 200 and ("getsource" in code or "__)" in code))


def _imports_project(code: str) -> bool:
    statements = (re.match(_IMPORT, statement.strip()) for statement in code.replace(";", "\n").split("\n", 40)[:40])
    return any(found and found[1] not in sys.stdlib_module_names for found in statements) or "require('." in code
