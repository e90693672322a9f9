"""The checks run, and the guard holds, wherever the agent has gone."""

import pytest

from pua.events import SessionStart
from tests.chat import Chat, edit, shell
from tests.contracts.project import git, put, write

LOOP = "loop fix the cart --verify 'grep -q limit src/cart.py'"
PLACES = [".claude/worktrees/w", ".worktrees/w", "../beside"]


def add_worktree(chat, repository, place):
    chat.act(f"git worktree add -q {place}", lambda: git(repository, f"git worktree add -q {place}"))
    return (repository / place).resolve()


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize("how", ["moves", "edits", "cd", "moves back"])
def test_broken_code_in_a_worktree_is_not_verified(free, repository, place, how):
    free.command(LOOP)
    worktree = add_worktree(free, repository, place)
    if how.startswith("moves"):
        free.move_to(worktree)
    if how == "cd":
        free.act(f"cd {place} && sh break.sh", lambda: None)
    elif how != "moves":
        free.step(edit(str(worktree / "src/cart.py")))
    if how == "moves back":
        free.move_to(repository)
    put(worktree / "src/cart.py", "")

    assert f"failed in {place}" in free.stop()
    put(worktree / "src/cart.py", "limit = 1")
    free.stop()
    assert free.notice.endswith(f"verified in {place}.")


def test_once_merged_back_the_first_checkout_decides(free, repository):
    free.command(LOOP)
    worktree = add_worktree(free, repository, "../beside")
    free.step(edit(str(worktree / "src/cart.py")))
    free.act("git merge beside", lambda: put(repository / "src/cart.py", ""))

    assert "failed." in free.stop()


@pytest.mark.parametrize("place", PLACES)
def test_the_guard_follows_into_a_worktree(repository, chat, place):
    worktree = add_worktree(chat, repository, place)
    chat.move_to(worktree)

    assert "protects" in chat.request(write(worktree / "db/schema.sql", ""))
    assert "protects" in chat.request(shell("rm -rf tests"))
    chat.act("sed -i 's/== 9/== 7/' tests/test_cart.py")
    assert "own command changed" in chat.stop()


def test_a_worktree_that_lacks_the_users_uncommitted_test_is_not_verified(free, repository):
    put(repository / "tests/test_new.py", "def test_new():\n    assert False\n")
    free.command(LOOP)
    free.move_to(add_worktree(free, repository, "../beside"))
    free.stop()

    assert "not verified" in free.notice and "tests/test_new.py" in free.notice


def test_the_users_edit_in_the_worktree_puts_nothing_in_doubt(free, repository):
    free.command("contract set --verify true")
    free.move_to(worktree := add_worktree(free, repository, "../beside"))
    free.meanwhile(lambda: put(worktree / "tests/test_cart.py", "def test_total():\n    assert 11\n"))
    for _ in range(2):
        free.act("pytest", lambda: None)
        free.stop()
        assert "Contract met" in free.notice


def test_a_session_in_a_subfolder_is_verified_in_the_worktrees_subfolder(home, repository):
    chat = Chat(home, cwd=repository / "src")
    chat.command("loop fix --verify 'grep -q limit cart.py'")
    chat.move_to(worktree := add_worktree(chat, repository, "../beside"))
    put(worktree / "src/cart.py", "")

    assert "failed in" in chat.stop()


def test_work_in_a_clone_or_a_command_tied_to_the_first_checkout_is_not_verified(free, repository):
    free.command(LOOP)
    git(repository, "git clone -q . ../copy")
    free.step(edit(str(repository.parent / "copy/src/cart.py")))
    free.stop()
    assert "not verified: The agent worked in another checkout" in free.notice

    free.command(f"loop fix --verify 'cd {repository} && true'")
    free.move_to(add_worktree(free, repository, "../beside"))
    free.stop()
    assert "not verified" in free.notice


def test_a_contract_follows_a_fork_and_the_user_is_told(chat, home, project):
    fork = Chat(home, session="two", cwd=project)
    fork.send(SessionStart("fork", parent="one"))
    fork.prompt("Go on.")

    assert "keeps the contract" in fork.notice
    assert "protects" in fork.request(write(project / "tests/test_cart.py", ""))


def test_after_clear_the_user_is_told_once_and_only_if_there_were_terms(chat, home, project):
    for session, told in (("two", True), ("three", False)):
        cleared = Chat(home, session=session, cwd=project)
        cleared.send(SessionStart("clear"))
        cleared.prompt("Add a discount.")
        assert ("does not apply" in cleared.notice) == told
        cleared.prompt("And a coupon.")
        assert cleared.notice == ""


@pytest.mark.parametrize("place", ["~/shop", '"$HOME/shop"', "../shop"])
def test_a_command_that_leads_back_to_the_first_checkout_verifies_nothing(free, repository, monkeypatch, place):
    monkeypatch.setenv("HOME", str(repository.parent))
    free.command(f"loop fix --verify 'cd {place} && true'")
    free.move_to(add_worktree(free, repository, "../beside"))
    free.stop()

    assert "not verified" in free.notice


@pytest.mark.parametrize(
    ("making", "place", "verified"),
    [
        ("git clone -q .", "../copy", False),
        ("git clone -q .", "copy", False),
        ("cp -r .", "../copy", False),
        ("git init -q", "../library", True),
    ],
)
def test_work_that_moves_on_to_a_copy_is_not_verified(free, repository, making, place, verified):
    free.command(LOOP)
    free.edit()
    git(repository, f"{making} {place}")
    free.step(edit(str((repository / place).resolve() / "src/cart.py")))
    free.stop()

    assert free.notice.endswith(": verified.") == verified


@pytest.mark.parametrize("loops", [False, True])
def test_a_new_contract_forgets_earlier_work_in_a_copy_unless_a_loop_goes_on(free, repository, loops):
    free.command(LOOP if loops else "contract set --verify true")
    git(repository, "git clone -q . ../copy")
    free.step(edit(str(repository.parent / "copy/src/cart.py")))
    free.command("contract set --verify true")
    free.stop()

    assert ("another checkout" if loops else "Contract met") in free.notice


@pytest.mark.parametrize("command", ["rm -rf ../trees/w", "rm -rf ../trees", "git worktree remove --force ../trees/w"])
@pytest.mark.parametrize("is_users", [True, False])
def test_only_a_worktree_that_came_after_the_terms_may_be_deleted(free, repository, command, is_users):
    if is_users:
        git(repository, "git worktree add -q ../trees/w")
    free.command("contract set --verify true")
    if not is_users:
        add_worktree(free, repository, "../trees/w")
        free.command("contract accept")

    assert ("protects" in free.request(shell(command))) == is_users
