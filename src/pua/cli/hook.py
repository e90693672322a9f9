"""`pua hook HOST`: the hook client, by hand."""

import argparse

from pua.home import find_home
from pua.hosts import HOSTS
from pua.runtime import client


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("host", choices=HOSTS, help="the host that wrote the payload")


def run(args: argparse.Namespace) -> int:
    client.relay(args.host, str(find_home()))
    return 0
