"""What `loop` and `contract` share: who may change the terms, and putting them in force."""

import argparse
import time
from collections.abc import Callable, Iterable
from pathlib import Path

from msgspec.structs import replace

from pua.commands.caller import Caller
from pua.commands.grammar import BadValue, number_up_to
from pua.contracts.baselines import Baseline, BaselineDamaged
from pua.contracts.checkouts import Checkouts, find_checkouts, find_top
from pua.contracts.globs import Globs
from pua.contracts.protected import Project
from pua.contracts.site import Site
from pua.events import Source
from pua.faults import UserError
from pua.limits import VERIFY_SECONDS
from pua.record.terms import DEFAULT_SECONDS, Contract, Terms
from pua.voice.quoting import quote
from pua.wording import Text

LONGEST_TEXT = 8000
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
PROTECTED = Text("Protected files: {count}.", "受保护的文件：{count} 个。")
PARTIAL = Text(
    " Some files are unreadable or too many to hash, so nothing can be called verified."
    " Leave their folder out with `/pua contract allow FOLDER`, then `/pua contract accept`.",
    "有些文件无法读取或数量过多，因此无法给出“已验证”的结论。"
    "请先用 `/pua contract allow 目录` 排除，再执行 `/pua contract accept`。",
)
COVERS = Text("Files that {glob} covers: {count}.", "{glob} 覆盖 {count} 个文件。")
COVERS_NONE = Text("{glob} covers no file now. Check its spelling.", "{glob} 目前没有覆盖任何文件，请检查拼写。")
DELETED = Text("a deleted file", "一个已删除的文件")
RUNS_NOTHING = Text(
    "That --verify is only a comment, so it would always pass.", "这条 --verify 只是注释，永远都会通过。"
)
VERIFY = Text("Verify: {command}", "验证命令：{command}")


def add_verify_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--verify", action="append", default=[], type=_command, metavar="CMD", help="must exit 0; repeatable"
    )
    parser.add_argument(
        "--timeout",
        type=number_up_to(VERIFY_SECONDS, "--timeout"),
        metavar="SECONDS",
        help=f"for all verify commands together (default {DEFAULT_SECONDS})",
    )


def text(value: str) -> str:
    if not value.strip() or len(value) > LONGEST_TEXT or "\0" in value:
        raise argparse.ArgumentTypeError(f"expected text of 1 to {LONGEST_TEXT} characters")
    return value.strip()


def _command(value: str) -> str:
    if all(line.strip()[:1] in ("", "#") for line in text(value).split("\n")):
        raise BadValue(RUNS_NOTHING)
    return text(value)


def learn_language(caller: Caller, source: Source, words: str) -> None:
    """A command may be the session's first message, and is then answered in the language of its words."""
    from pua.signals.text.prompts import read_prompt

    with caller.engine.sessions.editing(source) as row:
        row.state.language = row.state.language or read_prompt(words).language


def begin_work(terms: Terms, caller: Caller, source: Source) -> None:
    """Where the agent worked before says nothing about new terms, and the worktrees that exist now are not its own."""
    terms.changed_in, terms.acted_in, terms.changed_elsewhere = 0, 0, False
    terms.users_checkouts = Checkouts(find_directory(caller, source), caller.engine.sessions.digest).list_keys()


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
    """Where the session began, in the checkout that the agent is in now."""
    row, digest = caller.engine.sessions.get(source), caller.engine.sessions.digest
    here = Path(source.cwd).resolve()
    checkouts = find_checkouts(row.state.terms or Terms(root=row.place), digest, [here])
    return (checkouts and checkouts.holding(here)) or here


def bind(caller: Caller, source: Source, change: Callable[[Terms], None], *, afresh: bool = False) -> tuple[Terms, str]:
    """Hashes the protected files and saves the changed terms. Returns them with lines about those files."""
    engine, root = caller.engine, find_directory(caller, source)
    row, digest = engine.sessions.get(source), engine.sessions.digest
    terms = row.state.terms or Terms(root=0)
    # What the agent changed under the terms so far stays its to answer for.
    if afresh := afresh or terms.settled or terms.root != digest(str(root)):
        terms = replace(terms, settled=True, spans=[], examined_at=time.time(), last_event=time.time())
    terms.root, terms.below_top = digest(str(root)), tuple(map(digest, root.relative_to(find_top(root) or root).parts))
    change(terms)
    project = Project(root, Checkouts(root, digest), terms, Baseline(engine.database, row.id), digest)
    files = [path for path, protection in project.record(afresh=afresh).items() if protection != "supervisor"]
    terms.partial = project.partial
    with engine.sessions.editing(source) as row:
        row.state.terms = terms
    counted = PROTECTED(caller.language, count=len(files)) + (PARTIAL(caller.language) if terms.partial else "")
    return terms, "\n".join([*(describe_cover(glob, files, caller) for glob in terms.forbidden), counted])


def find_unsettled(caller: Caller, source: Source, contract: Contract | None) -> str:
    """Names the files that the agent changed, or may have, and that stay protected once `contract` is the contract."""
    engine, terms = caller.engine, caller.terms
    if terms is None or terms.settled:
        return ""
    session = engine.sessions.get(source).id
    old, new = (
        Site(engine.database, session, each, source.cwd, engine.go_host_side).find_workplaces()
        for each in (terms, replace(terms, contract=contract))
    )
    try:
        paths = [
            path or DELETED(caller.language)
            for before, after in zip(old, new, strict=True)
            for _, path, protection, _ in before.examine()
            if protection != "forbidden" or (path and after.protection(path))
        ]
    except BaselineDamaged:  # setting the terms again is the way to mend it
        return ""
    return quote(", ".join(dict.fromkeys(paths)), SHOWN)


def accept_files(caller: Caller, source: Source) -> None:
    """Takes the protected files as they are now, in the worktree too where the agent has one."""
    terms, _ = bind(caller, source, lambda _: None, afresh=True)
    engine = caller.engine
    for project in Site(
        engine.database, engine.sessions.get(source).id, terms, source.cwd, engine.go_host_side
    ).find_workplaces():
        project.examine()


def describe_cover(glob: str, files: Iterable[str], caller: Caller) -> str:
    covered = Globs([glob.removeprefix("!")])
    count = sum(path in covered for path in files)
    return (COVERS if count else COVERS_NONE)(caller.language, glob=quote(glob, SHOWN), count=count)


def show_commands(commands: list[str], caller: Caller) -> list[str]:
    return [VERIFY(caller.language, command=quote(command, SHOWN)) for command in commands]
