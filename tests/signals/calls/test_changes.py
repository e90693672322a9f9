import pytest

from pua.events import Call
from pua.signals.calls import read_call
from pua.signals.comments import is_cosmetic
from pua.signals.files import file_kind
from pua.signals.runners import load_runners
from tests.signals.calls.shell_facts import planned, ran

PATCH = "*** Begin Patch\n*** Update File: cart.py\n@@\n-a = 1\n+a = 2\n*** Add File: notes.md\n+Hi\n*** End Patch"


def tool(kind, **fields):
    return read_call(Call(tool=kind, **fields), load_runners())


@pytest.mark.parametrize(
    ("command", "paths"),
    [
        ("echo 'a = 1' >> cart.py", ["cart.py"]),
        ("cd src && cat <<'E' > cart.py\na > b\nE", ["src/cart.py"]),
        ("echo a | tee -a cart.py > /dev/null", ["cart.py"]),
        ("sed -i 's/a/b/' cart.py shop.py", ["cart.py", "shop.py"]),
        ("sed -i '' -e 's/a/b/' -e 's/c/d/' cart.py", ["cart.py"]),
        ("perl -0pi -e 's/a/b/' cart.py", ["cart.py"]),
        ("git ls-files | xargs sed -i s/a/b/", [""]),
        ("patch -p1 <<'E'\n--- a/cart.py\n+++ b/cart.py\nE", ["cart.py"]),
        (f"apply_patch <<'E'\n{PATCH}\nE", ["cart.py", "notes.md"]),
        ("git apply change.patch", [""]),
        ("git checkout -- cart.py", ["cart.py"]),
        ("git restore cart.py", ["cart.py"]),
        ("git stash", [""]),
        ("mv old.py src/", ["src/old.py"]),
        ("cp cart.py.bak cart.py", ["cart.py"]),
        ("python - <<'E'\np = Path('cart.py')\np.write_text(p.read_text().replace('a', 'b'))\nE", ["cart.py"]),
        ("node -e \"fs.writeFileSync('cart.js', s)\"", ["cart.js"]),
        ("Set-Content -Path .\\cart.py -Value 'a'", ["cart.py"]),
        ("sed 's/a/b/' cart.py 2>/dev/null", []),
        ("grep '>' cart.py", []),
        ("git apply --check change.patch", []),
        ("git checkout -b fix/v1.x", []),
        ("git restore --staged cart.py", []),
        ("git stash && pytest; git stash pop", []),
        ("python -c \"import cart; open('in.csv', 'w').write('1'); cart.load()\"", []),
    ],
)
def test_edits_through_the_shell_name_their_files(command, paths):
    assert [change.path for change in planned(command).changes] == paths


@pytest.mark.parametrize("command", ["ruff format .", "npx prettier --write src", "cargo fmt", "npm run format"])
def test_formatting_is_a_cosmetic_edit_and_no_check(command):
    facts = planned(command)
    assert (facts.activity, facts.checks, [each.effect for each in facts.changes]) == ("edit", (), ["cosmetic"])


def test_a_change_knows_whether_the_checks_saw_it():
    changes = planned("touch a.py && pytest > report.json && rm b.py").changes
    assert [(change.kind, change.after_checks, change.action == "remove") for change in changes] == [
        ("code", False, False),
        ("scratch", False, False),
        ("code", True, True),
    ]


def test_a_failed_or_refused_edit_changes_nothing():
    assert not ran("git apply change.patch", "error: patch failed: cart.py:3", 1).changes
    assert not planned("touch cart.py", denied=True).changes
    failed = tool("edit", path="cart.py", error=True, output="String to replace not found in file.")
    assert (failed.outcome, failed.changes) == ("failed", ())


def test_a_project_in_a_temporary_directory_still_has_code():
    facts = planned("touch /tmp/shop/cart.py /tmp/shopping.py", cwd="/tmp/shop")
    assert [change.kind for change in facts.changes] == ["code", "scratch"]


def test_a_patch_tool_names_every_file():
    changes = tool("edit", name="apply_patch", input={"command": PATCH}, output="Success.").changes
    assert [(change.path, change.kind) for change in changes] == [("cart.py", "code"), ("notes.md", "prose")]


@pytest.mark.parametrize(("old", "new"), [("old_string", "new_string"), ("oldString", "newString")])
def test_an_edit_tool_is_cosmetic_when_only_a_comment_changes(old, new):
    edits = [{old: "a = 1", new: after} for after in ("a = 1  # cents", "a = 2")]
    assert [tool("edit", path="cart.py", input=edit).changes[0].effect for edit in edits] == ["cosmetic", "logic"]


def test_polling_a_running_command_is_waiting():
    assert tool("other", name="write_stdin", input={"chars": ""}).activity == "wait"


@pytest.mark.parametrize(
    ("kind", "paths"),
    [
        ("code", "src/cart.py src/verify_email.py src/debug_bar.py src/build/plan.go latest.py bin/cart"),
        ("test", "tests/util.py cart_test.go cart.spec.ts src/CartTest.java conftest.py"),
        ("config", "pyproject.toml requirements-dev.txt CMakeLists.txt Makefile .eslintrc"),
        ("prose", "README.md docs/a.rst CHANGELOG tests/notes.md .gitignore"),
        ("scratch", "/tmp/try.py reproduce_bug.py debug_cart.py cart.py.bak dist/ ~/.claude/plans/a.md"),
    ],
)
def test_a_path_tells_the_kind_of_file(kind, paths):
    assert {path: file_kind(path) for path in paths.split()} == dict.fromkeys(paths.split(), kind)


@pytest.mark.parametrize(
    ("path", "old", "new", "cosmetic"),
    [
        ("a.py", 'def f():\n    """Old."""\n    g()', 'def f():\n    """New,\n    longer."""\n    g()', True),
        ("a.ts", "f(); // old", "/** New. */\nf();", True),
        ("a.py", "f()", "# f()", False),
        ("a.py", 'sql = """a"""', 'sql = """b"""', False),
        ("a.py", "f()", "f()  # type: ignore", False),
        ("a.py", "    f()  # why", "f()  # why", False),
        ("a.ts", 'get("http://a")', 'get("http://b")', False),
        ("a.c", "*p = 1;", "*p = 2;", False),
    ],
)
def test_only_comments_and_docstrings_are_cosmetic(path, old, new, cosmetic):
    assert is_cosmetic(path, old, new) == cosmetic
