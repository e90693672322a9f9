"""Whether a person is watching. No payload says so, but each message in the transcript names how the host was run."""

from pua.hosts.tail import read_tail

TAIL = 32 * 1024
KEY = b'"entrypoint":"'


def is_attended(transcript_path: str | None) -> bool:
    """`cli` is the terminal UI, and `-p` is `sdk-cli`. Anything else is taken for headless."""
    if not transcript_path:
        return False
    _, found, rest = read_tail(transcript_path, TAIL).rpartition(KEY)
    return bool(found) and rest.startswith(b'cli"')
