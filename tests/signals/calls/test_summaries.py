import tomllib
from pathlib import Path

import pytest

from tests.signals.calls.shell_facts import ran

CAPTURED = [
    pytest.param(run, id=f"{run['command']}-{run['outcome']}")
    for file in sorted(Path(__file__).with_name("captured").glob("*.toml"))
    for run in tomllib.loads(file.read_text(encoding="utf-8"))["run"]
]
FAILING = [run for run in CAPTURED if run.values[0]["outcome"] == "failed"]


@pytest.mark.parametrize("run", CAPTURED)
def test_real_output_is_judged_with_its_exit_code(run):
    facts = ran(run["command"], run["output"], run["exit"])
    assert [facts.outcome, *(check.outcome for check in facts.checks)] == [run["outcome"]] * 2


@pytest.mark.parametrize("run", CAPTURED)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_real_output_is_judged_when_a_pipe_hides_the_exit_code(run, newline):
    tail = newline.join(run["output"].splitlines()[-30:])
    assert ran(f"{run['command']} 2>&1 | tail -30", tail).checks[0].outcome == run["outcome"]


@pytest.mark.parametrize("run", FAILING)
def test_a_real_failure_keeps_its_signature_through_tail(run):
    tail = "\n".join(run["output"].splitlines()[-30:])
    whole = ran(run["command"], run["output"], run["exit"])
    assert ran(f"{run['command']} | tail -30", tail).failure.signature == whole.failure.signature


@pytest.mark.parametrize(
    ("command", "quoted", "count"),
    [
        ("pytest", "assert (2 + 3) == 4", 1),
        ("python -m unittest", "AssertionError: 5 != 4", 1),
        ("mypy cart.py", "Incompatible types in assignment", 1),
        ("ruff check --isolated cart.py", "Undefined name `missing`", 1),
        ("npm test", "expect(received).toBe(expected)", 1),
        ("FORCE_COLOR=1 vitest run", "expected 5 to be 4", 1),
        ("mocha", "Expected values to be strictly equal", 1),
        ("node --test", "Expected values to be strictly equal", 1),
        ("tsc --noEmit --pretty", "TS2322", 1),
        ("eslint --color cart.js", "'missing' is not defined", 1),
        ("go test ./...", "got 5, want 4", None),
        ("go vet ./...", "undefined: missing", None),
        ("cargo test --color always", "assertion `left == right` failed", 1),
        ("cargo check", "cannot find value `missing`", 1),
        ("javac Cart.java", "cannot find symbol", 1),
        ("rspec --force-color", "expect(2 + 3).to eq(4)", 1),
        ("rake test", "Expected: 4", 1),
        ("phpunit --colors=always CartTest.php", "Failed asserting that 5 is identical to 4", 1),
        ("mix test", "Assertion with == failed", 1),
        ("dotnet build --disable-build-servers", "CS0103", 1),
    ],
)
def test_the_headline_is_the_error_rather_than_the_tally(command, quoted, count):
    run = next(run.values[0] for run in FAILING if run.values[0]["command"] == command)
    failure = ran(command, run["output"], run["exit"]).failure
    assert quoted in failure.headline
    assert failure.count == count


@pytest.mark.parametrize(
    ("command", "passing", "failing"),
    [
        ("mvn test", "[INFO] BUILD SUCCESS", "[\x1b[1;31mERROR\x1b[m] Tests run: 3, Failures: 1, Errors: 0"),
        ("./gradlew test", "BUILD SUCCESSFUL in 4s", "3 tests completed, 1 failed\nBUILD FAILED in 4s"),
        ("dotnet test", "Passed!  - Failed: 0, Passed: 3", "Failed!  - Failed: 1, Passed: 2"),
        ("swift test", "Executed 3 tests, with 0 failures (0 unexpected)", "Executed 3 tests, with 1 failure"),
        ("xcodebuild -scheme Cart test", "** TEST SUCCEEDED **", "** TEST FAILED **"),
        ("bun test", " 3 pass\n 0 fail", " 2 pass\n 1 fail"),
        ("npx playwright test", "  3 passed (2.1s)", "  1 failed\n  2 passed (2.1s)"),
        ("tox", "  congratulations :) (3.1 seconds)", "  evaluation failed :( (3.1 seconds)"),
        ("pyright", "0 errors, 1 warning, 0 informations", "2 errors, 0 warnings, 0 informations"),
        ("golangci-lint run", "0 issues.", "2 issues:\n* errcheck: 2"),
        ("rubocop", "4 files inspected, no offenses detected", "4 files inspected, 2 offenses detected"),
        ("mise run test", "[test] ok  \tcart\t0.1s", "[test] ok  \tcart\t0.1s\n[test] FAIL\tshop\t0.1s"),
        ("turbo run test", "cart:test:  Tests  3 passed (3)", "cart:test:  Tests  1 failed | 2 passed (3)"),
    ],
)
def test_other_summaries_are_read_through_a_pipe(command, passing, failing):
    assert [ran(f"{command} | tail", output).outcome for output in (passing, failing)] == ["ok", "failed"]
