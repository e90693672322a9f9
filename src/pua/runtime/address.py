"""Where a home's server listens. The hook client imports this, so it uses only what is built into Python."""

import sys

if sys.platform != "win32":
    import posix

SOCKET_PATH_LIMIT = 100  # bytes; macOS allows 103 and Linux 107


def socket_path(home: str) -> str:
    """Empty where there are no Unix sockets. Each copy of the code has a server of its own."""
    if sys.platform == "win32":
        return ""
    path = f"{home}/run/{fingerprint(home)}.sock"
    return path if len(to_bytes(path)) <= SOCKET_PATH_LIMIT else f"/tmp/pua-{posix.getuid()}/{fingerprint(home)}.sock"


def fingerprint(home: str) -> str:
    """A server keeps the `DSH_HOME` that it started with, and writes receipts there, so each value has its own."""
    homes = home.rstrip("/") + read_variable("DSH_HOME")
    identity = to_bytes(f"{homes} {__file__} {sys.version} {sys.modules['pua'].__version__}")
    return f"{int.from_bytes(identity) % (2**64 - 59):016x}"  # modulo a prime: a hash that needs no import


def is_private(directory: str) -> bool:
    """Sessions go through the socket, so nobody else may have been able to put it there."""
    try:
        status = posix.lstat(directory)
    except OSError:
        return False
    return status.st_uid == posix.getuid() and status.st_mode & 0o170777 == 0o040700


def read_variable(name: str) -> str:
    if sys.platform == "win32":
        import os

        return os.environ.get(name, "")
    return posix.environ.get(name.encode(), b"").decode(sys.getfilesystemencoding(), "surrogateescape")


def to_bytes(text: str) -> bytes:
    return text.encode(sys.getfilesystemencoding(), "surrogateescape")
