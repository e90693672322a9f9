"""`pua rank [--days N]`"""

import argparse
from collections.abc import Iterator
from datetime import date

from pua.commands.caller import Caller, Output
from pua.faults import UserError
from pua.receipts.overview import stream_receipts
from pua.receipts.receipt import Receipt
from pua.receipts.statistics.comparison import compare_arms
from pua.receipts.statistics.days import MOST_DAYS, span
from pua.receipts.statistics.ranking import rank
from pua.receipts.wording.ranking import format_ranking
from pua.wording import Text

BAD_DAYS = Text("--days takes 1 to {most}, or 0 for all time.", "--days 的范围是 1 到 {most}，0 表示全部时间。")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--days", type=int, default=1, metavar="N", help="rank the last N days; 0 is all time")


def run(args: argparse.Namespace, caller: Caller) -> Output:
    store, language, today = caller.engine.receipts, caller.language, date.today()
    if not 0 <= args.days <= MOST_DAYS:
        raise UserError(BAD_DAYS(language, most=MOST_DAYS))
    start, end = span(args.days, today)
    receipts = stream_receipts(store)
    drawn: list[Receipt] = []
    withheld = 0

    def choose() -> Iterator[Receipt]:
        """The log is read once, so what the holdout needs is noted on the way."""
        nonlocal withheld
        for receipt in receipts:
            if receipt.first_of_lot:
                drawn.append(receipt)
            if start <= receipt.time < end:
                if receipt.arm == "withheld" and receipt.verdict:
                    withheld += 1
                yield receipt

    ranking = rank(choose(), store.base_rates())
    effects = compare_arms(drawn, store.followed())
    data = {"date": today, "days": args.days, "phrases": ranking.phrases, "automatic": ranking.automatic}
    return Output(format_ranking(ranking, effects, args.days, withheld, language), data | {"effects": effects})
