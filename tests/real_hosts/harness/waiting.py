import time

PATIENCE = 180  # seconds; only a hang takes this long, even on a loaded machine


class HostTimeout(TimeoutError):
    """The host's own terminal did not start, or did not show typed keys. pua has no part in either."""


def holds_within(seconds, condition):
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.05)
    return True


def wait_until(condition, describe, error=TimeoutError):
    if not holds_within(PATIENCE, condition):
        raise error(describe())
