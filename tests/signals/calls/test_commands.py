import pytest

from pua.signals.shell.parse import parse
from tests.signals.calls.shell_facts import planned


@pytest.mark.parametrize(
    "command",
    [
        "CI=1 timeout -s KILL 60 pytest tests/test_a.py -vv",
        "time env A=b sudo -u dev pytest tests/test_a.py --tb=short",
        "uv run --with rich python3.12 -m pytest -q tests/test_a.py 2>&1 | tail -20",
        "poetry run coverage run -m pytest tests/test_a.py",
        "conda run -n shop pytest -n 4 ./tests/test_a.py",
        "mise exec python@3.12 -- pytest tests/test_a.py",
        "docker compose exec -T -e A=b web pytest tests/test_a.py",
        "docker run --rm -v .:/app shop:latest sh -c 'pytest tests/test_a.py'",
        "cd /srv/shop && .venv/bin/pytest /srv/shop/tests/test_a.py",
        "cd tests && pytest 'test_a.py'",
        "bash <<'E'\npytest tests/test_a.py\nE",
        'pwsh -NoProfile -Command "py -m pytest .\\tests\\test_a.py"',
        "echo '测试 {\U000e0067}'\npytest \\\n  tests/test_a.py",
    ],
)
def test_a_check_is_the_same_under_any_wrapper(command):
    assert [(check.runner, check.targets) for check in planned(command).checks] == [
        ("pytest", (("tests", "test_a.py"),))
    ]


@pytest.mark.parametrize(
    ("command", "runner", "kind", "targets"),
    [
        ("pytest .", "pytest", "test", []),
        ("pytest a.py::Cart::test_x", "pytest", "test", ["a.py/Cart/test_x"]),
        ("pytest a.py -k total", "pytest", "test", ["a.py/total"]),
        ("python manage.py test shop.tests.Cart", "unittest", "test", ["shop/tests/Cart"]),
        ("go test -race ./...", "go-test", "test", []),
        ("go test ./cart/... -run=TestTotal", "go-test", "test", ["cart/TestTotal"]),
        ("cargo +nightly test -p cart", "cargo-test", "test", ["cart"]),
        ("cd pkg && npm test", "npm test", "test", ["pkg"]),
        ("pnpm --filter web run test:unit", "npm test", "test", ["web/unit"]),
        ("npm run test -- cart.test.ts", "npm test", "test", ["cart.test.ts"]),
        ("yarn jest cart", "jest", "test", ["cart"]),
        ("npx -y vitest@3 run", "vitest", "test", []),
        ("bun run typecheck", "npm types", "types", []),
        ("bundle exec rspec spec/cart_spec.rb", "rspec", "test", ["spec/cart_spec.rb"]),
        ("php artisan test", "phpunit", "test", []),
        ("./mvnw clean test -Dtest=CartTest", "maven test", "test", ["CartTest"]),
        ("xcodebuild -scheme Cart clean build", "swift-build", "build", []),
        ("make -j 4", "make build", "build", []),
        ("python scripts/try.py --fast", "program", "run", ["scripts/try.py"]),
        ("python verify.py", "program", "run", ["verify.py"]),
        ("node -e \"require('./cart').total()\"", "program", "run", ["<inline>"]),
        ("curl -s http://localhost:8000/health", "program", "run", ["localhost:8000/health"]),
    ],
)
def test_a_check_names_its_runner_and_targets(command, runner, kind, targets):
    (check,) = planned(command).checks
    assert (check.runner, check.kind, ["/".join(target) for target in check.targets]) == (runner, kind, targets)


def test_a_cd_ends_with_its_subshell():
    facts = planned("(cd web && npm test) && (cd api && pytest) && mypy")
    assert [check.targets for check in facts.checks] == [(("web",),), (("api",),), ()]


@pytest.mark.parametrize(
    ("command", "activity", "verification"),
    [
        ("cat > try.py <<'E'\nimport cart\npytest\nE", "edit", False),
        ("cat > try.py <<'E'\nimport cart\nE\npython try.py", "check", True),
        ("cat > try.py <<E; python try.py\nimport cart\nE", "check", True),
        ("git commit -m \"$(cat <<'E'\nRun pytest && mypy\nE\n)\"", "act", False),
        ("echo pytest", "act", False),
        ("grep -rn pytest . | head", "search", False),
        ("pip install pytest", "act", False),
        ("npm ci", "act", False),
        ("npm run dev > dev.log 2>&1 &", "act", False),
        ("./scripts/deploy.sh", "act", False),
        ("pytest --version", "probe", False),
        ("command -v pytest", "probe", False),
        ("sed -n 1,20p cart.py", "read", False),
        ("python -c \"print(open('cart.py').read())\"", "read", False),
        ("git status --short", "read", True),
        ("git diff > change.patch", "edit", False),
        ("tail -50 test.log", "read", True),
        ("sleep 120", "wait", False),
        ("sleep 30 && gh pr checks 7", "wait", True),
        ("curl https://example.com", "read", False),
        ("Get-ChildItem src | Where-Object { $_.Length -gt 0 }", "search", False),
    ],
)
def test_a_line_has_one_main_purpose(command, activity, verification):
    facts = planned(command)
    assert (facts.activity, facts.verification, bool(facts.checks)) == (activity, verification, activity == "check")


def test_the_bare_call_ignores_filters_and_verbosity_but_not_the_script():
    assert (
        planned("pytest a.py -xvs | tail").bare_call
        == planned("cd . && uv run pytest a.py --tb=short | grep E").bare_call
    )
    assert planned("pytest a.py").bare_call != planned("pytest b.py").bare_call
    assert planned("python - <<E\nf(1)\nE").bare_call != planned("python - <<E\nf(2)\nE").bare_call


def test_the_files_that_a_line_shows_are_its_reads():
    assert planned("cd src && sed -n '1,20p' cart.py | grep x && head -n 5 ../a.md").reads == ("src/cart.py", "a.md")


@pytest.mark.parametrize("command", ["a b 2>&1 | c -n 3 && d/e --f=g || h", "go test ./... -run X", "ls *.py ~"])
def test_plain_lines_are_read_as_the_parser_reads_them(command):
    assert parse(command) == parse(command + " # a comment calls for the parser")
