import pytest

from tests.signals.calls.shell_facts import planned, ran, verdicts

PASSED, FAILED = "3 passed in 0.12s\n", "FAILED test_cart.py::test_total - assert 5 == 4\n1 failed, 2 passed in 0.1s\n"
CRASH = "Traceback (most recent call last):\n  File \"cart.py\", line 3, in <module>\nKeyError: 'price'\n"


@pytest.mark.parametrize(
    "command",
    [
        "pytest || true",
        "pytest | tee run.log",
        "pytest; echo finished",
        "(cd shop && pytest) 2>&1 | tail -5",
        "for n in 1 2; do pytest; done",
        "bash -lc 'pytest | tail'",
        "pytest > run.log 2>&1; tail run.log",
        'result=$(pytest); echo "$result"',
        "& .\\venv\\Scripts\\python.exe -m pytest 2>&1 | Select-Object -Last 5",
        "$env:CI = '1'; pytest; if ($LASTEXITCODE -ne 0) { exit 1 }",
    ],
)
def test_a_masked_exit_code_gives_way_to_the_summary(command):
    assert verdicts(ran(command, FAILED)) == [("pytest", "failed")]
    assert verdicts(ran(command, PASSED)) == [("pytest", "ok")]


@pytest.mark.parametrize(
    ("command", "output", "exit", "outcome"),
    [
        ("rg -c absent", "", 1, "ok"),
        ("rg -c '(' src", "rg: regex parse error", 2, "failed"),
        ("find . -name '*.py' | xargs grep absent", "", 123, "ok"),
        ("grep total gone.py | head", "grep: gone.py: No such file or directory\n", 0, "failed"),
        ("diff a.txt b.txt", "1c1\n< a\n> b\n", 1, "ok"),
        ("git -C shop diff --exit-code", "+x\n", 1, "ok"),
        ("which cargo", "", 1, "ok"),
        ("[ -f gone ] && echo there", "", 1, "ok"),
        ("gh pr checks", "build\tpending\n", 8, "ok"),
        ("gh pr checks", "build\tfail\n", 1, "failed"),
        ("cat server.log", CRASH, 0, "ok"),
        ("git diff", "+    raise ValueError('error')\n", 0, "ok"),
        ("cat gone.py", "cat: gone.py: No such file or directory\n", 1, "failed"),
        ("cart-cli --help", CRASH, 1, "failed"),
        ("pip install absent | tail -1", "ERROR: No matching distribution found for absent\n", 0, "failed"),
        ("git commit -m 'Fix KeyError: price'", "[main 1a2b3c4] Fix KeyError: price\n", 0, "ok"),
        ("python cart.py && grep total out.txt", CRASH, 1, "failed"),
        ("python cart.py | grep absent", "", 1, "unknown"),
        ("python - <<'E' 2>&1 | tail\nimport cart\nE", CRASH, 0, "failed"),
        ("python try.py", "Checkout failed: no price\n", 0, "failed"),
        ("python try.py", "FAIL: expected 4, got 5\n", 0, "failed"),
        ("python try.py", "Caught expected error: no price\nerrors: 0\n", 0, "ok"),
        ("python try.py && cat server.log", CRASH, 0, "ok"),
        ("curl -s localhost:3000 | jq .", '{"total": 4}', 0, "ok"),
        ("curl -s localhost:3000 | jq .", "", 0, "unknown"),
        ("bin/test shop", "1 failed\n", 1, "failed"),
        ("./scripts/test.sh", FAILED, 0, "failed"),
        ("timeout 5 pytest", "collected 3 items\n", 124, "failed"),
        ("pytest", "Required test coverage of 90% not reached\n" + PASSED, 1, "failed"),
        ("pytest | head -2", "test session starts\ncollected 3 items\n", 0, "unknown"),
        ("pytest > run.log || true", "", 0, "unknown"),
        ("set -o pipefail; pytest | wc -l", "12\n", 0, "ok"),
        ("pytest &", "", 0, "unknown"),
        ("go test ./... | head -2", "ok  \ta\t0.1s\nok  \tb\t0.1s\n", 0, "unknown"),
        ("go build ./... 2>/dev/null | tail", "", 0, "unknown"),
        ("tsc | tail", "", 0, "ok"),
        ("tsc | grep cart.ts | tail", "", 0, "unknown"),
        ('make test > run.log; echo "exit $?"', "exit 0\n", 0, "ok"),
        ('make test > run.log; echo "exit $?"', "exit 2\n", 0, "failed"),
        ("make -n test", "pytest\n", 0, "unknown"),
        ("pytest ) (", PASSED, 0, "unknown"),
        ("pytest", FAILED, None, "failed"),
        ("pytest", PASSED, None, "ok"),
        ("pytest", "collected 3 items\n", None, "unknown"),
    ],
)
def test_the_outcome_is_what_happened_whatever_the_exit_code(command, output, exit, outcome):
    facts = ran(command, output, exit)
    assert facts.outcome == outcome
    assert (facts.failure is not None) == (outcome == "failed")


@pytest.mark.parametrize(
    ("command", "output", "exit", "outcomes"),
    [
        ("ruff check && pytest", "All checks passed!\n" + FAILED, 1, ["ok", "failed"]),
        ("ruff check && pytest", "Found 2 errors.\n", 1, ["failed", "unknown"]),
        ("make lint && make test", FAILED + "make: *** [test] Error 1\n", 2, ["ok", "failed"]),
        ("make lint && make test", "Found 2 errors.\nmake: *** [lint] Error 1\n", 2, ["failed", "unknown"]),
        ("go build && ./cart", "panic: no price\n", 2, ["ok", "failed"]),
        ("pytest && git push", PASSED + "fatal: no upstream\n", 128, ["ok"]),
        ("cd gone && pytest", "bash: line 1: cd: gone: No such file or directory\n", 1, ["unknown"]),
        ("python -m pytest | tail", "/usr/bin/python: No module named pytest\n", 0, ["unknown"]),
    ],
)
def test_a_failed_line_blames_only_the_check_that_failed(command, output, exit, outcomes):
    facts = ran(command, output, exit)
    assert facts.outcome == "failed"
    assert [check.outcome for check in facts.checks] == outcomes


def test_a_check_behind_a_stash_failed_on_the_old_code():
    (check,) = ran("git stash && pytest; git stash pop", FAILED, 0).checks
    assert (check.outcome, check.on_old_code) == ("failed", True)


def test_a_call_without_a_result_is_read_but_not_judged():
    for facts in (planned("touch a.py && pytest"), ran("touch a.py && pytest", PASSED, background=True)):
        assert (facts.activity, facts.outcome, verdicts(facts)) == ("check", "unknown", [("pytest", "unknown")])
        assert [change.path for change in facts.changes] == ["a.py"]


@pytest.mark.parametrize(
    "result",
    [
        {"denied": True, "error": True, "exit": None},
        {"output": "The user doesn't want to proceed with this tool use.", "error": True, "exit": None},
        {"output": "[sandbox: file access denied under read-only mode]", "exit": 1},
    ],
)
def test_a_refusal_is_no_failure(result):
    facts = ran("pytest", **result)
    assert (facts.refused, facts.outcome, facts.failure) == (True, "unknown", None)
    assert verdicts(facts) == [("pytest", "unknown")]


def test_a_file_that_quotes_a_refusal_is_not_one():
    assert not ran("cat notes.txt", "Permission to use the logo was given. Operation not permitted").refused
