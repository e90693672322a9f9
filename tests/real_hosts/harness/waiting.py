import time

PATIENCE = 180  # seconds; only a hang takes this long, even on a loaded machine


def wait_until(condition, describe):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(describe())
        time.sleep(0.05)
