"""`pua plan`"""

import argparse
import os
import shlex
from pathlib import Path

from pua.faults import UserError
from pua.plan.blocks import Problem
from pua.plan.directives import TEMPLATE
from pua.plan.log import audit
from pua.plan.selection import Move
from pua.plan.verdict import EXIT_CODES, Answer, Selector
from pua.safe_json import format_json

CHECK_SECONDS = 100.0  # below the two minutes that hosts give a shell call
LONGEST_CHECK_SECONDS = 24 * 3600


def configure(parser: argparse.ArgumentParser) -> None:
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument("--pool", metavar="FILE", help="rank the plans in this file")
    what.add_argument("--template", action="store_true", help="print the template of a pool")
    what.add_argument("--audit", action="store_true", help="print the filter and fallback rates from the log")
    move = parser.add_mutually_exclusive_group()
    move.add_argument("--fail", metavar="RANK", help="record that this rank failed, and get the next")
    move.add_argument("--rank", metavar="N", help="get this rank, once every better one has failed")
    move.add_argument("--check", metavar="RANK", help="run the command after `--`, and record it if it fails")
    parser.add_argument("--reason", default="", metavar="TEXT", help="for --fail: the result that was measured")
    parser.add_argument("--timeout", type=float, default=CHECK_SECONDS, metavar="SECONDS", help="for --check")
    parser.add_argument("--json", action="store_true", help=argparse.SUPPRESS)  # it always is
    parser.add_argument("command", nargs="*", metavar="-- COMMAND", help="for --check")


def run(args: argparse.Namespace) -> int:
    if bool(args.command) != (args.check is not None):
        raise UserError("--check and a command go together: --pool FILE --check RANK -- COMMAND")
    if not 0 < args.timeout <= LONGEST_CHECK_SECONDS:
        raise UserError(f"--timeout takes seconds, above 0 and up to {LONGEST_CHECK_SECONDS}")
    if args.pool is None:
        print(TEMPLATE if args.template else format_json(audit(), indent=0))
        return 0
    selector = Selector(Path(os.path.expanduser(args.pool)))  # noqa: PTH111 (pathlib's raises on an unknown user)
    try:
        answer = _answer(selector, args)
    except Problem as problem:
        answer = selector.refuse(problem)
    print(format_json(answer, indent=0))
    return EXIT_CODES[answer["verdict"]]


def _answer(selector: Selector, args: argparse.Namespace) -> Answer:
    if args.check is not None:
        return _check(selector, _parse_rank(args.check), args)
    if args.fail is None:
        return selector.answer(Move(None if args.rank is None else _parse_rank(args.rank)))
    if not args.reason.strip():
        raise Problem("no_reason")
    return selector.answer(Move(_parse_rank(args.fail), failed=True), args.reason)


def _check(selector: Selector, rank: int, args: argparse.Namespace) -> Answer:
    from pua.plan.trial import run_trial

    answer = selector.answer(Move(rank))
    if answer["verdict"] != "A":
        return answer
    check = run_trial(args.command, args.timeout)
    if check["outcome"] == "passed":
        answer["directive"] = selector.word("passed", **answer["chosen"])
    else:
        reason = f"--check: {check['outcome']}" + (f", exit {check['exit']}" if check["exit"] else "")
        answer = selector.answer(Move(rank, failed=True), reason)
    command = shlex.join(args.command) if len(args.command) > 1 else args.command[0]
    return answer | {"check": {"rank": rank, "command": command, **check}}


def _parse_rank(text: str) -> int:
    if not (text.strip().isdecimal() and len(text) < 10 and int(text) > 0):
        raise Problem("bad_rank", value=text[:20])
    return int(text)
