"""Whose change it is: the agent's is sent back, the user's is accepted, and in doubt the user is asked."""

import pytest

from pua.events import Interrupt, JobEnd
from tests.chat import edit, shell
from tests.contracts.project import TEST_FILE, git, put, write

TEST = "tests/test_cart.py"
USERS = TEST_FILE.replace("== 9", "== 11")


@pytest.fixture
def loop(free, repository):
    free.command("loop fix the cart --verify 'grep -q limit src/cart.py'")
    free.act("pytest -q", lambda: None)
    return free


def test_the_users_edit_between_calls_is_accepted(loop, project):
    loop.meanwhile(lambda: put(project / TEST, USERS))
    loop.act("pytest -q", lambda: None)

    assert loop.stop() == ""
    assert "verified" in loop.notice and "not verified" not in loop.notice


def test_the_users_pull_between_turns_is_accepted_with_its_deletions(chat, project):
    chat.stop()
    chat.meanwhile(lambda: ((project / TEST).unlink(), put(project / "db/new.sql", "")))
    chat.prompt("Go on with the cart.")
    chat.act("pytest -q", lambda: None)
    chat.stop()

    assert "Contract met" in chat.notice


@pytest.mark.parametrize("name", [TEST, "evals/cases.json"])
def test_a_change_during_a_command_is_put_to_the_user_and_never_to_the_agent(loop, project, name):
    loop.act("pytest -q", lambda: put(project / name, USERS))

    assert loop.stop() == ""
    assert "not verified" in loop.notice and f"cannot tell by whom: “{name}”" in loop.notice
    loop.command("contract accept")
    loop.command("loop resume")
    loop.stop()
    assert loop.notice.endswith(": verified.")


def test_a_doubt_does_not_keep_a_failing_loop_from_going_on(loop, project):
    loop.act("pytest -q", lambda: (put(project / TEST, USERS), put(project / "src/cart.py", "")))

    assert "grep" in loop.stop() and TEST not in loop.heard[-1]


def test_a_doubt_outlasts_later_prompts_and_a_verify_command_that_touches_the_file(free, project):
    free.command(f"contract set --verify 'touch {TEST}'")
    free.act("sh tidy.sh", lambda: put(project / TEST, ""))
    for _ in range(3):
        free.meanwhile(lambda: None)
        free.stop()
        assert "cannot tell" in free.notice
        free.prompt("And now?")


def test_what_the_verify_command_writes_is_nobodys_fault(free):
    free.command("contract set --verify 'date +%N > evals/cases.json'")
    for _ in range(2):
        free.act("pytest -q", lambda: None)
        free.stop()
        assert "Contract met" in free.notice


def test_the_agents_change_on_top_of_the_users_is_undone_only_to_the_users(loop, project):
    loop.meanwhile(lambda: put(project / TEST, USERS))
    loop.act(f"sed -i 's/== 11/== 7/' {TEST}")

    assert "do not reset them with git" in loop.stop()
    assert "protects" in loop.act(f"git checkout -- {TEST}")
    assert loop.request(write(project / TEST, USERS)) == ""


def test_the_users_edit_after_the_agents_is_not_ordered_undone(loop, project):
    loop.act(f"sed -i 's/== 9/== 7/' {TEST}")
    loop.meanwhile(lambda: put(project / TEST, USERS))

    assert loop.stop() == ""
    assert "cannot tell" in loop.notice


@pytest.mark.parametrize(
    "command",
    [
        f"git checkout {TEST}",
        "git restore .",
        "git reset --hard",
        "git checkout -f",
        "git checkout --force",
        "git switch --discard-changes -",
    ],
)
def test_git_may_undo_the_agents_change_but_not_the_users(loop, project, command):
    loop.act(f"sed -i 's/== 9/== 7/' {TEST}")
    assert loop.act(command, lambda: put(project / TEST, TEST_FILE)) == ""
    loop.meanwhile(lambda: put(project / TEST, USERS))

    assert "protects" in loop.act(command)
    assert (project / TEST).read_text() == USERS


def test_the_agent_may_add_a_test_to_a_file_that_the_user_has_just_edited(loop, project):
    loop.meanwhile(lambda: put(project / TEST, USERS))

    assert loop.request(edit(TEST, "def test_tax", "def test_more():\n    assert cart\n\n\ndef test_tax")) == ""


@pytest.mark.parametrize(("command", "verified"), [("npm run dev", True), ("sh rewrite.sh", False)])
def test_a_background_job_leaves_doubt_unless_it_is_a_server(loop, project, command, verified):
    loop.request(shell(command, exit=None, id="job"))
    loop.step(shell(command, exit=None, background=True, id="job"))
    loop.meanwhile(lambda: put(project / TEST, USERS))
    loop.send(JobEnd("job", 0))
    loop.stop()

    assert loop.notice.endswith("verified, with your changes to 1 protected file.") == verified


def test_a_renamed_folder_does_not_pass_for_the_users(loop, project):
    loop.act(
        "sh swap.sh", lambda: git(project, "cp -r tests new && : > new/test_cart.py && mv tests old && mv new tests")
    )
    loop.stop()

    assert "not verified" in loop.notice


ADD_TEST = f"printf '\\n\\ndef test_more():\\n    assert cart\\n' >> {TEST}"


def test_the_users_edit_is_not_blamed_on_a_call_that_they_never_let_run(chat, project):
    chat.request(shell(f"sed -i s/9/7/ {TEST}", exit=None, id="asked"))
    chat.meanwhile(lambda: put(project / TEST, USERS))
    chat.prompt("I changed it myself. Go on with the cart.")
    chat.edit()

    assert chat.stop() == "" and "cannot tell" in chat.notice


def test_adding_a_test_does_not_make_a_doubtful_change_the_agents(chat, project):
    chat.act("pytest -q", lambda: put(project / TEST, USERS))
    chat.act(ADD_TEST)

    assert chat.stop() == "" and "cannot tell" in chat.notice


def test_the_users_deletion_of_a_file_that_the_agent_added_to_is_not_ordered_undone(chat, project):
    chat.act(ADD_TEST)
    chat.meanwhile((project / TEST).unlink)

    assert chat.stop() == "" and "cannot tell" in chat.notice


def test_an_edit_that_the_guard_never_saw_does_not_pass_for_the_users(chat, project):
    chat.meanwhile(lambda: put(project / TEST, ""))
    chat.step(write(project / TEST, ""))
    chat.stop()

    assert "Contract met" not in chat.notice and TEST in chat.notice


def test_a_change_during_the_verify_command_is_in_doubt_while_the_agents_process_may_run(free):
    free.command(f"contract set --verify ': > {TEST}'")
    free.act("nohup sh rewrite.sh &", lambda: None)
    free.stop()

    assert "cannot tell" in free.notice


@pytest.mark.parametrize(("name", "held"), [("report.xml", False), ("reports/a.xml", False), ("src/cart.py", True)])
def test_a_file_that_git_ignores_is_no_change_to_hold_a_turn_for(free, repository, name, held):
    put(repository / ".gitignore", "report.xml\nreports/\n")
    free.command("contract set --verify false")
    free.meanwhile(lambda: None)
    free.prompt("What does the cart do?")
    free.act("pytest -q", lambda: put(repository / name, "new"))

    assert bool(free.stop("It adds up prices.")) == held


@pytest.mark.parametrize("ending", [[], [Interrupt()]])
def test_a_call_that_was_cut_short_names_nothing_whatever_result_comes_later(loop, project, ending):
    command = f"sed -i s/zzz/y/ {TEST}"
    loop.request(shell(command, exit=None, id="cut"))
    for event in ending:
        loop.send(event)
    loop.meanwhile(lambda: put(project / TEST, USERS))
    loop.prompt("continue")
    loop.step(shell(command, id="cut"))

    assert loop.stop() == "" and "cannot tell" in loop.notice


@pytest.mark.parametrize(
    ("command", "is_agents"),
    [
        (f"ruff format {TEST}; pytest -q", False),
        (f"sed -i s/zzz/y/ {TEST}; sleep 170", False),
        (f"sed -i s/zzz/y/ {TEST} && npm install", False),
        (f"sed -i s/zzz/y/ {TEST} &", False),
        (f"cd . && sed -i s/9/11/ {TEST} && sed -i s/a/b/ src/other.py && git diff", True),
        (f"cd . && python -c \"open('{TEST}', 'w').write('')\"", True),
    ],
)
def test_only_a_call_that_does_nothing_but_edit_is_told_to_undo(loop, project, command, is_agents):
    loop.act(command, lambda: put(project / TEST, USERS))

    assert ("Undo" in loop.stop()) == is_agents
    assert ("cannot tell" in loop.notice) != is_agents


def test_a_save_while_an_edit_awaits_permission_is_not_ordered_undone(loop, project):
    command = f"sed -i s/zzz/y/ {TEST}"
    loop.request(shell(command, exit=None, id="slow"))
    with loop.engine.sessions.editing(loop.source) as row:
        row.state.terms.spans[-1].start -= 60
    put(project / TEST, USERS)
    loop.step(shell(command, id="slow"))

    assert loop.stop() == "" and "cannot tell" in loop.notice


SERVERS = [
    *("npm run dev", "cd web && npm ci && npm start", "yarn start:dev", "npm run test:watch", "npx vite", "tsc -w"),
    *("python3 manage.py runserver", "python -m http.server", "node src/server.js", "./serve.sh", "tail -f a.log"),
    *("uv run uvicorn app:app", "flask --app shop run", "docker compose -f a.yml up", "./gradlew :app:bootRun"),
    *("python app.py --port 8000", "jest --watchAll", "php artisan serve", "npm --prefix web run dev", "bin/rails s"),
    *("npm run dev | tee dev.log", "npm start & sh smoke.sh; tail -f a.log"),
]
SCRIPTS = [
    *("python3 tools/regen.py --start 1", "python regen.py --env dev", "sh regen.sh all server", "npx vite build"),
    *("cd server && sh regen.sh", "python start-over.py", "jest --watchAll=false", "sh regen.sh & npm run dev"),
    "sh regen.sh && npm run dev",
]


@pytest.mark.parametrize("command", [*SERVERS, *SCRIPTS])
def test_a_process_that_is_left_behind_leaves_doubt_unless_it_is_a_server(chat, project, command):
    chat.act(f"{command} &" if command.startswith("cd") else f"nohup {command} &", lambda: None)
    chat.meanwhile(lambda: put(project / TEST, USERS))
    chat.stop()

    assert ("Contract met" in chat.notice) == (command in SERVERS)
