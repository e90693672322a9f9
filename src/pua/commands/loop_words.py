"""Telling a loop's task from a word about the loop, and from a sentence that merely begins with "loop"."""

import re
from difflib import get_close_matches

from pua.commands.options import KNOWN_OPTION

ACTIONS = {
    "cancel": "cancel stop off end quit exit abort kill clear halt terminate disable reset done break"
    " 取消 停止 停下 停 结束 退出 关闭 终止 中止",
    "pause": "pause suspend hold 暂停",
    "resume": "resume continue on start restart go 继续 恢复",
    "show": "show status state info list 状态 查看",
    "help": "help usage -h ? 帮助 用法",
}
SPELLINGS = {word: action for action, words in ACTIONS.items() for word in words.split()}
FILLER = (
    r"(?i)\b(?:the|this|my|it|that|loop|loops|looping|now|please|pls|all|everything)\b"
    r"|循环|当前|这个|请|吧|一下|[.!,。！，]"
)
# In "loop over the users", "loop" is the task's own verb.
AS_VERB = r"(?i)(?:over|through|thru|across|around|back|in|each|every)\b|遍历"
# In "loop keeps failing", it is the subject of a remark or a question.
AS_SUBJECT = (
    r"(?i)(?:is|was|has|had|did|does|do not|won't|will|can|could|should|just|still|never|always|isn't|doesn't|didn't"
    r"|can't|not|mode|command|feature|vs|and|or|what|why|how|broke|stuck|\w+[^s]s|\w{2,}[^e]ed)\b"
    r"|是|怎么|为什么|一直|总是|老是|不|没|好像|有|能|可以|的"
)


def read_action(words: str) -> str | None:
    """None for a task."""
    bare = re.sub(FILLER, " ", words).strip().lower().replace("？", "?")
    return SPELLINGS.get(bare.removeprefix("--")) if words.strip() else "show"


def read_bare_action(line: str) -> str | None:
    """`/pua stop` or `/pua cancel the loop`, which while there is a loop can mean nothing else."""
    action = read_action(line)
    is_plain = re.search(r"(?i)loop|cancel|stop|pause|resume|循环|取消|停|恢复", line)
    return action if is_plain and action in ("cancel", "pause", "resume") else None


def find_near_action(task: str) -> str:
    """One mistyped word would otherwise start a loop."""
    near = get_close_matches(task.lower(), SPELLINGS, 1, 0.75) if task.isalpha() else []
    return SPELLINGS[near[0]] if near else ""


def is_loop_command(rest: str, *, after_slash: bool) -> bool:
    """Whether what follows `loop` is for that command. With no slash, the prompt may be a sentence about pua."""
    rest = rest.strip()
    if read_action(rest) or re.search(KNOWN_OPTION, rest):
        return True
    is_remark = re.match(AS_SUBJECT, rest) or re.search(r"[?？]|吗$", rest)
    return not (re.match(AS_VERB, rest) or (is_remark and not after_slash))
