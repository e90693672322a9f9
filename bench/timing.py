"""Timing processes on a noisy machine: take turns, and keep the medians."""

import subprocess
import sys
import time
from pathlib import Path
from statistics import median

BARE_START = [sys.executable, "-I", "-S", "-c", "pass"]
PUA = Path(sys.executable).with_name("pua")


def clean_environment(home):
    return {"HOME": str(home), "TMPDIR": str(home), "LANG": "C.UTF-8"}


def spawn(command, home, stdin=b"", **variables):
    """Run a command in a scratch home and return what it printed."""
    env = clean_environment(home) | variables
    return subprocess.run(command, input=stdin, stdout=subprocess.PIPE, cwd=home, env=env, check=True).stdout


def seconds(action, *arguments):
    began = time.perf_counter()
    action(*arguments)
    return time.perf_counter() - began


def interleaved(rounds, *actions):
    """The median seconds of each action, after one round to warm the caches."""
    _, *timed = ([seconds(action) for action in actions] for _ in range(rounds + 1))
    return [median(column) for column in zip(*timed, strict=True)]
