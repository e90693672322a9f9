"""Whether an edit touches nothing but comments, docstrings, blank lines and the visible text of markup."""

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
    "xml": r"<!--(?s:.*?)(?:-->|\Z)",
}
_COMMENTS = {ending: pattern for endings, pattern in _COMMENT_GROUPS.items() for ending in endings.split()}
_MARKUP_ENDINGS = ("html", "htm", "erb", "ejs", "hbs", "twig", "njk", "liquid", "vue", "svelte")
SOURCE_ENDINGS = (*_COMMENTS, *_MARKUP_ENDINGS)
# Words between two tags, with no sign of a template's or a script's syntax.
_VISIBLE_TEXT = r"(?<=[\w\"'/]>)[^<>{}=;@$%]*+(?=</?[a-zA-Z])"
_LONGEST_EDIT = 20_000


def is_cosmetic(path: str, old: str, new: str) -> bool:
    if old == new or len(old) + len(new) > _LONGEST_EDIT:
        return False
    ending = path.rpartition(".")[2].lower()
    if ending in _MARKUP_ENDINGS:
        return _structure(old) == _structure(new)
    if not (comment := _COMMENTS.get(ending)):
        return False
    changed = set(old.splitlines()) ^ set(new.splitlines())
    if changed and not any(mark in old or mark in new for mark in ("#", "//", "*", '"""', "--")):
        return False
    return _code_lines(old, comment) == _code_lines(new, comment)


def _structure(markup: str) -> list[str]:
    code = "\n".join(_code_lines(markup, _COMMENTS["xml"]))
    return [code] if re.search("<(?:script|style)", code) else re.split(_VISIBLE_TEXT, code)


def _code_lines(text: str, comment: str) -> list[str]:
    code = re.sub(rf"(?m){comment}|({_STRING})", r"\1", text.replace("\r\n", "\n"))
    return [line.rstrip() for line in code.split("\n") if line.strip()]
