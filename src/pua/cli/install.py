"""`pua install [HOST…]`"""

import argparse
import os
import sys
from pathlib import Path

from pua.cli.plan_skill import install_skill
from pua.config import SettingsError, load_config
from pua.faults import UserError
from pua.home import find_home
from pua.hosts import HOSTS, Host, load_host
from pua.hosts.claude_code.statusline import StatusLine
from pua.hosts.installs import remember_install
from pua.runtime.launch import client_command
from pua.runtime.selftest import try_client

BACKUPS_NAME = "backups"
STATUS_LINE_HOST = "claude-code"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("hosts", nargs="*", metavar="HOST", help=f"{', '.join(HOSTS)}; by default, those found")
    parser.add_argument("--status-line", action="store_true", help="also set Claude Code's status line, if it has none")
    parser.add_argument("--replace-plan-select", action="store_true", help="back up and replace another such skill")


def run(args: argparse.Namespace) -> int:
    home = find_home()
    hosts = {name: load_host(name) for name in args.hosts or HOSTS if args.hosts or load_host(name).is_present()}
    if not hosts:
        raise UserError(f"no agent host was found; name one to install for it anyway: {', '.join(HOSTS)}")
    problems = []
    for name, host in hosts.items():
        try:
            problems += _install_host(name, host, home)
        except UserError as error:
            if len(hosts) == 1:
                raise
            print(f"{name}: not installed: {error}")  # and the other hosts go on
            problems.append(str(error))
    for note in install_skill(home / BACKUPS_NAME, replace=args.replace_plan_select):
        print(f"plan-select: {note}")
    if STATUS_LINE_HOST in hosts and (args.status_line or StatusLine().is_installed()):
        problems += _set_status_line(home)
    if cache := next((folder for folder in Path(sys.prefix).parents if (folder / "CACHEDIR.TAG").is_file()), None):
        print(f"pua runs from the cache {cache}, and stops when that is cleared; install it with pipx or `uv tool`")
    try:
        config = load_config(home, os.environ.get("PUA_MODE"))
    except SettingsError as error:
        print(f"pua stays silent until this is fixed: {error}")
        return 1
    print(f"Mode: {config.settings.mode}. `pua mode NAME` changes it.")
    for _, mistake in config.mistakes:
        print(mistake.en)
    return 1 if problems else 0


def _install_host(name: str, host: Host, home: Path) -> list[str]:
    """Returns the problems."""
    client = client_command(name, home)
    try:
        for note in host.install(client, home / BACKUPS_NAME):
            print(f"{name}: {note}")
    finally:
        if host.installed_client() is not None:  # even in part
            remember_install(home, name, host.root)
    failure = try_client(host.installed_client() or [], host.PROBE)
    print(f"{name}: self-test {f'failed: {failure}' if failure else 'passed'}")
    for problem in host.diagnose(client):
        print(f"{name}: {problem}")
    return [failure] if failure else []


def _set_status_line(home: Path) -> list[str]:
    """Returns the problems."""
    try:
        for note in StatusLine().install(client_command(STATUS_LINE_HOST, home), home / BACKUPS_NAME):
            print(f"{STATUS_LINE_HOST}: {note}")
    except UserError as error:
        print(f"{STATUS_LINE_HOST}: no status line: {error}")
        return [str(error)]
    return []
