"""The hook client. It starts on every event, so until the server fails it imports only what is built in.

Even `os`, `socket` and `contextlib` would each cost a good part of the time that it is allowed.
"""

import sys

from pua.limits import PAYLOAD_LIMIT, SERVER_WAIT_SECONDS
from pua.runtime.address import is_private, read_variable, socket_path, to_bytes

if sys.platform != "win32":
    import _socket
    import posix


def main(host: str, installed_home: str) -> None:
    relay(host, installed_home)
    if sys.platform != "win32":
        posix._exit(0)  # everything is flushed and closed, and tearing the interpreter down costs a millisecond


def relay(host: str, installed_home: str) -> None:
    """Answer the payload on standard input."""
    payload = sys.stdin.buffer.read(PAYLOAD_LIMIT + 1)
    home = read_variable("PUA_HOME") or installed_home
    if not home.startswith("/"):
        from pathlib import Path

        home = str(Path(home).expanduser().absolute())
    mode = read_variable("PUA_MODE")
    request_id = read_variable("PUA_REQUEST_ID")
    address = "" if read_variable("PUA_NO_SERVER") not in ("", "0") else socket_path(home)
    output = None
    if address and len(payload) <= PAYLOAD_LIMIT:
        is_shim, request_id = bool(request_id), request_id or posix.urandom(12).hex()
        output = _try_servers(home, address, host, payload, request_id, mode)
        if is_shim and is_private(address.rpartition("/")[0]):  # it can go there directly from now on
            sys.stderr.buffer.write(b"pua-socket %s\n" % to_bytes(address))
            sys.stderr.buffer.flush()
    if output is None:
        from pua.runtime.local import handle_here

        output = handle_here(home, host, payload, request_id, mode)
    sys.stdout.buffer.write(output)
    sys.stdout.buffer.flush()


def _try_servers(home: str, address: str, host: str, payload: bytes, request_id: str, mode: str) -> bytes | None:
    """Asks the running server, or starts one. Many hooks that each loaded the engine would overload the machine."""
    for may_start in (True, False):
        try:
            if is_private(address.rpartition("/")[0]):
                return ask_server(address, host, payload, request_id, mode)
        except TimeoutError:
            return None  # this hook has waited long enough, and the next one starts another
        except OSError:
            pass
        if may_start:
            from pua.runtime.lifecycle import await_server, start_server

            start_server(home, address)
            await_server(home, address)
    return None


def ask_server(address: str, host: str, payload: bytes, request_id: str, mode: str) -> bytes | None:
    """None if the server leaves the event to us. Raises OSError if there is no working server."""
    quoted_mode = "".join(f"%{byte:02x}" for byte in to_bytes(mode))
    head = f"POST /{host} HTTP/1.0\r\nContent-Length: {len(payload)}\r\n"
    head += f"Pua-Request: {request_id}\r\nPua-Mode: {quoted_mode}\r\n\r\n"
    connection = _socket.socket(_socket.AF_UNIX, _socket.SOCK_STREAM)
    try:
        connection.settimeout(SERVER_WAIT_SECONDS)
        connection.connect(address)
        connection.sendall(head.encode() + payload)
        response = b"".join(iter(lambda: connection.recv(65536), b""))
    except TimeoutError:
        posix.unlink(address)  # later hooks need not wait for it, and it exits if it ever wakes
        raise
    finally:
        connection.close()
    status, complete, body = response.partition(b"\r\n\r\n")
    if not complete:
        raise ConnectionResetError
    return body if status.startswith(b"HTTP/1.0 200") else None
