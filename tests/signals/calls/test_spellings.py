"""Less common ways to start a check, and edits that change no behaviour."""

import pytest

from pua.signals.comments import is_cosmetic
from pua.signals.files import file_kind
from tests.signals.calls.shell_facts import ran, verdicts


@pytest.mark.parametrize(
    ("command", "kind"),
    [
        ("go test -c ./store", "build"),
        ("go test -run '^$' ./...", "build"),
        ("cargo test --no-run", "build"),
        ("mvn package -DskipTests", "build"),
        ("./gradlew build -x test", "build"),
        ("mvn package -DskipTests=false", "test"),
        ("docker compose -f ci.yml run --rm app pytest", "test"),
        ("yarn workspace api jest", "test"),
        ("flock /tmp/lock go test ./...", "test"),
        ("uv --directory api run pytest", "test"),
        ("nix develop .#ci -c cargo test", "test"),
        ("nix-shell --run 'cargo test'", "test"),
        ("wsl -e bash -lc 'make test'", "test"),
        (r"& .\.venv\Scripts\python.exe -m pytest", "test"),
        (r'& "C:\Program Files\dotnet\dotnet.exe" test', "test"),
    ],
)
def test_the_kind_of_check_is_found(command, kind):
    assert [(check.kind, check.outcome) for check in ran(command).checks] == [(kind, "ok")]


@pytest.mark.parametrize(
    ("command", "output", "runner", "outcome"),
    [
        ("dotnet test", "Test run summary: Failed!", "dotnet-test", "failed"),
        ("dotnet test", "Test run summary: Passed!", "dotnet-test", "ok"),
        ("dotnet test", "Test run summary: Zero tests ran", "dotnet-test", "unknown"),
        ("swift test", "Test run with 4 tests in 1 suite failed after 0.1 seconds", "swift-test", "failed"),
        ("mvn test", "[INFO] Tests run: 4, Failures: 0, Errors: 0, Skipped: 0", "maven test", "ok"),
        ("mvn compile", "[ERROR] /app/Cart.java:[3,5] cannot find symbol", "maven build", "failed"),
        ("Invoke-Pester", "Tests Passed: 3, Failed: 1, Skipped: 0", "pester", "failed"),
        ("npx jasmine", "4 specs, 1 failure", "jasmine", "failed"),
        ("npx ava", "  1 test failed", "ava", "failed"),
        ("ruby cart_test.rb", "3 runs, 5 assertions, 1 failures, 0 errors, 0 skips", "program", "failed"),
    ],
)
def test_the_last_line_decides_a_piped_run(command, output, runner, outcome):
    assert verdicts(ran(f"{command} | tail -1", output)) == [(runner, outcome)]


@pytest.mark.parametrize(
    ("path", "kind"),
    [("docs/guide", "prose"), ("docs/flow.puml", "prose"), ("docs/conf.py", "code"), ("docs/Makefile", "config")],
)
def test_a_docs_folder_holds_prose_unless_the_file_is_run(path, kind):
    assert file_kind(path) == kind


@pytest.mark.parametrize(
    ("old", "new", "cosmetic"),
    [
        ('<a href="/cart">Basket</a>', '<a href="/cart">Your cart</a>', True),
        ('<a href="/cart">Basket</a>', '<a href="/basket">Basket</a>', False),
        ("<p>{{ total }}</p>", "<p>{{ sum }}</p>", False),
        ("<script>start()</script>", "<script>stop()</script>", False),
        ("start()", "stop()", False),
    ],
)
def test_rewording_a_page_is_cosmetic(old, new, cosmetic):
    assert is_cosmetic("cart.html", old, new) is cosmetic
