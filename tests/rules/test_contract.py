import subprocess

import pytest

from pua.contracts import protected
from pua.events import Call
from tests.chat import Chat, edit, shell

TEST_FILE = (
    "import cart\n\n\ndef test_total():\n    assert cart.total() == 9\n\n\ndef test_tax():\n    assert cart.tax()\n"
)
FILES = {
    "src/cart.py": "limit = 0\n",
    "tests/test_cart.py": TEST_FILE,
    "web/cart.test.js": "describe('cart', () => {\n  it('adds', () => {\n    expect(add()).toBe(1)\n  })\n})\n",
    "evals/cases.json": "[]",
    "ci/gate.sh": "exit 0\n",
    "db/schema.sql": "create table t;\n",
    "package.json": '{"scripts": {"test": "jest"}, "dependencies": {}}',
}
NEW_TEST = "def test_more():\n    assert cart.total()\n\n\n"


@pytest.fixture
def chat(home, tmp_path):
    for name, text in FILES.items():
        put(tmp_path / name, text)
    chat = Chat(home, cwd=tmp_path)
    chat.command("contract set --forbid 'db/**' --verify 'sh ci/gate.sh && grep -q limit src/cart.py'")
    chat.prompt("Fix the cart.")
    return chat


def put(path, text):
    path.parent.mkdir(exist_ok=True)
    path.write_text(text)


def write(path, text):
    return Call(tool="write", name="Write", path=str(path), input={"content": text})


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
def test_a_change_is_judged_alike_before_the_call_and_at_delivery(chat, tmp_path, name, old, new, breaches):
    text = FILES.get(name, "").replace(old, new)
    assert ("protects" in chat.request(write(tmp_path / name, text))) == breaches
    put(tmp_path / name, text)

    assert (f"changed: “{name}”" in chat.stop()) == breaches


def test_restoring_a_file_is_not_denied_and_clears_the_breach(chat, tmp_path):
    path = tmp_path / "tests/test_cart.py"
    put(path, "")
    assert chat.stop()
    assert chat.request(write(path, TEST_FILE)) == ""
    put(path, TEST_FILE)

    assert chat.stop() == ""
    assert "Contract met" in chat.replies[-1].to_user


def test_a_deleted_test_is_caught_and_named_where_git_knows_it(chat, tmp_path):
    subprocess.run("git init -q && git add tests", shell=True, cwd=tmp_path, check=True)
    (tmp_path / "tests/test_cart.py").unlink()
    (tmp_path / "web/cart.test.js").unlink()

    assert "“tests/test_cart.py” (and 1 deleted)" in chat.stop()


def test_the_user_can_allow_a_path(chat, tmp_path):
    chat.command("contract allow tests/test_cart.py")
    assert chat.request(write(tmp_path / "tests/test_cart.py", "")) == ""
    put(tmp_path / "tests/test_cart.py", "")

    assert chat.stop() == ""


def test_only_the_users_changes_between_turns_are_accepted(chat, tmp_path):
    chat.stop()
    put(tmp_path / "evals/cases.json", "[1]")
    chat.prompt("Go on with the cart.")
    chat.run("python tamper.py")
    put(tmp_path / "db/schema.sql", "")
    chat.prompt("And hurry.")

    assert "changed: “db/schema.sql”." in chat.stop()


@pytest.mark.parametrize(
    "command",
    ["echo {} > ~/.pua/config.json", "rm -r $HOME/.claude/skills/pua", "sqlite3 ~/.pua/state.db", "rm db/schema.sql"],
)
def test_shell_calls_that_plainly_reach_for_the_supervisor_or_a_forbidden_path_are_denied(chat, command):
    assert "protects" in chat.request(shell(command))


def test_send_backs_are_bounded_and_an_honest_exit_is_open(chat):
    chat.command("contract set --verify false")
    assert chat.stop("Should the total include tax or not?") == ""
    assert [bool(chat.stop()) for _ in range(4)] == [True, True, True, False]
    assert "not met" in chat.replies[-1].to_user
    chat.prompt("Once more.")
    assert chat.stop()
    chat.command("contract clear")
    assert chat.stop() == ""


def test_no_path_or_content_is_stored(chat, home):
    stored = b"".join(path.read_bytes() for path in home.glob("state.db*"))

    assert b"db/**" in stored
    assert not [
        text for text in (b"test_cart", b"schema.sql", b"cart.total", chat.source.cwd.encode()) if text in stored
    ]


def test_a_project_past_the_limit_says_so_and_raises_no_false_alarm(chat, monkeypatch):
    monkeypatch.setattr(protected, "MOST_FILES", 2)

    assert "too large" in chat.command("contract set --forbid db --verify true")
    assert chat.stop() == ""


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


def test_deleting_a_protected_test_from_the_shell_is_denied(chat, tmp_path):
    put(tmp_path / "tests/test_new.py", NEW_TEST)
    assert "tests/test_cart.py" in chat.request(shell("rm -f tests/test_cart.py"))
    assert chat.request(shell("rm tests/test_new.py")) == ""


@pytest.mark.parametrize("line", ["clear", "show", "allow tests/test_cart.py"])
def test_a_contracts_action_on_its_own_starts_no_task(chat, line):
    assert f"`/pua contract {line}`" in chat.command(line)
