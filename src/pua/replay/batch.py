"""Replay many sessions, on all cores, in the order given."""

import os
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import msgspec

from pua.faults import UserError
from pua.hosts.transcripts import NoTranscript, load_readers
from pua.record.digest import Digest
from pua.record.moment import Context
from pua.replay.findings import SessionReport
from pua.replay.session import SessionReplay
from pua.settings import Settings
from pua.signals.runners import load_runners
from pua.voice.speaker import Speaker

PARALLEL_FROM_BYTES = 3_000_000  # below this, starting workers costs more than it saves
MOST_WORKERS = 60  # Windows waits for at most 63 handles at once, and the pool has some of its own


class Options(msgspec.Struct, frozen=True):
    settings: Settings
    user_runners: str = ""
    json: bool = False
    home: Path | None = None  # for the user's personas


def find_transcripts(paths: list[Path]) -> list[Path]:
    """With no path, the history of every host."""
    readers = load_readers().values()
    if missing := [path for path in paths if not (path.exists() or _is_stored_session(path))]:
        raise UserError(f"{missing[0]}: no such file or directory")
    files = [] if paths else sorted(path for reader in readers for path in reader.find_history())
    patterns = {pattern for reader in readers for pattern in reader.FILES}
    for path in paths:
        files += sorted(file for pattern in patterns for file in path.rglob(pattern)) if path.is_dir() else [path]
    sessions = ([each for reader in readers for each in reader.sessions_in(file)] or [file] for file in files)
    return list(dict.fromkeys(session for found in sessions for session in found))


def replay_all(files: list[Path], options: Options) -> Iterator[SessionReport]:
    replay = partial(replay_file, options=options)
    workers = min(len(files), _count_cores(), MOST_WORKERS)
    if workers < 2 or _count_bytes(files) < PARALLEL_FROM_BYTES:
        yield from map(replay, files)
        return
    import multiprocessing
    import signal

    with multiprocessing.Pool(workers, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(replay, files, chunksize=max(1, min(8, len(files) // (8 * workers))))


def replay_file(path: Path, options: Options) -> SessionReport:
    context = Context(options.settings, load_runners(options.user_runners), Digest(b""))
    replay = SessionReplay(path, context, Speaker(options.home))
    lines, encoder = bytearray(), msgspec.json.Encoder()
    try:
        for finding in replay.findings():
            if options.json:
                encoder.encode_into(finding, lines, -1)
                lines += b"\n"
    except NoTranscript as error:
        replay.report.error = str(error)
    except OSError as error:
        replay.report.error = error.strerror or "cannot be read"
    replay.report.json = bytes(lines)
    return replay.report


def _is_stored_session(path: Path) -> bool:
    """`file/session`, in a file that holds many."""
    return any(path in reader.sessions_in(path.parent) for reader in load_readers().values())


def _count_bytes(sessions: list[Path]) -> int:
    files = {path.parent if path.parent.is_file() else path for path in sessions}
    return sum(file.stat().st_size for file in files if file.exists())


def _count_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
