"""Splitting a chat command whose arguments are prose. A shell's rules would trip on the first apostrophe."""

import re
import shlex
from difflib import get_close_matches

from pua.commands.grammar import BadValue
from pua.wording import Text

ONE_WORD = ("max-iterations", "timeout")
SWITCHES = ("json", "help")
OPTIONS = (*ONE_WORD, "verify", "completion-promise", "intent", "acceptance", "forbid", *SWITCHES)
# Phones and editors turn `--` into a dash, and Chinese puts no space before it.
OPTION = r"(?<![!-~])(?:--|——?|–|－－)({})(?:=|\s+|$)"
KNOWN_OPTION = OPTION.format("|".join(OPTIONS))
MISTYPED_OPTION = r"(?<![!-~])([-—–－]{1,3})([A-Za-z][\w-]{3,30}|验证|校验)(?=[=:：\s]|$)"
SHELL_QUOTED = r"""(?:'[^']*'|"(?:\\.|[^"\\])*")"""
SHELL_WORD = rf"""(?s){SHELL_QUOTED}(?:{SHELL_QUOTED}|\\.)*+(?=\s|$)"""
CLOSERS = {"'": "'", '"': '"', "`": "`", "“": "”“", "”": "”", "‘": "’‘", "「": "」"}
NOT_CLOSED = Text(
    "The quote after --{name} is not closed, or does not hold the whole value.",
    "--{name} 后面的引号没有闭合，或没有包住整个值。",
)
OUTSIDE_QUOTES = Text(
    "{stray!r} stands outside the quotes of --verify. Put the whole command in one pair.",
    "{stray!r} 在 --verify 的引号之外。请把整条命令放进一对引号。",
)
IN_COMMAND = Text(
    "--{name} may belong to the verify command. Put the whole command in quotes.",
    "--{name} 可能属于验证命令。请把整条命令放进引号。",
)
IN_TASK = Text(
    "--{name} is an option of pua's, in the middle of the task. Put it last, or if it is text, in quotes.",
    "--{name} 是 pua 的选项，却写在任务中间。请把它放到最后；如果只是文字，请加上引号。",
)
NO_OPTION = Text(
    "There is no option {typed}. Did you mean --{meant}? If it is text, put it in quotes.",
    "没有 {typed} 这个选项。你是想输入 --{meant} 吗？如果只是文字，请加上引号。",
)


def split_prose(text: str) -> list[str]:
    """Words for argparse: each option with its value, then all the rest as one."""
    words, prose, rest = [], [], text.strip()
    after_bare_command = False
    quoted = _take_quoted(rest)
    if quoted and (not quoted[1] or re.match(KNOWN_OPTION, quoted[1].lstrip())):
        prose, rest = [quoted[0]], quoted[1]
    while option := re.search(KNOWN_OPTION, rest):
        prose.append(_refuse_typos(rest[: option.start()]))
        name, rest = option[1], rest[option.end() :]
        is_bare_command = name == "verify" and rest[:1] not in CLOSERS
        if name in SWITCHES:
            words.append(f"--{name}")
            rest = option.string[option.end(1) :]
        else:
            value, rest = _take_value(name, rest)
            words.append(f"--{name}={value}")
        rest = re.sub(r"^[ \t]*\\\r?\n", " ", rest)
        has_task = any(map(str.strip, prose))
        _refuse_leftover(name, rest, has_task=has_task, in_command=after_bare_command and not prose[-1].strip())
        after_bare_command = is_bare_command and not rest.startswith("\n")
    free = " ".join(filter(None, map(str.strip, [*prose, _refuse_typos(rest)])))
    return [f" {free}", *words] if free else words  # with the space, a leading dash is no option


def _take_value(name: str, text: str) -> tuple[str, str]:
    """Without quotes, a value runs to the next option or to the end of its line."""
    if quoted := _take_quoted(text):
        return quoted
    if text[:1] in CLOSERS:
        raise BadValue(NOT_CLOSED, name=name)
    # As in a shell, a backslash or an operator at a line's end carries a command on.
    end = re.search(r"\s" if name in ONE_WORD else rf"(?<![\\|&])\n|{KNOWN_OPTION}", text)
    value, rest = (text[: end.start()], text[end.start() :]) if end else (text, "")
    return _refuse_typos(value.replace("\\\n", "")).strip(), rest


def _refuse_leftover(name: str, rest: str, *, has_task: bool, in_command: bool) -> None:
    """What follows an option would join the task, and the command or the task would lose a part unnoticed."""
    following = re.split(KNOWN_OPTION, rest, maxsplit=1)[0]
    stray = following.partition("\n")[0].strip()
    if name == "verify" and (
        re.match(r"\s*(?:&&|\|)", following) or re.match(r"[-&;<>]|\d>", stray) or (stray and has_task)
    ):
        raise BadValue(OUTSIDE_QUOTES, stray=(stray or following.strip())[:60])
    if in_command and (stray or name in SWITCHES):
        raise BadValue(IN_COMMAND, name=name)
    if stray and has_task:
        _refuse_typos(stray)
        raise BadValue(IN_TASK, name=name)


def _take_quoted(text: str) -> tuple[str, str] | None:
    if word := re.match(SHELL_WORD, text):
        return shlex.split(word[0])[0], text[word.end() :].lstrip(" \t")
    if text[:1] in CLOSERS and (quoted := re.match(rf"(?s).(.*?)[{CLOSERS[text[0]]}](?:(?![!-~])|(?=--))", text)):
        return quoted[1], text[quoted.end() :].lstrip(" \t")
    return None


def _refuse_typos(prose: str) -> str:
    """A mistyped `--verify` would start a loop that checks nothing."""
    for dashes, name in re.findall(MISTYPED_OPTION, prose):
        # With one dash, `-timeout` and `-json` are other programs' options, such as those of `go test`.
        options = ("verify", "forbid") if dashes == "-" else OPTIONS
        if meant := get_close_matches(name.lower() if name.isascii() else "verify", options, 1, 0.83):
            raise BadValue(NO_OPTION, typed=dashes + name, meant=meant[0])
    return prose
