"""What an edit does to a file's text: the lines that it takes out and puts in, and whether they are logic."""

import re
from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from pua.signals.comments import is_cosmetic
from pua.signals.facts import CUT, Change, Effect

MOST_READ_LINES = 60  # an edit of more lines is taken for logic unread
LONGEST_LINE = 400  # characters that a pattern reads
STYLE_ENDINGS = (".css", ".scss", ".sass", ".less", ".styl")
PAGE_ENDINGS = (".html", ".tsx", ".jsx", ".vue", ".svelte", ".astro", ".erb")
BEYOND_MARKUP = r"[{}();]|<[A-Z%]|</?script|^\s*(?:import|export|return|const|let)\b|\s=\s|[@:]\w+=|\bv-"
PRINTS = (
    r"(?:import \w+; ?)?(?:e?print(?:ln|f)?!?|pprint|dbg!|puts|pp?|echo|var_dump|NSLog|System\.(?:out|err)\.print\w*"
    r"|console\.\w+|fmt\.F?[Pp]rint\w*|t\.Logf?|(?:_?log|logger|logging)\.(?:[Dd]ebug|[Pp]rint|[Ii]nfo)\w*"
    r"|traceback\.print_\w+|sys\.std\w+\.write|Console\.WriteLine|std::c(?:out|err))[( ]"
    r"|[\w.]+\(f?[\"'`]\W*(?:DEBUG|DBG)\b"
)
AROUND_PRINTS = r"import [\w.\"]+$|(?:for|if)\b.*[:{]$|\}$|end$|#|//"
STRING = r""""[^"\n]*"|'[^'\n]*'"""
# Text for people: a label, words between two tags, or a string with a space, a colour or more than ASCII in it.
SHOWN_TEXT = (
    rf"\b(?:help|title|label|description|placeholder|class(?:Name)?|style) ?[=:] ?(?:{STRING})"
    rf"""|style=\{{\{{[^{{}}(?]*\}}\}}|(?<=[\w"']>)[^<>{{}}=;]+(?=</)|(?P<string>{STRING})"""
)
FOR_PEOPLE = r"(?!.(?:SELECT|INSERT|UPDATE|DELETE|CREATE|ALTER) )(?=.*[ #\x80-\uffff]).*$"
MOST_STUB_LINES = 20
UNWRITTEN = (
    r"\b(?:TODO|FIXME)\b|NotImplemented|\b(?:todo|unimplemented)!|(?i:not (?:yet )?implemented|placeholder\b(?!=))"
)
# A comment, a declaration, a constant result or a refusal to run.
NO_LOGIC = (
    r"#|//|/?\*|\"\"\"|(?:export |pub |public |async |static )*(?:def|func|function|fn|class|import|from|package|use)\b"
    r"|module \w|(?:public|private|protected) [^=;]*\{$"
    r"|(?:return\b *)?(?:(?:[-\d.]++|\"[^\"]*\"|'[^']*'|\[\]|\{\}|Ok\(\(\)\)|(?i:true|false|none|null|nil"
    r"|undefined)),? *)*;? *(?:$|#|//)"
    r"|pass\b|raise NotImpl|throw new|panic|todo!|unimplemented!|[\s{})\];.]*$|end$"
)
NUMBER = r"\d+(?:\.\d+)?(?:e-?\d+)?"


def describe_edit(change: Change, replacements: list[tuple[str, str]]) -> Change:
    """Adds the lines and the effect of these replacements of old text by new."""
    if not replacements:
        return change
    before, after = (Counter(_lines(pair[side] for pair in replacements)) for side in (0, 1))
    removed, added = tuple((before - after).elements()), tuple((after - before).elements())
    if all((old == new != "" and CUT not in old) or is_cosmetic(change.path, old, new) for old, new in replacements):
        return replace(change, effect="cosmetic")
    if any(CUT in text for pair in replacements for text in pair):
        return replace(change, removed=removed, added=(*added, CUT))
    return replace(change, effect=_find_effect(change.path, removed, added), removed=removed, added=added)


def describe_write(change: Change, content: str) -> Change:
    is_static = change.path.endswith(".html") and "<script" not in content
    effect: Effect = "wording" if is_static or change.path.endswith(STYLE_ENDINGS) else "logic"
    return replace(change, action="write", effect=effect, added=(*_lines([content]), *[CUT] * (CUT in content)))


def shows_prints(change: Change) -> bool:
    """It puts in a print or a log call, or does not show what it puts in."""
    lines = change.added[:MOST_READ_LINES]
    return change.action != "revert" and (
        not (lines or change.removed) or any(re.search(PRINTS, line[:LONGEST_LINE]) for line in lines)
    )


def changes_only_numbers(change: Change) -> bool:
    return bool(change.added) and _same_without(NUMBER, change.removed, change.added)


def is_stub(change: Change) -> bool:
    """A short body that says that it is not written yet."""
    lines = change.added
    if len(lines) > MOST_STUB_LINES or not any(re.search(UNWRITTEN, line) for line in lines):
        return False
    text = "\n".join(lines)
    if re.search(r"(?i)abstract|\bclass base|\(self\b.*\n\s*raise NotImplementedError$", text):
        return False  # it is for a subclass to fill in
    return all(re.match(NO_LOGIC, line.strip()[:LONGEST_LINE]) for line in lines)


def _lines(texts: Iterable[str]) -> list[str]:
    return [line for text in texts for line in map(str.rstrip, text.split("\n")) if line]


def _find_effect(path: str, removed: tuple[str, ...], added: tuple[str, ...]) -> Effect:
    if path.endswith(STYLE_ENDINGS):
        return "wording"
    lines = removed + added
    if not 0 < len(lines) <= MOST_READ_LINES:
        return "logic"
    # A print that takes another's place may be the program's own output.
    if all(re.match(PRINTS, line.lstrip()) for line in lines):
        return "debug" if not (removed and added) or "debug" in added[0].lower() else "wording"
    if (not (removed and added) and _only_prints(lines)) or _adds_prints(removed, added):
        return "debug"
    if path.endswith(PAGE_ENDINGS) and not any(re.search(BEYOND_MARKUP, line[:LONGEST_LINE]) for line in lines):
        return "wording"
    return "wording" if _same_without(SHOWN_TEXT, removed, added) else "logic"


def _adds_prints(removed: tuple[str, ...], added: tuple[str, ...]) -> bool:
    """Lines that call themselves debug output, or a print put before a line that stays."""
    if added and all(
        re.search(r"(?i)(?:print|log|write)[^\n]{0,40}debug|debug[\w.]*log", line[:LONGEST_LINE]) for line in added
    ):
        return True
    return (
        len(removed) == 1
        and len(added) <= 2
        and bool(added)
        and added[-1].endswith(removed[0].strip())
        and bool(re.match(PRINTS, added[0].strip()))
    )


def _only_prints(lines: tuple[str, ...]) -> bool:
    """Prints, which may span lines, with the import, loop or condition that they need."""
    depth = prints = 0
    for line in map(str.strip, lines):
        if depth > 0 or re.match(PRINTS, line):
            prints += 1
            bare = re.sub(STRING, "", line[:LONGEST_LINE])
            depth += bare.count("(") - bare.count(")")
        elif not re.match(AROUND_PRINTS, line):
            return False
    return prints > 0 and depth == 0


def _same_without(pattern: str, removed: tuple[str, ...], added: tuple[str, ...]) -> bool:
    def blank(line: str) -> str:
        return re.sub(pattern, _blank, line[:LONGEST_LINE]) + line[LONGEST_LINE:]

    return len(removed) == len(added) and all(blank(old) == blank(new) for old, new in zip(removed, added, strict=True))


def _blank(found: re.Match[str]) -> str:
    """Every string is matched, so that the code between two is never taken for one."""
    return found[0] if found.lastgroup and not re.match(FOR_PEOPLE, found[0]) else "_"
