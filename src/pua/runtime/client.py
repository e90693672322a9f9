"""The hook client. It starts on every event, so until the server fails it imports only what is built in.

Even `os`, `socket` and `contextlib` would each cost a good part of the time that it is allowed.
"""

import sys

if sys.platform != "win32":
    import _socket
    import posix

PAYLOAD_LIMIT = 16 * 1024 * 1024
SERVER_WAIT_SECONDS = 1.5
SOCKET_PATH_LIMIT = 100  # bytes; macOS allows 103 and Linux 107


def main(host: str, installed_home: str) -> None:
    relay(host, installed_home)
    if sys.platform != "win32":
        posix._exit(0)  # everything is flushed and closed, and tearing the interpreter down costs a millisecond


def relay(host: str, installed_home: str) -> None:
    """Answer the payload on standard input."""
    payload = sys.stdin.buffer.read(PAYLOAD_LIMIT + 1)
    home = _variable("PUA_HOME") or installed_home
    if not home.startswith("/"):
        from pathlib import Path

        home = str(Path(home).expanduser().absolute())
    mode = _variable("PUA_MODE")
    request_id = _variable("PUA_REQUEST_ID")
    address = "" if _variable("PUA_NO_SERVER") not in ("", "0") else socket_path(home)
    output = None
    if address and len(payload) <= PAYLOAD_LIMIT:
        is_shim, request_id = bool(request_id), request_id or posix.urandom(12).hex()
        output = _try_servers(home, address, host, payload, request_id, mode)
        if is_shim and is_private(address.rpartition("/")[0]):  # it can go there directly from now on
            sys.stderr.buffer.write(b"pua-socket %s\n" % _encode(address))
            sys.stderr.buffer.flush()
    if output is None:
        from pua.runtime.local import handle_here

        output = handle_here(home, host, payload, request_id, mode)
    sys.stdout.buffer.write(output)
    sys.stdout.buffer.flush()


def _try_servers(home: str, address: str, host: str, payload: bytes, request_id: str, mode: str) -> bytes | None:
    """The running one, or else a new one: after a crash, many hooks that each load the engine would starve."""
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
    quoted_mode = "".join(f"%{byte:02x}" for byte in _encode(mode))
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


def socket_path(home: str) -> str:
    """Empty where there are no Unix sockets. Each copy of the code has a server of its own."""
    if sys.platform == "win32":
        return ""
    path = f"{home}/run/{fingerprint(home)}.sock"
    return path if len(_encode(path)) <= SOCKET_PATH_LIMIT else f"/tmp/pua-{posix.getuid()}/{fingerprint(home)}.sock"


def fingerprint(home: str) -> str:
    """A server keeps the `DSH_HOME` that it started with, and writes receipts there, so each value has its own."""
    homes = home.rstrip("/") + _variable("DSH_HOME")
    identity = _encode(f"{homes} {__file__} {sys.version} {sys.modules['pua'].__version__}")
    return f"{int.from_bytes(identity) % (2**64 - 59):016x}"  # modulo a prime: a hash that needs no import


def is_private(directory: str) -> bool:
    """Sessions go through the socket, so nobody else may have been able to put it there."""
    try:
        status = posix.lstat(directory)
    except OSError:
        return False
    return status.st_uid == posix.getuid() and status.st_mode & 0o170777 == 0o040700


def _variable(name: str) -> str:
    if sys.platform == "win32":
        import os

        return os.environ.get(name, "")
    return posix.environ.get(name.encode(), b"").decode(sys.getfilesystemencoding(), "surrogateescape")


def _encode(text: str) -> bytes:
    return text.encode(sys.getfilesystemencoding(), "surrogateescape")
