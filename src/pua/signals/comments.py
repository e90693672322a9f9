"""Whether an edit touches nothing but comments, docstrings and blank lines."""

import re

_STRING = r""""(?:[^"\\\n]|\\.){0,300}+"|'(?:[^'\\\n]|\\.){0,300}+'"""
# Directives are comments that tools obey, so they count as code.
_NO_DIRECTIVE = r"(?! ?(?:!|type:|noqa|go:|nolint|@ts-|eslint|pragma|\+build))"
_HASH = rf"#{_NO_DIRECTIVE}.*"
_SLASHES = rf"//{_NO_DIRECTIVE}.*|/\*(?s:.*?)(?:\*/|\Z)|^[ \t]*+\*(?: .*|/)?$"
_DOCSTRING = r'(?:\A|(?<=:\n))[ \t]*+r?"""(?s:.*?)(?:"""|\Z)'
_COMMENT_GROUPS = {
    "py pyi": f"{_DOCSTRING}|{_HASH}",
    "rb sh bash zsh ex exs pl r yaml yml toml ps1": rf"(?<!\S){_HASH}",
    "js jsx mjs cjs ts tsx go rs java kt kts c h cc cpp hpp cs swift php scala dart css scss m": _SLASHES,
    "sql lua hs": r"--.*",
    "html xml": r"<!--(?s:.*?)(?:-->|\Z)",
}
_COMMENTS = {ending: pattern for endings, pattern in _COMMENT_GROUPS.items() for ending in endings.split()}
_LONGEST_EDIT = 20_000


def is_cosmetic(path: str, old: str, new: str) -> bool:
    comment = _COMMENTS.get(path.rpartition(".")[2].lower())
    if not comment or old == new or len(old) + len(new) > _LONGEST_EDIT:
        return False
    changed = set(old.splitlines()) ^ set(new.splitlines())
    if changed and not any(mark in old or mark in new for mark in ("#", "//", "*", '"""', "--")):
        return False
    return _code_lines(old, comment) == _code_lines(new, comment)


def _code_lines(text: str, comment: str) -> list[str]:
    code = re.sub(rf"(?m){comment}|({_STRING})", r"\1", text.replace("\r\n", "\n"))
    return [line.rstrip() for line in code.split("\n") if line.strip()]
