import re

import pytest

from pua.signals.calls import covers
from pua.signals.output import line_pattern
from pua.signals.runners import load_runners
from tests.signals.calls.shell_facts import ran, verdicts

OWN = """
[zig]
kind = "test"
commands = ["zig build test"]
passed = ['All \\d+ tests passed']
failed = ['\\d+ passed; .* [1-9]\\d* failed']
"""


@pytest.mark.parametrize("table", [OWN, "\ufeff" + OWN.replace("\n", "\r\n")])
def test_a_user_adds_a_check(table):
    assert verdicts(ran("zig build test | tail", "2 passed; 0 skipped; 1 failed.", table=table)) == [("zig", "failed")]
    assert verdicts(ran("make test | tail", "All 3 tests passed.", table=table)) == [("make test", "ok")]


def test_a_user_changes_one_field_of_a_packaged_entry():
    facts = ran("./go | tail", "1 failed in 0.1s", table='[pytest]\ncommands = ["./go"]')
    assert verdicts(facts) == [("pytest", "failed")]


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ("\n[zig", "line 2"),
        ("zig = 1", "zig: expected a table"),
        ('[zig]\nkind = "test"', "[zig]: Object missing required field `commands`"),
        (OWN.replace('"test"', '"tset"'), "tset"),
        (OWN + "pased = []", "pased"),
        (OWN + "empty = ['(']", "[zig]: bad pattern '('"),
        (OWN + "empty = ['(?i)none']", "bad pattern"),
        (OWN.replace("zig build test", " "), "a command is empty"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(table, cause):
    with pytest.raises(ValueError, match=re.escape(cause)):
        load_runners(table + "\n" * ("[zig" in table))


def test_no_packaged_pattern_is_broken_or_matches_any_line():
    for runner in load_runners().by_name.values():
        assert not line_pattern((*runner.passed, *runner.failed, *runner.empty)).search("\n\nhello\n"), runner.name


@pytest.mark.parametrize(
    ("passed", "failed", "covered"),
    [
        ("pytest", "pytest", True),
        ("make test", "pytest", True),
        ("npm test", "vitest", True),
        ("tox", "pytest", True),
        ("make check", "mypy", True),
        ("go-test", "go-build", True),
        ("make lint", "pytest", False),
        ("ruff", "pytest", False),
        ("jest", "pytest", False),
        ("program", "pytest", False),
        ("pytest", "removed-since", False),
    ],
)
def test_a_pass_covers_its_own_runner_and_what_it_stands_for(passed, failed, covered):
    assert covers(passed, failed, load_runners()) == covered
