"""`pua dsh-bundle`"""

import argparse
import shlex

from pua.cli.install import BACKUPS_NAME
from pua.home import find_home
from pua.hosts.dsh.installer import Installer
from pua.hosts.installs import remember_install
from pua.runtime.launch import client_command


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "`pua install dsh` needs no plugin manager, and covers every profile."


def run(args: argparse.Namespace) -> int:
    home, installer = find_home(), Installer()
    for note in installer.write_bundle(client_command("dsh", home), home / BACKUPS_NAME):
        print(note)
    remember_install(home, "dsh", installer.root)
    print("Choose this folder under Plugins in the desktop app, or run:")
    print(f"dsh plugin --profile web add {shlex.quote(str(installer.folder.path))}")
    return 0
