"""`pua panel` as a user starts it."""

import os
import subprocess
import sys
from contextlib import contextmanager
from typing import NamedTuple


class Panel(NamedTuple):
    url: str
    process: subprocess.Popen


@contextmanager
def run_panel(home, *options, browser=None):
    command = [sys.executable, "-m", "pua", "panel", *([] if browser else ["--no-open"]), *options]
    environment = {"HOME": str(home.parent), "PUA_HOME": str(home), "BROWSER": str(browser or "")}
    environment |= {name: os.environ[name] for name in ("TZ", "LD_LIBRARY_PATH") if name in os.environ}
    pipe = subprocess.PIPE
    with subprocess.Popen(command, env=environment, stdout=pipe, stderr=pipe, text=True) as process:
        try:
            yield Panel(process.stdout.readline().strip(), process)
        finally:
            process.kill()
