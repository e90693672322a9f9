"""`pua panel`"""

import argparse
import os
import secrets
import socket
import threading
import webbrowser

import uvicorn

from pua.engine import Engine
from pua.faults import UserError
from pua.home import find_home
from pua.panel.entrance import Entrance
from pua.panel.query import answer_query
from pua.panel.server import LOOPBACK, make_app

HIGHEST_PORT = 65535


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=0, help="the port on 127.0.0.1 (default: any free one)")
    parser.add_argument("--no-open", action="store_true", help="print the address without opening a browser")


def run(args: argparse.Namespace) -> int:
    with _listen(args.port) as listener:
        port, token = listener.getsockname()[1], secrets.token_urlsafe(24)
        engine = Engine(find_home())
        answer_query(engine, {})  # reads the logs now, so that the first page is as quick as the rest
        entrance = Entrance()
        app = make_app(engine, token, port, entrance)
        url = f"http://{LOOPBACK}:{port}/?token={token}"
        print(f"{url}\nThis address works until you press Ctrl-C.", flush=True)
        if not args.no_open:
            door = f"http://{LOOPBACK}:{port}/enter?code={entrance.code}"
            threading.Thread(target=webbrowser.open, args=(door,), daemon=True).start()  # some browsers block
        # No access log: each address holds the token. No proxy headers: they would let a client give another port.
        config = uvicorn.Config(
            app, access_log=False, log_level="error", ws="none", lifespan="off", proxy_headers=False
        )
        uvicorn.Server(config).run([listener])
    return 0


def _listen(port: int) -> socket.socket:
    if not 0 <= port <= HIGHEST_PORT:
        raise UserError(f"--port must be from 0 to {HIGHEST_PORT}, not {port}")
    try:
        return socket.create_server((LOOPBACK, port))
    except OSError as error:
        cause = os.strerror(error.errno or 0)
        raise UserError(f"cannot listen on port {port}: {cause}. Leave out --port to get a free one.") from None
