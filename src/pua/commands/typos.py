"""A mistyped word would start a whole task, so one that nearly names something of ours is refused."""

import re
from difflib import get_close_matches

from pua.commands import COMMANDS
from pua.commands.caller import Caller
from pua.commands.options import OPTION
from pua.faults import UserError
from pua.receipts.phrases import PHRASES
from pua.wording import Text

ONE_WORD = r"(push\s+)?([A-Za-z-]{3,20})(?:\s+(?:--|—|–)[a-z]+(?:[=\s]+\d+)?)*"
CONTRACT_ACTION = r"show|clear|accept|allow +[\w./*-]{1,200}"
LIKENESS = 0.8  # "lint" is not yet "list"
SUGGESTION = Text(
    "Did you mean `/pua {meant}`? Nothing was sent. To give this as a task, add a few words.",
    "你是想输入 `/pua {meant}` 吗？没有发送任何内容。如果这是任务，请多写几个词。",
)
NO_TERMS = Text(
    "Nothing was sent: --{name} works only in `/pua loop TASK …` and `/pua contract set …`. If it is text, put it in "
    "quotes.",
    "没有发送任何内容：--{name} 只能用于 `/pua loop 任务 …` 和 `/pua contract set …`。如果只是文字，请加上引号。",
)


def refuse_near_miss(line: str, caller: Caller) -> None:
    if option := re.search(OPTION.format("verify|forbid"), line):  # as a task, it would be held to neither
        raise UserError(NO_TERMS(caller.language, name=option[1]))
    if re.fullmatch(CONTRACT_ACTION, line):
        raise UserError(SUGGESTION(caller.language, meant=f"contract {line}"))
    if not (found := re.fullmatch(ONE_WORD, line)):
        return
    word, names = found[2].lower(), [name for entry in PHRASES for name in (entry.id, entry.tone)]
    names += [] if found[1] else [*COMMANDS, "help"]
    swapped = [name for name in names if name[0] == word[0] and sorted(name) == sorted(word)]
    if meant := swapped or get_close_matches(word, names, 1, LIKENESS):
        raise UserError(SUGGESTION(caller.language, meant=meant[0]))
