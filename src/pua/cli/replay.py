"""`pua replay [PATH…]`"""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from pua.config import load_settings
from pua.config.runners import read_user_runners
from pua.faults import UserError
from pua.home import find_home
from pua.replay.batch import Options, find_transcripts, replay_all
from pua.replay.findings import SessionReport
from pua.voice.quoting import printable

PROGRESS_FROM_FILES = 20
MOST_COMPLAINTS = 20


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", nargs="*", type=Path, metavar="PATH", help="transcripts, or folders of them (default: your history)"
    )
    parser.add_argument("--json", action="store_true", help="print every finding, one JSON object a line")
    parser.add_argument("--full", action="store_true", help="print whole messages even for many sessions")


def run(args: argparse.Namespace) -> int:
    files = find_transcripts(args.paths)
    if not files:
        raise UserError("found no transcript" + (" there" if args.paths else " in any host's history"))
    home = find_home()
    options = Options(replace(load_settings(home), mode="auto"), read_user_runners(home), args.json, home)
    unread: list[Path] = []
    sessions = _readable(_with_progress(replay_all(files, options), len(files), args.json), unread)
    if args.json:
        for session in sessions:
            sys.stdout.buffer.write(session.json)
    else:
        _print_report(sessions, brief=len(files) > 1 and not args.full)
    # A folder may hold other files, but a file that was named has to be a transcript.
    return 2 if len(unread) == len(files) or set(unread) & set(args.paths) else 0


def _print_report(sessions: Iterator[SessionReport], *, brief: bool) -> None:
    from rich.console import Console

    from pua.replay.report import Report

    report = None
    for session in sessions:
        report = report or Report(Console(), brief=brief)
        report.add(session)
    if report:
        report.finish()


def _readable(sessions: Iterator[SessionReport], unread: list[Path]) -> Iterator[SessionReport]:
    for session in sessions:
        complaints = session.skipped_lines[:MOST_COMPLAINTS]
        if more := len(session.skipped_lines) - len(complaints):
            complaints.append(f"{session.file}: skipped {more} more lines")
        if session.error:
            complaints.append(f"{session.file}: {session.error}")
            unread.append(Path(session.file))
        for complaint in complaints:
            print(f"pua: {printable(complaint)}", file=sys.stderr)
        if not session.error:
            yield session


def _with_progress(sessions: Iterator[SessionReport], total: int, json: bool) -> Iterator[SessionReport]:
    if total < PROGRESS_FROM_FILES or not sys.stderr.isatty() or (json and sys.stdout.isatty()):
        yield from sessions
        return
    from rich.console import Console
    from rich.progress import Progress

    # No refresh thread, since workers are forked. The report waits, or it would scroll the bar away.
    bar = Progress(console=Console(stderr=True), transient=True, auto_refresh=False, redirect_stdout=False)
    waiting = []
    with bar:
        for session in bar.track(sessions, total, description="Replaying"):
            if json:
                yield session
            else:
                waiting.append(session)
    yield from waiting
