"""`pua receipts [-n N] [--export csv|json] [--output FILE]`"""

import argparse
import heapq
import os
from collections.abc import Iterable
from operator import attrgetter
from pathlib import Path

from pua.commands.caller import Caller, Output
from pua.faults import UserError
from pua.home import open_private, write_private
from pua.receipts.overview import stream_receipts
from pua.receipts.receipt import Receipt
from pua.receipts.wording.export import EXPORTERS
from pua.receipts.wording.receipt import format_receipt
from pua.wording import Text

SHOWN, MOST_SHOWN = 5, 1000
NONE = Text("No receipts yet. /pua pushes the agent and opens one.", "还没有回执。用 /pua 施压一次就会开一张。")
BAD_COUNT = Text("-n takes 1 to {most}; --export gives all.", "-n 的范围是 1 到 {most}；要全部回执请用 --export。")
NEEDS_EXPORT = Text("--output and --force go with --export.", "--output 和 --force 要与 --export 一起用。")
EXISTS = Text(
    "{path} exists. Name another --output, or add --force.", "{path} 已存在。请换一个 --output，或加上 --force。"
)
IS_LOG = Text("{path} is a receipt log. Name another --output.", "{path} 是回执日志。请换一个 --output。")
IS_FOLDER = Text("{path} is a directory. Name a file for --output.", "{path} 是目录。请给 --output 一个文件名。")
NO_FOLDER = Text("Cannot write {path}: its folder does not exist.", "无法写入 {path}：所在目录不存在。")
UNWRITABLE = Text("Cannot write {path}: {cause}", "无法写入 {path}：{cause}")
EXPORTED = Text("Receipts written to {path}: {count}.", "已将 {count} 张回执写入 {path}。")


def configure(parser: argparse.ArgumentParser) -> None:
    amount = parser.add_mutually_exclusive_group()
    amount.add_argument("-n", type=int, default=SHOWN, help=f"show the last N (default {SHOWN})")
    amount.add_argument("--export", choices=EXPORTERS, help="give all receipts in this format")
    parser.add_argument(
        "--output", metavar="FILE", help="the file to write (default: standard output, or from a chat, in pua's home)"
    )
    parser.add_argument("--force", action="store_true", help="replace the file if it exists")


def run(args: argparse.Namespace, caller: Caller) -> Output:
    language = caller.language
    if args.export:
        return _export(args, caller, stream_receipts(caller.engine.receipts))
    if args.output or args.force:
        raise UserError(NEEDS_EXPORT(language))
    if not 1 <= args.n <= MOST_SHOWN:
        raise UserError(BAD_COUNT(language, most=MOST_SHOWN))
    ordered = ((receipt.time, place, receipt) for place, receipt in enumerate(stream_receipts(caller.engine.receipts)))
    latest = [receipt for _, _, receipt in heapq.nlargest(args.n, ordered)]
    return Output("\n\n".join(format_receipt(receipt, language) for receipt in latest) or NONE(language), latest)


def _export(args: argparse.Namespace, caller: Caller, receipts: Iterable[Receipt]) -> Output:
    language, path = caller.language, caller.engine.home / f"receipts-export.{args.export}"
    if args.output:
        named = os.path.expanduser(args.output)  # noqa: PTH111, since Path's raises at an unknown user
        path = Path(caller.source.cwd if caller.source else Path.cwd(), named)
    by_time = sorted(receipts, key=attrgetter("time"))
    text = EXPORTERS[args.export](by_time)
    if not (args.output or caller.source):
        return Output(text.removesuffix("\n"), by_time)
    try:
        if path.resolve() in map(Path.resolve, caller.engine.receipts.log_paths()):
            raise UserError(IS_LOG(language, path=path))
        if path.is_dir():
            raise UserError(IS_FOLDER(language, path=path))
        if args.output and not path.parent.is_dir():
            raise UserError(NO_FOLDER(language, path=path))
        _write(path, text, args.force)
    except OSError as error:
        problem = EXISTS if path.is_file() and not args.force else UNWRITABLE
        raise UserError(problem(language, path=path, cause=error.strerror)) from None
    return Output(EXPORTED(language, count=len(by_time), path=path), {"path": str(path), "count": len(by_time)})


def _write(path: Path, text: str, force: bool) -> None:
    if force and path.is_file():
        write_private(path, text)
    else:
        with open(path, "x", encoding="utf-8", opener=open_private) as file:
            file.write(text)
