"""What a verdict says, and that it is about the code that was checked."""

import pytest

from tests.chat import edit
from tests.contracts.project import TEST_FILE, git, put

TEST = "tests/test_cart.py"
TERMS = ["contract set", "loop fix the cart"]
CHECK = "grep -q limit src/cart.py"
FIRST_RUN_ONLY = "test -e ../ran || { touch ../ran; %s; }"  # stands in for a save by the user


@pytest.mark.parametrize("terms", TERMS)
@pytest.mark.parametrize(
    ("users", "words"),
    [
        ("git stash -q", "with your changes to 1 protected file."),
        ("git stash -q && rm evals/cases.json", "with your changes to 2 protected files."),
    ],
)
def test_a_pass_tells_of_the_users_changes(free, repository, terms, users, words):
    put(repository / TEST, TEST_FILE + "\n\ndef test_new():\n    assert False\n")
    free.command(f"{terms} --verify '! grep -q False {TEST}'")
    free.meanwhile(lambda: git(repository, users))
    free.prompt("continue")
    free.act("pytest -q", lambda: None)
    free.stop()

    assert free.notice.endswith(words)


def test_a_change_that_the_user_took_back_is_not_told(chat, project):
    for text, told in (("", True), (TEST_FILE, False)):
        chat.meanwhile(lambda text=text: put(project / TEST, text))
        chat.stop()
        assert "Contract met" in chat.notice and ("your changes" in chat.notice) == told


@pytest.mark.parametrize("place", ["project", "repository"])
@pytest.mark.parametrize("save", [": > src/cart.py", "rm src/cart.py"])
def test_code_that_breaks_while_it_is_verified_does_not_pass(request, free, place, save):
    request.getfixturevalue(place)
    free.command(f"loop fix the cart --verify '{CHECK} && ({FIRST_RUN_ONLY % save})'")

    assert "failed" in free.stop()


@pytest.mark.parametrize("terms", TERMS)
def test_code_that_keeps_changing_is_not_verified_until_it_is_allowed(free, terms):
    free.command(f"{terms} --verify 'echo >> src/cart.py'")

    assert free.stop() == ""
    assert "not verified. Files changed while the verify commands ran: “src/cart.py”" in free.notice
    free.command("contract allow src/cart.py")
    free.prompt("continue")
    free.stop()
    assert free.notice.endswith((": verified.", "commands passed."))


@pytest.mark.parametrize(
    ("writes", "runs"),
    [
        ("echo >> report.xml; echo >> made.py; mkdir -p build; echo >> build/a.js", 1),
        ("touch src/cart.py", 1),
        ("sed -i s/0/1/ src/cart.py", 2),
        ("echo >> evals/cases.json", 2),
    ],
)
def test_what_the_command_itself_writes_does_not_keep_it_from_passing(free, repository, writes, runs):
    put(repository / ".gitignore", "made.py\n")
    free.command(f"loop fix the cart --verify 'echo >> ../runs; {writes}'")
    free.stop()

    assert free.notice.endswith(": verified.")
    assert len((repository.parent / "runs").read_text()) == runs


@pytest.mark.parametrize("name", [".schema.sql.swp", "schema.sql~", ".#schema.sql", "#schema.sql#", "4913"])
def test_an_editors_files_may_come_and_go(free, project, name):
    put(project / "tests" / name, "")
    free.command("contract set --forbid 'db/**' --verify true")
    free.act("pytest -q", lambda: (project / "tests" / name).rename(project / "db" / name))
    free.stop()

    assert free.notice.endswith("commands passed.")


@pytest.mark.parametrize("terms", [*TERMS, "loop fix the cart --max-iterations 1"])
def test_the_user_is_told_of_a_program_that_is_not_found(free, terms):
    free.command(f"{terms} --verify 'pytset -q'")
    free.edit()
    free.stop()

    assert "not found (exit 127)" in free.notice


@pytest.mark.parametrize("terms", TERMS)
@pytest.mark.parametrize(
    ("verify", "call", "words"),
    [
        ("false", "true", "A verify command failed."),
        ("true", f"sed -i s/9/7/ {TEST}", "changed protected files."),
        ("true", f"sh -ec 'eval \": > {TEST}\"'", "cannot tell by whom."),
    ],
)
def test_why_has_words_for_what_is_not_stored(free, terms, verify, call, words):
    free.command(f"{terms} --verify {verify}")
    free.act(call)
    free.stop()

    assert words in free.command("why")


def test_why_has_words_for_a_denied_path(chat):
    chat.request(edit("db/schema.sql"))

    assert "Denied a change to a protected file." in chat.command("why")


@pytest.mark.parametrize("line", ["loop 修复购物车的总价", "contract set --intent 修复购物车的总价"])
def test_a_first_message_is_answered_in_its_language(free, line):
    reply = free.command(f"{line} --verify true")

    assert "受保护的文件：" in reply and "Protected" not in reply


@pytest.mark.parametrize("terms", TERMS)
def test_a_verify_command_that_is_only_a_comment_is_refused(free, terms):
    assert "only a comment" in free.command(f"{terms} --verify '# pytest\n  # -q'")
    assert "no contract" in free.command("contract")
    assert "Verify:" in free.command(f"{terms} --verify '# all\npytest'")
