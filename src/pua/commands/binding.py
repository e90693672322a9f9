"""What `loop` and `contract` share: who may change the terms, and putting them in force."""

import argparse
from collections.abc import Callable
from pathlib import Path

from pua.commands.caller import Caller
from pua.commands.grammar import BadValue
from pua.contracts.baselines import Baseline
from pua.contracts.protected import Project, find_root
from pua.events import Source
from pua.faults import UserError
from pua.limits import STOP_SECONDS
from pua.record.terms import DEFAULT_SECONDS, Terms
from pua.voice.quoting import quote
from pua.wording import Text

LONGEST_TEXT = 8000
LONGEST_SECONDS = STOP_SECONDS - 60
SHOWN = 300
CHAT_ONLY = Text(
    "Loops and contracts are changed from the chat only, because the agent has a shell too.",
    "循环和契约只能在对话里修改，因为 agent 也能使用 shell。",
)
SHELL_RUNNING = Text(
    "Nothing changed: a shell call of the agent's is running, and could have sent this. Wait for it or interrupt it, "
    "then try again. If none is running, send any message first.",
    "未做修改：agent 有 shell 调用正在运行，这条命令可能出自它。"
    "请等它结束或中断它再试；若并没有调用在运行，先随便发一条消息。",
)
OUT_OF_RANGE = Text("{option} takes a whole number from 1 to {most}.", "{option} 的范围是 1 到 {most} 的整数。")
PROTECTED = Text("Protected files: {count}.", "受保护的文件：{count} 个。")
PARTIAL = Text(" The project is too large to hash in full, so there may be more.", "项目太大，未能全部计算哈希。")
VERIFY = Text("Verify: {command}", "验证命令：{command}")


def add_verify_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--verify", action="append", default=[], type=text, metavar="CMD", help="must exit 0; repeatable"
    )
    parser.add_argument(
        "--timeout",
        type=number_up_to(LONGEST_SECONDS, "--timeout"),
        default=DEFAULT_SECONDS,
        metavar="SECONDS",
        help=f"for all verify commands together (default {DEFAULT_SECONDS})",
    )


def text(value: str) -> str:
    if not value.strip() or len(value) > LONGEST_TEXT or "\0" in value:
        raise argparse.ArgumentTypeError(f"expected text of 1 to {LONGEST_TEXT} characters")
    return value.strip()


def number_up_to(most: int, option: str) -> Callable[[str], int]:
    def number(value: str) -> int:
        if not (value.isdecimal() and 1 <= int(value) <= most):
            raise BadValue(OUT_OF_RANGE, option=option, most=most)
        return int(value)

    return number


def find_terms(caller: Caller) -> Terms | None:
    row = caller.find_session()
    return row.state.terms if row else None


def require_user(caller: Caller) -> Source:
    """The session of a command that the agent cannot have given."""
    source, engine = caller.source, caller.engine
    if source is None or source.agent or source.from_agent_shell:
        raise UserError(CHAT_ONLY(caller.language))
    caller.require_session()
    engine.go_host_side()
    ended = set(map(engine.sessions.digest, source.ended_calls))
    if not ended.issuperset(engine.sessions.get(source).state.running_shells):
        raise UserError(SHELL_RUNNING(caller.language))
    return source


def find_directory(caller: Caller, source: Source) -> Path:
    """Where the session began, though the agent may have moved on."""
    row, digest = caller.engine.sessions.get(source), caller.engine.sessions.digest
    place = row.state.terms.root if row.state.terms else row.place
    return find_root(place, digest, [source.cwd]) or Path(source.cwd).resolve()


def bind(caller: Caller, source: Source, change: Callable[[Terms], None], *, afresh: bool = False) -> tuple[Terms, str]:
    """Hashes the protected files and saves the changed terms. Returns them with a line about those files."""
    engine, root = caller.engine, find_directory(caller, source)
    row, digest = engine.sessions.get(source), engine.sessions.digest
    terms = row.state.terms or Terms(root=0)
    # What the agent changed under the terms so far stays its to answer for.
    afresh |= terms.settled or terms.root != digest(str(root))
    terms.root = digest(str(root))
    change(terms)
    count, terms.partial = Project(root, terms, Baseline(engine.database, row.id), digest).record(afresh=afresh)
    with engine.sessions.editing(source) as row:
        row.state.terms = terms
    return terms, PROTECTED(caller.language, count=count) + (PARTIAL(caller.language) if terms.partial else "")


def show_commands(commands: list[str], caller: Caller) -> list[str]:
    return [VERIFY(caller.language, command=quote(command, SHOWN)) for command in commands]
