"""Globs as people type them, and deletes that reach protected files through folders and patterns."""

import pytest

from tests.chat import shell
from tests.contracts.project import git, put, write

MORE = (
    "migrations/1.sql",
    "app/migrations/2.sql",
    "a/x/b/y/c.py",
    "a/one.py",
    "b/two.py",
    "app/[id]/page.tsx",
    "my dir/f",
)


@pytest.fixture(autouse=True)
def more_files(project):
    for name in MORE:
        put(project / name, "old")


def protected(chat, project):
    return {name for name in MORE if "protects" in chat.request(write(project / name, "new"))}


@pytest.mark.parametrize(
    ("glob", "covered"),
    [
        ("/migrations", {"migrations/1.sql"}),
        ("./migrations/", {"migrations/1.sql"}),
        ("ROOT/migrations", {"migrations/1.sql"}),
        ("@migrations/", {"migrations/1.sql", "app/migrations/2.sql"}),
        ("'{a,b}/**'", {"a/x/b/y/c.py", "a/one.py", "b/two.py"}),
        ("a/**/b/**/c.py", {"a/x/b/y/c.py"}),
        ("/migrations,b/*.py", {"migrations/1.sql", "b/two.py"}),
        ("/migrations， b/*.py", {"migrations/1.sql", "b/two.py"}),
        ("a/*.py /migrations", {"migrations/1.sql", "a/one.py"}),
        ("app\\migrations", {"app/migrations/2.sql"}),
        ("app/[id]", {"app/[id]/page.tsx"}),
        ("'my dir'", {"my dir/f"}),
        ("*.sql --forbid !app/**", {"migrations/1.sql", "db/schema.sql"}),
    ],
)
def test_a_glob_covers_what_was_meant(free, project, glob, covered):
    answer = free.command(f"contract set --forbid {glob.replace('ROOT', str(project))}")

    assert protected(free, project) == covered & set(MORE)
    assert "covers no file" not in answer or "!" in glob


def test_setting_a_contract_counts_each_globs_files(free):
    answer = free.command("contract set --forbid migrations --forbid migartions")

    assert "migrations covers: 2." in answer and "migartions covers no file" in answer


@pytest.mark.parametrize(
    ("glob", "cause"), [("../other", "outside"), ("~/notes/x", "outside"), ("{1..99999}", "Cannot read")]
)
def test_a_glob_that_cannot_work_is_refused(free, glob, cause):
    assert cause in free.command(f"contract set --forbid {glob}")
    assert "no contract" in free.command("contract")


def test_allow_frees_no_deeper_than_its_glob(chat, project):
    put(project / "tests/unit/test_deep.py", "def test_a():\n    assert 1 == 1\n")
    assert "covers: 1." in chat.command("contract allow 'tests/*.py'")
    chat.command("contract accept")

    assert chat.request(write(project / "tests/test_cart.py", "")) == ""
    assert "protects" in chat.request(write(project / "tests/unit/test_deep.py", ""))


@pytest.mark.parametrize(
    "command",
    [
        "rm -rf db",
        "rm -rf tests",
        "rm tests/*.py",
        "rm -r ./{src,tests}/",
        "rm -rf *",
        "rm -rf ../shop",
        'rm -rf "$PWD/db"',
        "cd tests && rm -rf .",
        "sudo bash -c 'rm -rf db'",
        "mv tests /tmp/old",
        "git rm -r db",
        "git -C tests clean -fd",
        "find . -name 'test_*' -delete",
        "find db -type f -exec rm {} +",
        "find tests -name '*.py' | xargs rm",
        "cat > tests/test_cart.py <<E\npass\nE",
        "cp /dev/null tests/test_cart.py",
        "sed -i s/t/u/ db/*.sql",
    ],
)
def test_a_command_that_would_destroy_a_protected_file_is_denied(chat, project, command):
    git(project, "git init -q")
    assert "protects" in chat.request(shell(command))


@pytest.mark.parametrize(
    "command",
    [
        "rm -rf src tests/__pycache__",
        "rm -rf tests/mine",
        "rm tests/*.pyc",
        "find . -name '*.pyc' -delete",
        "find . -name __pycache__ -exec rm -rf {} +",
        "git clean -n",
        "git rm --cached -r db",
        "git checkout main",
        "cp -r tests /tmp/copy",
        "cat >> tests/test_cart.py <<E\npass\nE",
        "cp src/cart.py tests/",
        "grep -r rm tests",
    ],
)
def test_one_that_takes_nothing_protected_runs(chat, project, command):
    git(project, "git init -q")
    chat.act("sh new.sh", lambda: put(project / "tests/mine/test_mine.py", ""))
    assert chat.request(shell(command)) == ""
