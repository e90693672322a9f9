import pytest

from pua.signals.calls import read_call
from pua.signals.runners import load_runners
from tests.chat import shell

CRASH = "/bin/bash: line 1:   412 Segmentation fault      ./sum"


@pytest.mark.parametrize(
    ("command", "output", "outcome"),
    [
        ('gcc sum.c -o sum && ./sum; echo "exit=$?"', f"{CRASH}\nexit=139", "failed"),
        ("./sum 2>&1 | tail", "", "unknown"),
        ("python3 test_sum.py 2>&1 | tail", "", "ok"),
        ("./sum; echo done", f"{CRASH}\ndone", "failed"),
        ("pytest -q > out.log 2>&1; echo $?", "1", "failed"),
        ("pytest -q > out.log 2>&1; echo $?", "0", "ok"),
        ('grep absent a.py; echo "rc: $?"', "rc: 1", "ok"),
        ("PY=python3; $PY -m pytest -q | tail -1", "1 failed in 0.1s", "failed"),
    ],
)
def test_an_exit_code_that_was_echoed_or_hidden(command, output, outcome):
    assert read_call(shell(command, output), load_runners()).outcome == outcome


def test_a_program_in_a_variable_of_the_same_line_is_known():
    (check,) = read_call(shell('RUN="uv run" && ${RUN} pytest', "1 passed in 0.1s"), load_runners()).checks
    assert (check.runner, check.outcome) == ("pytest", "ok")
