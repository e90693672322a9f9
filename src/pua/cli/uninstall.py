"""`pua uninstall [HOST…] [--purge]`"""

import argparse
import contextlib
import json
from pathlib import Path

from pua.cli.install import BACKUPS_NAME, STATUS_LINE_HOST
from pua.cli.plan_skill import uninstall_skill
from pua.config import CONFIG_NAME
from pua.faults import LOG_NAME, UserError
from pua.feedback.log import FEEDBACK_NAME
from pua.feedback.schedule import COUNTER_NAME
from pua.home import find_home, read_user_file
from pua.hosts import HOSTS, Host, load_installs
from pua.hosts.claude_code.statusline import StatusLine
from pua.hosts.installs import forget_install
from pua.hosts.settings_file import COPIES
from pua.receipts.storage.tables import RECEIPTS_NAME, Receipts
from pua.runtime.lifecycle import RUN_NAME, stop_servers
from pua.runtime.outage import TOLD_NAME
from pua.settings import Settings
from pua.store.database import DATABASE_NAME, Database
from pua.store.journal import JOURNAL_NAME
from pua.store.repair import DAMAGED
from pua.store.waiting import GAVE_UP
from pua.voice.wordbook import WORDBOOK_NAME

# The home may be shared with another tool, and holds files that the user wrote. Those stay.
OWN_FILES = (
    *(DATABASE_NAME + suffix for suffix in ("", "-wal", "-shm", GAVE_UP, f"{DAMAGED}*")),
    *(LOG_NAME + suffix for suffix in ("", ".1")),
    *(f"{RUN_NAME}/*{suffix}" for suffix in (".lock", ".pid", ".sock")),
    *(f"{BACKUPS_NAME}/{name}" for name in COPIES),  # a host's settings can hold tokens
    f"{TOLD_NAME}/*",
    JOURNAL_NAME,
    RECEIPTS_NAME,
    FEEDBACK_NAME,
    COUNTER_NAME,
    WORDBOOK_NAME,
)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("hosts", nargs="*", metavar="HOST", help=f"{', '.join(HOSTS)}; by default, all")
    parser.add_argument(
        "--purge",
        action="store_true",
        help="also delete pua's data, and its copies of hosts' settings",
    )


def run(args: argparse.Namespace) -> int:
    home = find_home()
    _, *shared_logs = Receipts(Database(home), home).log_paths()
    hosts = {name: load_installs(name, home) for name in args.hosts or HOSTS}
    notes = [f"{name}: {note}" for name in hosts for host in hosts[name] for note in _remove(name, host, home)]
    remaining = {name for name in HOSTS for host in load_installs(name, home) if host.installed_client() is not None}
    if not remaining:
        notes += [f"plan-select: {note}" for note in uninstall_skill(home / BACKUPS_NAME)]
    print("\n".join(notes) or "pua was not installed.")
    if not stop_servers(home):
        raise UserError("pua's server did not stop; close the sessions that use it and try again")
    if args.purge:
        _purge(home)
        print(f"Deleted pua's data; other files stay in {home}." if home.exists() else f"Deleted {home}.")
        if (home / BACKUPS_NAME).exists():
            print(f"The copies of hosts' settings are deleted. Your own files stay in {home / BACKUPS_NAME}.")
        for shared in filter(Path.exists, shared_logs):
            print(f"The receipts from DSH stay in {shared}, since another tool may write there too.")
    elif home.exists():
        print(f"Your data stays in {home}; --purge deletes it.")
    return 1 if remaining & hosts.keys() else 0


def _remove(name: str, host: Host, home: Path) -> list[str]:
    notes = host.uninstall(home / BACKUPS_NAME)
    if name == STATUS_LINE_HOST:
        notes += StatusLine(host.root).uninstall()
    if host.installed_client() is None:
        forget_install(home, name, host.root)
    return notes


def _purge(home: Path) -> None:
    for pattern in OWN_FILES:
        for path in home.glob(pattern):
            path.unlink()
    _forget_settings(home / CONFIG_NAME)
    for folder in (home / RUN_NAME, home / TOLD_NAME, home / BACKUPS_NAME, home):
        with contextlib.suppress(OSError):  # not empty
            folder.rmdir()


def _forget_settings(path: Path) -> None:
    """A file with keys that we don't know, or that we can't read, is also another tool's."""
    with contextlib.suppress(ValueError, OSError, RecursionError):
        fields = json.loads(read_user_file(path))
        if isinstance(fields, dict) and fields.keys() <= set(Settings.__struct_fields__):
            path.unlink()
