"""`pua hook HOST`: the hook client, by hand."""

import argparse

from pua.home import find_home
from pua.hosts import HOSTS
from pua.runtime import client


def configure(parser: argparse.ArgumentParser) -> None:
    # Not `choices`: argparse would exit with 2, which hosts take for a denial. An unknown name is logged.
    parser.add_argument("host", help=f"the host that wrote the payload: {', '.join(HOSTS)}")


def run(args: argparse.Namespace) -> int:
    client.relay(args.host, str(find_home()))
    return 0
