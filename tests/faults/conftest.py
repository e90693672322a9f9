import json
import os
import subprocess
import sys

import pytest


@pytest.fixture
def program(home):
    """`pua` as a process, started through `prefix`. Returns its status and all that it printed."""

    def run(*words, prefix=(), **variables):
        environment = {"HOME": os.environ["HOME"], "PATH": "", **variables}
        command = [*prefix, sys.executable, "-m", "pua", *words]
        result = subprocess.run(command, env=environment, cwd=home.parent, capture_output=True, timeout=60)
        return result.returncode, (result.stdout + result.stderr).decode()

    return run


@pytest.fixture
def diagnosis(program):
    """What the doctor finds, besides that pua is not installed."""

    def run(**options):
        problems = json.loads(program("doctor", "--json", **options)[1])["problems"]
        return "\n".join(problem for problem in problems if "not installed" not in problem)

    return run
