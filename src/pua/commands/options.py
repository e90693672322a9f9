"""Splitting a chat command whose arguments are prose. A shell's rules would trip on the first apostrophe."""

import re
import shlex
from difflib import get_close_matches

from pua.faults import UserError

ONE_WORD = ("max-iterations", "timeout")
OPTIONS = (*ONE_WORD, "verify", "completion-promise", "intent", "acceptance", "forbid", "json", "help")
# Phones and editors turn `--` into a dash, and Chinese puts no space before it.
OPTION = r"(?<![!-~])(?:--|—|–)({})(?:=|\s+|$)"
KNOWN_OPTION = OPTION.format("|".join(OPTIONS))
SHELL_QUOTED = r"""(?:'[^']*'|"(?:\\.|[^"\\])*")"""
SHELL_WORD = rf"""(?s){SHELL_QUOTED}(?:{SHELL_QUOTED}|\\.)*+(?=\s|$)"""
CLOSERS = {"'": "'", '"': '"', "`": "`", "“": "”“", "”": "”", "‘": "’‘", "「": "」"}


def split_prose(text: str) -> list[str]:
    """Words for argparse: each option with its value, then all the rest as one."""
    words, prose, rest = [], [], text.strip()
    quoted = _take_quoted(rest)
    if quoted and (not quoted[1] or re.match(KNOWN_OPTION, quoted[1].lstrip())):
        prose, rest = [quoted[0]], quoted[1]
    while option := re.search(KNOWN_OPTION, rest):
        prose.append(_refuse_typos(rest[: option.start()]))
        name, rest = option[1], rest[option.end() :]
        if name in ("json", "help"):
            words.append(f"--{name}")
        else:
            value, rest = _take_value(name, rest)
            _refuse_leftover(name, rest, has_task=any(map(str.strip, prose)))
            words.append(f"--{name}={value}")
    free = " ".join(filter(None, map(str.strip, [*prose, _refuse_typos(rest)])))
    return [f" {free}", *words] if free else words  # with the space, a leading dash is no option


def _take_value(name: str, text: str) -> tuple[str, str]:
    """Without quotes, a value runs to the next option or to the end of its line."""
    if quoted := _take_quoted(text):
        return quoted
    if text[:1] in CLOSERS:
        raise UserError(f"The quote after --{name} is not closed, or does not hold the whole value.")
    end = re.search(r"\s" if name in ONE_WORD else rf"\n|{KNOWN_OPTION}", text)
    value, rest = (text[: end.start()], text[end.start() :]) if end else (text, "")
    return _refuse_typos(value).strip(), rest


def _refuse_leftover(name: str, rest: str, *, has_task: bool) -> None:
    """What follows a closing quote would join the task, and the command would run without it."""
    stray = re.split(rf"\n|{KNOWN_OPTION}", rest, maxsplit=1)[0].strip()
    if name == "verify" and stray and (has_task or re.match(r"[-&|;<>]|\d>", stray)):
        raise UserError(f"{stray[:60]!r} stands outside the quotes of --verify. Put the whole command in one pair.")


def _take_quoted(text: str) -> tuple[str, str] | None:
    if word := re.match(SHELL_WORD, text):
        return shlex.split(word[0])[0], text[word.end() :].lstrip(" \t")
    if text[:1] in CLOSERS and (quoted := re.match(rf"(?s).(.*?)[{CLOSERS[text[0]]}](?:(?![!-~])|(?=--))", text)):
        return quoted[1], text[quoted.end() :].lstrip(" \t")
    return None


def _refuse_typos(prose: str) -> str:
    """A mistyped `--verify` would start a loop that checks nothing."""
    for name in re.findall(OPTION.format(r"[a-z][\w-]{3,30}"), prose):
        if meant := get_close_matches(name, OPTIONS, 1, 0.83):
            raise UserError(f"There is no option --{name}. Did you mean --{meant[0]}? If it is text, put it in quotes.")
    return prose
