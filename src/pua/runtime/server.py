"""The resident server: the engine, kept loaded, behind HTTP on a Unix socket. It holds no truth of its own."""

import os
import signal
import socketserver
import sys
import time
from collections.abc import Callable
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from urllib.parse import unquote

import pua
from pua.faults import log_fault
from pua.limits import PAYLOAD_LIMIT

IDLE_SECONDS = 15 * 60
POLL_SECONDS = 0.5
CODE_CHECK_SECONDS = 2.0
STUCK_SECONDS = 30
PROVING_REQUESTS = 100  # a server that has answered so many is not part of a crash loop


class Server(socketserver.ThreadingUnixStreamServer):
    """A thread for each request, so that a slow one delays no other."""

    request_queue_size = 128
    timeout = POLL_SECONDS

    def __init__(self, home: Path, address: str) -> None:
        self.code = code_state()  # before the imports, so that a change during them is noticed
        from pua.engine import Engine
        from pua.runtime.dispatch import HostSideOnly, dispatch, leave_to_client

        self.engine, self.dispatch, self.host_side_only = Engine(home, leave_to_client), dispatch, HostSideOnly
        self.path = Path(address)
        self.path.unlink(missing_ok=True)  # left by a crash; we hold the lock
        super().__init__(address, Exchange)
        self.last_request = self.last_code_check = time.monotonic()
        self.answered = 0

    def serve_while_wanted(self, each_round: Callable[[], None] = lambda: None) -> None:
        while self.path.exists() and time.monotonic() - self.last_request < IDLE_SECONDS and self._code_is_current():
            each_round()
            self.handle_request()
        self.path.unlink(missing_ok=True)

    def _code_is_current(self) -> bool:
        """After an upgrade or a removal, the next hook starts whatever is installed then."""
        if time.monotonic() - self.last_code_check < CODE_CHECK_SECONDS:
            return True
        self.last_code_check = time.monotonic()
        return code_state() == self.code

    def handle_error(self, request: object, client_address: object) -> None:
        error = sys.exception()
        if error and not isinstance(error, ConnectionError | TimeoutError):  # a hook that went away is no fault
            log_fault(self.engine.home, "server", error)


class Exchange(BaseHTTPRequestHandler):
    """`POST /HOST` with the hook's payload. Any status but 200 tells the client to handle the event itself."""

    server: Server
    timeout = 5
    wbufsize = -1  # head and body leave in one write

    def do_POST(self) -> None:
        self.server.last_request = time.monotonic()
        size = int(self.headers.get("Content-Length", 0))
        if not 0 <= size <= PAYLOAD_LIMIT:
            self._send(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
            return
        request_id, mode = self.headers.get("Pua-Request", ""), unquote(self.headers.get("Pua-Mode", ""))
        payload = self.rfile.read(size)
        if len(payload) != size:  # the hook went away, and its retry must not be taken for a repeat
            return
        if not self.server.path.exists():  # a hook gave up on us, and may have handled this event long ago
            self._send(HTTPStatus.SERVICE_UNAVAILABLE)
            return
        try:
            output = self.server.dispatch(self.server.engine, self.path[1:], payload, request_id, mode)
        except self.server.host_side_only:
            self._send(HTTPStatus.MISDIRECTED_REQUEST)
        else:
            self.server.answered += 1
            self._send(HTTPStatus.OK, output)

    def _send(self, status: HTTPStatus, body: bytes = b"") -> None:
        self.send_response_only(status)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        """Requests are not logged."""


def code_state() -> dict[str, int]:
    state = {}
    for folder, folders, files in os.walk(Path(pua.__file__).parent):
        folders[:] = [name for name in folders if name != "__pycache__"]
        for path in (f"{folder}/{name}" for name in files):
            try:
                state[path] = os.stat(path).st_mtime_ns  # noqa: PTH116 (several times as fast)
            except FileNotFoundError:
                continue
    return state


def _show_life(server: Server) -> None:
    signal.alarm(STUCK_SECONDS)  # it has no handler, so the kernel ends a server that is stuck anywhere
    if server.answered >= PROVING_REQUESTS:
        server.answered = 0
        os.ftruncate(sys.stdin.fileno(), len(bytes(server.path)) + 1)  # only this start's line stays


def main(home: str, address: str) -> None:
    """Standard input is the lock file, locked."""
    os.umask(0o077)
    try:
        with Server(Path(home), address) as server:
            server.serve_while_wanted(lambda: _show_life(server))
        server.engine.database.close()
        os.ftruncate(sys.stdin.fileno(), 0)  # a clean exit, so the next start need not wait
    except Exception as error:
        log_fault(Path(home), "server", error)
