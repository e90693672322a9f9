"""pua's only network request: one POST, to the address that the user configured."""

import http.client
from urllib.parse import SplitResult, urlsplit

from pua.faults import UserError

TIMEOUT_SECONDS = 3
LOOPBACK = ("localhost", "127.0.0.1", "::1")


def parse_address(url: str) -> SplitResult:
    try:
        address = urlsplit(url)
        is_safe = address.scheme == "https" or (address.scheme == "http" and address.hostname in LOOPBACK)
        is_plain = url.isascii() and url.isprintable() and " " not in url and "@" not in address.netloc
        if is_safe and is_plain and address.hostname and address.port != 0:
            return address
    except ValueError:
        pass
    raise UserError("feedback_url must be an ASCII https address, or http on loopback, with no user name or password")


def post(address: SplitResult, body: str) -> str:
    """Returns what went wrong, if anything. A redirect is not followed."""
    kind = http.client.HTTPSConnection if address.scheme == "https" else http.client.HTTPConnection
    connection = kind(address.netloc, timeout=TIMEOUT_SECONDS)
    target = (address.path or "/") + (f"?{address.query}" if address.query else "")
    try:
        connection.request("POST", target, body.encode(), {"Content-Type": "application/json"})
        status = connection.getresponse().status
    except TimeoutError:
        return f"no answer within {TIMEOUT_SECONDS} s"
    except (OSError, UnicodeError, http.client.HTTPException) as error:
        return getattr(error, "strerror", None) or type(error).__name__
    finally:
        connection.close()
    return "" if 200 <= status < 300 else f"HTTP {status}"
