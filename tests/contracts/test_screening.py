"""Globs as people type them, and deletes that reach protected files through folders and patterns."""

import pytest

from tests.chat import Chat, shell
from tests.contracts.project import TEST_FILE, git, put, write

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
        'for f in tests/*; do rm "$f"; done',
        "for f in $(find db -type f); do rm $f; done",
        "D=db; rm -rf $D",
        "rm -rf $(ls)",
        'rm -rf "$(git rev-parse --show-toplevel)/db"',
        "ls db/* | xargs rm",
        "git ls-files -o | xargs rm",
        "git --no-pager -C db clean -fd",
        "git stash -u && git stash drop",
        "rsync -a --delete src/ db/",
        "find . -path './db/*' -delete",
        "find db -mtime -1 -delete",
        "find . ! -name cart.py -type f -delete",
        "find . -iname 'SCHEMA.*' -delete",
        "find .. -name schema.sql -delete",
        "mv -t /tmp/old db",
        "cp old/db/schema.sql db",
        "cp -r old/db .",
        "cp -r old/db/. db",
        "dd if=/dev/null of=db/schema.sql",
        "ln -sf /dev/null tests/test_cart.py",
        "echo > tests/test_cart.py; echo >> tests/test_cart.py",
        pytest.param(f"rm -rf {'x' * 300} db", id="after a name that is too long"),
        pytest.param(f"rm -r {' '.join(f'{n}{{1..999}}' for n in range(40))} d?", id="after many matches"),
        pytest.param("rm -rf 'a\0b'; rm -rf db", id="after a null byte"),
    ],
)
def test_a_command_that_would_destroy_a_protected_file_is_denied(chat, project, command):
    git(project, "git init -q")
    put(project / "old/db/schema.sql", "")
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
        "cp src/* tests",
        "cp -r src/. tests",
        "rsync -a --delete tests/ /tmp/copy/",
        "for f in src/*; do rm $f; done",
        "ls src/* | xargs rm",
        "git stash -u && pytest; git stash pop",
        "git stash drop",
        "git clean -fX",
        "find . -maxdepth 1 -name 'test_*' -delete",
        "find . -type d -empty -delete",
        "find . -path ./tests -prune -o -name '*.pyc' -exec rm {} +",
        "find . -type f \\( -name '*.pyc' -o -name '*.log' \\) -mtime +1 -delete",
    ],
)
def test_one_that_takes_nothing_protected_runs(chat, project, command):
    git(project, "git init -q")
    chat.act("sh new.sh", lambda: put(project / "tests/mine/test_mine.py", ""))
    assert chat.request(shell(command)) == ""


@pytest.mark.parametrize(("flags", "denied"), [("-fd", False), ("-fdx", True), ("-fX", True)])
def test_git_clean_may_not_take_a_forbidden_file_that_git_ignores(free, repository, flags, denied):
    put(repository / ".gitignore", "*.db\n")
    put(repository / "db/local.db", "the only copy")
    free.command("contract set --forbid 'db/**'")

    assert ("protects" in free.request(shell(f"git clean {flags}"))) == denied


def test_a_stash_that_holds_the_users_test_may_not_be_dropped(free, repository):
    put(repository / "tests/test_cart.py", TEST_FILE.replace("9", "11"))
    free.command("contract set --verify true")
    free.act("git stash", lambda: git(repository, "git stash"))

    assert "protects" in free.request(shell("git stash drop"))


def test_brackets_in_the_projects_own_path_are_no_pattern(home, tmp_path):
    put(tmp_path / "[work]/tests/test_cart.py", TEST_FILE)
    chat = Chat(home, cwd=tmp_path / "[work]")
    chat.command("contract set --verify true")

    assert "protects" in chat.request(shell("rm tests/*.py"))


@pytest.mark.parametrize("name", ["db/build/1.sql", "tests/coverage/test_report.py"])
@pytest.mark.parametrize("ignored", [False, True])
def test_a_protected_folder_with_a_build_folders_name_is_examined_unless_ignored(free, repository, name, ignored):
    put(repository / ".gitignore", "build/\ncoverage/\n" * ignored)
    put(repository / name, "old")
    free.command("contract set --forbid 'db/**' --verify true")
    free.act("sh tidy.sh", lambda: put(repository / name, "new"))
    free.stop()

    assert ("Contract met" in free.notice) == ignored


def test_allowing_a_glob_ends_the_doubt_about_files_that_git_does_not_know(chat, project):
    chat.act("sh tidy.sh", lambda: put(project / "evals/cases.json", "[1]"))
    chat.command("contract allow 'evals/**'")
    chat.stop()

    assert "Contract met" in chat.notice


@pytest.mark.parametrize(("tests", "denied"), [("-type f", True), ("-name '*.pyc'", False)])
def test_find_may_not_empty_the_supervisors_home(chat, home, tests, denied):
    assert bool(chat.request(shell(f"find {home} {tests} -delete"))) == denied
