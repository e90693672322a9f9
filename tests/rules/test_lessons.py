import json
import subprocess

import pytest

from tests.chat import Chat, configure

ERROR = "KeyError: 'currency' in settings"
LESSON = "[PUA-LESSON] The fixture lacked a currency; found by printing it, token=abc123secret456."


@pytest.fixture
def repository(tmp_path):
    def git(*words):
        subprocess.run(["git", "-c", "user.name=t", "-c", "user.email=t@t.test", *words], cwd=tmp_path, check=True)

    git("init", "-q", "main")
    git("-C", "main", "commit", "-q", "--allow-empty", "-m", "Start")
    git("-C", "main", "worktree", "add", "-q", "../tree")
    return tmp_path


def break_through(home, cwd, answer=LESSON, failures=3):
    chat = Chat(home, session="first", cwd=cwd)
    for _ in range(failures):
        chat.fail(ERROR)
    chat.edit()
    chat.succeed()
    chat.stop(f"Fixed.\n{answer}")
    return chat


@pytest.mark.parametrize("answer", [LESSON, "**Root cause:** The fixture lacked a currency.\n**Method:** Printing it."])
def test_a_lesson_is_offered_once_when_its_error_returns_in_a_worktree(home, repository, answer):
    break_through(home, repository / "main", answer)
    later = Chat(home, session="later", cwd=repository / "tree")
    assert "The fixture lacked a currency" in later.fail(ERROR)
    later.succeed()
    assert later.fail(ERROR) == ""


def test_another_error_or_another_repository_is_offered_nothing(home, repository):
    break_through(home, repository / "main")
    assert Chat(home, session="a", cwd=repository / "main").fail("ValueError: the cart is empty") == ""
    assert Chat(home, session="b", cwd=repository).fail(ERROR) == ""


def test_a_lesson_that_follows_no_breakthrough_is_not_stored(home, tmp_path):
    assert json.loads(break_through(home, tmp_path, failures=1).command("lessons --json")) == []


def test_lessons_are_listed_redacted_and_deleted(home, tmp_path):
    chat = break_through(home, tmp_path)
    assert "lacked a currency" in chat.command("lessons")
    assert not any(b"abc123secret456" in path.read_bytes() for path in home.glob("state.db*"))
    assert "id" in chat.command("lessons forget 7")
    chat.command("lessons forget 1")
    assert Chat(home, session="later", cwd=tmp_path).fail(ERROR) == ""


def test_nothing_is_filed_where_nothing_was_asked(home, tmp_path):
    configure(home, mode="watch")
    assert json.loads(break_through(home, tmp_path).command("lessons --json")) == []


def test_a_bare_assertion_is_recalled_by_its_tests_name(home, tmp_path):
    first = Chat(home, cwd=tmp_path)
    first.fail_times(3)
    first.succeed()
    first.stop(LESSON)
    assert Chat(home, session="a", cwd=tmp_path).fail(test="test_tax") == ""
    assert "lacked a currency" in Chat(home, session="b", cwd=tmp_path).fail()


@pytest.mark.parametrize(("after", "kept"), [("The test passes. Shall I commit?", False), ("found with a trace", True)])
def test_a_lesson_takes_a_wrapped_line_but_not_the_rest_of_the_reply(chat, after, kept):
    chat.fail_times(3)
    chat.succeed()
    chat.stop(f"[PUA-LESSON] the total was rounded too early\n{after}")
    lessons = chat.command("lessons --json")
    assert "rounded too early" in lessons
    assert (after in lessons) == kept
