"""`pua lessons [forget ID]`"""

import argparse
from datetime import date
from pathlib import Path

from msgspec.structs import replace

from pua.commands.caller import Caller, Output
from pua.engine.lessons import identify_repository
from pua.faults import UserError
from pua.redaction import redact
from pua.wording import Text

NONE = Text(
    "No lessons yet. One is stored when the agent explains a breakthrough.",
    "还没有经验。agent 说明一次突破之后会存下一条。",
)
LESSON = Text(
    "{id:>3}  {day}  after {failures} failures{place}: {text}", "{id:>3}  {day}  失败 {failures} 次之后{place}：{text}"
)
ELSEWHERE = Text(", in another repository", "（其他仓库）")
FORGOTTEN = Text("Lesson {id} is deleted.", "已删除经验 {id}。")
UNKNOWN = Text("Name the lesson by an id that `pua lessons` lists.", "请用 `pua lessons` 列出的编号指定经验。")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("action", nargs="?", choices=("forget",), help="delete a lesson")
    parser.add_argument("id", nargs="?", type=int)


def run(args: argparse.Namespace, caller: Caller) -> Output:
    engine, language = caller.engine, caller.language
    if args.action:
        if not (0 < (args.id or 0) < 2**63 and engine.lessons.forget(args.id)):
            raise UserError(UNKNOWN(language))
        return Output(FORGOTTEN(language, id=args.id), {"forgotten": args.id})
    cwd = caller.source.cwd if caller.source else str(Path.cwd())
    stored = engine.lessons.all(identify_repository(cwd, engine.sessions.digest))
    lessons = [replace(lesson, text=redact(lesson.text)) for lesson in stored]  # laxer rules may have filed it
    lines = [
        LESSON(
            language,
            id=lesson.id,
            day=date.fromtimestamp(lesson.created),
            failures=lesson.failures,
            place="" if lesson.here else ELSEWHERE(language),
            text=lesson.text,
        )
        for lesson in lessons
    ]
    return Output("\n".join(lines) or NONE(language), lessons)
