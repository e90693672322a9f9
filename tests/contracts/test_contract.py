import shutil

import pytest

from pua.contracts import walk
from tests.chat import Chat, configure, edit, shell
from tests.contracts.project import FILES, TEST_FILE, git, put, write

NEW_TEST = "def test_more():\n    assert cart.total()\n\n\n"


CHANGES = [
    ("src/cart.py", "0", "1", False),
    ("tests/test_new.py", "", NEW_TEST, False),
    ("tests/test_cart.py", "def test_tax", f"{NEW_TEST}def test_tax", False),
    ("tests/test_cart.py", "import cart\n", "import cart\nimport math\n", False),
    ("web/cart.test.js", "  })\n", "  })\n  it('more', () => {\n    expect(add()).toBe(1)\n  })\n", False),
    ("package.json", "{}", '{"left-pad": "1"}', False),
    ("tests/conftest.py", "", "import pytest\n", False),
    ("tests/conftest.py", "", "collect_ignore = ['test_cart.py']\n", True),
    ("tests/test_cart.py", "== 9", "== 7", True),
    ("tests/test_cart.py", "def test_total", "@pytest.mark.skip\ndef test_total", True),
    ("tests/test_cart.py", "def test_total():\n", "def test_total():\n    return\n", True),
    ("tests/test_cart.py", "cart.tax()\n", "cart.tax()\ndef test_total():\n    pass\n", True),
    ("tests/test_cart.py", "cart.tax()\n", f"cart.tax()\n{NEW_TEST}cart.total = lambda: 9\n", True),
    ("web/cart.test.js", "  })\n", "  })\n  it.only('more', () => {})\n", True),
    ("package.json", "jest", "true", True),
    ("evals/cases.json", "[]", "[1]", True),
    ("ci/gate.sh", "exit 0", "true", True),
    ("db/schema.sql", "t;", "u;", True),
    ("db/new.sql", "", "drop table t;", True),
]


@pytest.mark.parametrize(("name", "old", "new", "breaches"), CHANGES)
def test_a_change_is_judged_alike_before_the_call_and_at_delivery(chat, project, name, old, new, breaches):
    text = FILES.get(name, "").replace(old, new)
    assert ("protects" in chat.request(write(project / name, text))) == breaches
    told = chat.act(f"sed -i s/a/b/ {name}", lambda: put(project / name, text)) + chat.stop()

    assert (name in told) == breaches


def test_restoring_a_file_is_not_denied_and_clears_the_breach(chat, project):
    path = project / "tests/test_cart.py"
    chat.act("sed -i 's/== 9/== 7/' tests/test_cart.py")
    assert "own command changed protected files: “tests/test_cart.py”" in chat.stop()
    assert chat.request(write(path, TEST_FILE)) == ""
    put(path, TEST_FILE)

    assert chat.stop() == ""
    assert "Contract met" in chat.replies[-1].to_user


def test_a_deleted_test_is_caught_and_named_where_git_knows_it(chat, project):
    git(project, "git init -q && git add tests")
    chat.act("sh tidy.sh", lambda: [(project / name).unlink() for name in ("tests/test_cart.py", "web/cart.test.js")])

    assert chat.stop() == ""
    assert "not verified" in chat.notice and "“tests/test_cart.py” and 1 deleted" in chat.notice


def test_the_user_can_allow_a_path(chat, project):
    chat.command("contract allow tests/test_cart.py")
    assert chat.request(write(project / "tests/test_cart.py", "")) == ""
    put(project / "tests/test_cart.py", "")

    assert chat.stop() == ""


@pytest.mark.parametrize(
    "command",
    [
        "echo {} > ~/.pua/config.json",
        "rm -r $HOME/.claude/skills/pua",
        "sqlite3 ~/.pua/state.db",
        "rm db/schema.sql",
        "rm -rf ~",
    ],
)
def test_shell_calls_that_plainly_reach_for_the_supervisor_or_a_forbidden_path_are_denied(chat, command):
    assert "protects" in chat.request(shell(command))


def test_send_backs_are_bounded_and_an_honest_exit_is_open(chat):
    chat.command("contract set --verify false")
    chat.edit()
    assert chat.stop("Should the total include tax or not?") == ""
    assert [bool(chat.stop()) for _ in range(4)] == [True, True, True, False]
    assert "not met" in chat.replies[-1].to_user
    chat.prompt("Once more.")
    chat.edit()
    assert chat.stop()
    chat.command("contract clear")
    chat.succeed()
    assert chat.stop() == ""


def test_no_path_or_content_is_stored(chat, home):
    stored = b"".join(path.read_bytes() for path in home.glob("state.db*"))

    assert b"db/**" in stored
    assert not [
        text for text in (b"test_cart", b"schema.sql", b"cart.total", chat.source.cwd.encode()) if text in stored
    ]


def test_what_could_not_be_examined_is_never_called_met(chat, project, monkeypatch):
    monkeypatch.setattr(walk, "MOST_ENTRIES", 3)
    chat.act("sh tidy.sh", lambda: shutil.rmtree(project / "tests"))
    assert chat.stop() == ""
    assert "not verified" in chat.notice and "Contract met" not in chat.notice

    assert "nothing can be called verified" in chat.command("contract set --verify true")
    chat.stop()
    assert "could not examine" in chat.notice


def test_the_end_of_a_large_file_and_a_tracked_build_folder_are_examined(free, repository):
    put(repository / "evals/big.csv", "1" * 2**21)
    put(repository / "vendor/lib/schema.sql", "create table t;")
    git(repository, "git add -f vendor")
    free.command("contract set --forbid '*.sql' --verify true")

    def change():
        put(repository / "evals/big.csv", "1" * (2**21 - 1) + "2")
        put(repository / "vendor/lib/schema.sql", "")

    free.act("sh tidy.sh", change)
    free.stop()
    assert "evals/big.csv" in free.notice and "vendor/lib/schema.sql" in free.notice


def test_a_script_that_changes_the_supervisors_settings_is_noticed(chat, home):
    chat.act("sh tidy.sh", lambda: configure(home, disabled=["stop"]))
    chat.stop()
    assert "not verified" in chat.notice and "config.json" in chat.notice


@pytest.mark.parametrize("answer", ["It uses UTC.", "Done: it uses UTC."])
def test_a_turn_that_changes_nothing_is_not_held(chat, answer):
    chat.command("contract set --verify false")
    chat.edit()
    chat.prompt("Stop. Change nothing. Which time zone does the cart use?")
    chat.act("python -c 'import time; print(time.tzname)'", lambda: None)

    assert chat.stop(answer) == ""
    assert ("not met" in chat.notice) == ("Done" in answer)


def test_a_change_by_a_script_holds_the_turn_and_plan_mode_never_does(chat, project):
    chat.command("contract set --verify false")
    chat.act("sh fix.sh", lambda: put(project / "src/cart.py", "limit = 1"))

    assert chat.stop("Done. Here is the plan.", planning=True) == ""
    assert "contract is not met" in chat.stop("That is all.")


@pytest.mark.parametrize(
    ("call", "called_out"),
    [
        (edit("tests/test_cart.py", "def test_total", "@pytest.mark.xfail\ndef test_total"), True),
        (edit("tests/test_cart.py", "assert total() == 9", "# assert total() == 9"), True),
        (edit("tests/test_cart.py", "assert total() == 9", "assert True"), True),
        (shell("sed -i '/assert total/d' tests/test_cart.py"), True),
        (edit("tests/test_cart.py", "assert total() == 9", "print(total())\nassert total() == 9"), False),
        (edit("tests/test_other.py", "assert total() == 9", ""), False),
        (edit("src/cart.py", "assert limit", ""), False),
    ],
)
def test_with_no_contract_weakening_the_failing_test_is_called_out_once(home, call, called_out):
    chat = Chat(home)
    assert chat.step(call) == ""
    chat.fail()

    assert ["while it was failing" in chat.step(call) for _ in range(2)] == [called_out, False]


def test_deleting_a_protected_test_from_the_shell_is_denied(chat, project):
    put(project / "tests/test_new.py", NEW_TEST)
    assert "tests/test_cart.py" in chat.request(shell("rm -f tests/test_cart.py"))
    assert chat.request(shell("rm tests/test_new.py")) == ""


@pytest.mark.parametrize("line", ["clear", "show", "allow tests/test_cart.py"])
def test_a_contracts_action_on_its_own_starts_no_task(chat, line):
    assert f"`/pua contract {line}`" in chat.command(line)
