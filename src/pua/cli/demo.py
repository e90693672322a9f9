"""`pua demo`"""

import argparse
from pathlib import Path

from rich.console import Console

from pua.replay.batch import Options, replay_file
from pua.replay.report import Report
from pua.settings import Settings

SESSION = Path(__file__).parent.parent / "replay" / "demo.jsonl"
INTRODUCTION = (
    "This session is made up: we wrote it, and no model took part. An agent patches a failing test five times, "
    "finds the cause, then says that a last edit is done without running anything. Here is what pua would tell it.\n"
)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--language", choices=("en", "zh"), default="en", help="the language of the messages")
    parser.add_argument("--json", action="store_true", help="print every finding, one JSON object a line")


def run(args: argparse.Namespace) -> int:
    session = replay_file(SESSION, Options(Settings(language=args.language), json=args.json))
    if args.json:
        print(session.json.decode(), end="")
        return 0
    session.file = SESSION.name
    console = Console()
    console.print(INTRODUCTION, highlight=False)
    report = Report(console, brief=False)
    report.add(session)
    report.finish()
    console.print("\n`pua replay` does this for your own sessions, and `pua install` does it live.", highlight=False)
    return 0
