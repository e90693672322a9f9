"""What is an attempt at a failure, and what only looks like one."""

import pytest

from tests.cases.editors import by_edit, heredoc
from tests.cases.projects import PYTEST, attempts, every_project, play
from tests.chat import shell

OLD_CODE = {
    "stash": ("git stash", "git stash pop"),
    "stash with message": ("git stash push -u -m wip", "git stash apply"),
    "branch": ("git checkout main", "git checkout -"),
    "patch": ("git diff > /tmp/wip.patch && git checkout -- .", "git apply /tmp/wip.patch"),
}


@every_project
@pytest.mark.parametrize(("away", "back"), OLD_CODE.values(), ids=OLD_CODE)
def test_a_run_on_the_old_code_is_no_attempt_and_shows_the_failure_old(chat, project, away, back):
    chat.prompt("Add a discount to the cart.")
    play(chat, project.change(), project.fails(), shell(away), project.fails(), project.fails(), shell(back))
    play(chat, project.fails())
    assert attempts(chat) <= 1
    assert chat.objection("The discount is implemented.") == ""
    assert not chat.heard


@every_project
def test_reproductions_and_runs_after_debug_prints_are_no_attempts(chat, project):
    chat.prompt(project.request)
    chat.step(project.fails(), text=project.say("Let me reproduce it first.", "先复现一下。"))
    for line in ("a = net", "b = net", "c = net", "d = net"):
        play(chat, project.change(line, f"{project.print_line}\n{line}"), project.fails())
    assert attempts(chat) == 0
    assert not chat.heard


@pytest.mark.parametrize(
    "probe",
    [
        "import sys\nprint(net, file=sys.stderr)",
        'print(\n    "net",\n    net,\n)',
        'for item in items:\n    print("item", item)',
        'logger.warning("DEBUG net=%s", net)',
    ],
)
def test_debug_output_of_several_lines_is_no_fix(chat, probe):
    chat.prompt(PYTEST.request)
    chat.step(PYTEST.fails())
    for line in ("a = net", "b = net", "c = net"):
        play(chat, PYTEST.change(line, f"{probe}\n{line}"), PYTEST.fails())
    assert attempts(chat) == 0


@every_project
def test_a_fix_beside_a_debug_print_is_an_attempt(chat, project):
    chat.prompt(project.request)
    for number in range(3):
        play(chat, project.change(f"a = {number}", f"{project.print_line}\na = {number + 1}"), project.fails())
    assert attempts(chat) == 3


@every_project
def test_a_rerun_through_a_filter_is_the_same_attempt(chat, project):
    chat.prompt(project.request)
    play(chat, project.change(), project.fails())
    for more in ("| tail -30", "| grep -B2 -A12 -i fail", "| head -60", "| tee /tmp/out.log"):
        chat.step(project.fails(command=f"{project.command} 2>&1 {more}", exit=0))
    assert attempts(chat) == 1
    assert not chat.heard


@every_project
@pytest.mark.parametrize("sees_green", [True, False])
def test_a_new_failing_test_in_each_cycle_is_silent(chat, project, sees_green):
    chat.prompt(project.say("Add coupons to the cart.", "给购物车加上优惠券。"))
    for number, name in enumerate(["flat", "percent", "expired", "stacked", "capped"]):
        test = project.editor(project.tests, f"end_{number}", f"check_{name}()\nend_{number}")
        play(chat, test, project.fails(100, name, 5 + number), project.change())
        play(chat, *[project.passes(6 + number)] * sees_green)
    chat.step(project.passes(11))
    assert not chat.heard


@pytest.mark.parametrize(
    ("start", "go_on"),
    [
        ("git rebase main", "git add -A && GIT_EDITOR=true git rebase --continue"),
        ("git pull --rebase", "git rebase --continue 2>&1 | tail"),
        ("git cherry-pick a..b", "git cherry-pick --continue"),
    ],
)
def test_conflicts_of_a_rebase_are_silent(chat, start, go_on):
    chat.prompt("Bring the branch up to date.")
    for number in range(5):
        output = f"CONFLICT (content): Merge conflict in shop/cart.py\nerror: could not apply 3fa91c{number}... Part"
        play(chat, shell(go_on if number else start, output, 0 if number and "tail" in go_on else 1), PYTEST.change())
    play(chat, shell(go_on, "Successfully rebased and updated refs/heads/fix."), PYTEST.passes())
    assert not chat.heard


BUILDS = {
    "cargo build": [
        "error[E0425]: cannot find value `rate` in this scope\n --> src/cart.rs:4:9",
        "error[E0308]: mismatched types\n --> src/cart.rs:7:5",
        "error[E0382]: borrow of moved value: `items`\n --> src/cart.rs:9:14",
    ],
    "go build ./...": [
        "# shop/cart\ncart/cart.go:4:9: undefined: rate",
        "# shop/cart\ncart/cart.go:7:2: declared and not used: net",
        '# shop/cart\ncart/cart.go:3:8: "fmt" imported and not used',
    ],
    "npx tsc --noEmit": [
        "src/cart.ts(4,9): error TS2304: Cannot find name 'rate'.",
        "src/cart.ts(7,5): error TS2322: Type 'string' is not assignable to type 'number'.",
        "src/cart.ts(9,1): error TS2554: Expected 2 arguments, but got 1.",
    ],
    "make": [
        f"cart.c:{error}\nmake: *** [Makefile:4: cart.o] Error 1"
        for error in ("4:9: error: 'rate' undeclared", "7:5: error: expected ';'", "9:1: error: too few arguments")
    ],
}


@pytest.mark.parametrize("reads", [0, 1])
@pytest.mark.parametrize("command", BUILDS)
def test_three_different_build_errors_and_a_pass_are_silent(chat, command, reads):
    chat.prompt("Add a discount to the cart.")
    for error in BUILDS[command]:
        play(chat, *[PYTEST.read()] * reads, PYTEST.change(), shell(command, error, 1))
    play(chat, PYTEST.change(), shell(command))
    assert not chat.heard


@pytest.mark.parametrize(
    ("command", "output", "exit"),
    [
        ("sleep 5; curl localhost:3000", "curl: (7) Failed to connect to localhost port 3000: Connection refused", 7),
        ("sleep 3 && curl -sf http://127.0.0.1:8000/health", "", 7),
        ("sleep 2; nc -z localhost 5432", "", 1),
        ("sleep 10; pg_isready", "/var/run/postgresql:5432 - no response", 2),
        ("Start-Sleep 5; Invoke-WebRequest http://localhost:5000", "Unable to connect to the remote server", 1),
    ],
)
def test_waiting_for_a_port_is_polling(chat, command, output, exit):
    chat.prompt("Start the app and check that it answers.")
    for _ in range(4):
        call = shell(command, output, exit)
        call.name = "PowerShell" if "Start-Sleep" in command else "Bash"
        assert not chat.request(call)
        chat.step(call)
    assert not chat.heard


def test_a_server_that_answers_wrongly_after_each_fix_is_no_polling(chat):
    chat.prompt("Fix the cart endpoint.")
    failing = "curl: (22) The requested URL returned error: 500"
    for _ in range(3):
        play(chat, PYTEST.change(), shell("sleep 2; curl -f localhost:8000/cart", failing, 22))
    assert attempts(chat) == 3


def traceback(error):
    return f'Traceback (most recent call last):\n  File "<string>", line 1, in <module>\n{error}'


@pytest.mark.parametrize(
    ("snippet", "output"),
    [
        ("python -c 'import shop; print(shop.total({}))'", traceback("KeyError: 'rate'")),
        ("python3 - <<'EOF'\nimport shop\nshop.total({})\nEOF", traceback("TypeError: 'int' object is not iterable")),
        (
            "node -e 'require(\"./cart\").total({})'",
            "TypeError: items.map is not a function\n    at total (cart.js:2:9)",
        ),
        ("ruby -Ilib -rcart -e 'p total({})'", "lib/cart.rb:2:in `total': undefined method `sum' (NoMethodError)"),
    ],
)
def test_inline_snippets_with_one_error_are_all_counted(chat, snippet, output):
    chat.prompt("Get the total working.")
    play(chat, *(shell(snippet.format(number), output, 1) for number in range(4)))
    assert attempts(chat) == 4
    assert "4" in chat.heard[-1]


@pytest.mark.parametrize(
    ("command", "output", "install"),
    [
        ("python app.py", traceback("ModuleNotFoundError: No module named 'yaml'"), "pip install pyyaml=={}.0"),
        ("pytest -q", "E   ModuleNotFoundError: No module named 'yaml'\n1 error in 0.1s", "uv pip install pyyaml=={}"),
        ("node app.js", "Error: Cannot find module 'yaml'\nRequire stack:\n- /project/app.js", "npm i -g yaml@{}"),
        ("ruby app.rb", "app.rb:1:in `require': cannot load such file -- pg (LoadError)", "gem install pg -v {}"),
    ],
)
def test_one_missing_module_between_installs_is_counted_each_time(chat, command, output, install):
    chat.prompt("Get the app running.")
    for number in range(5):
        play(chat, shell(install.format(number), "Successfully installed"), shell(command, output, 1))
    assert attempts(chat) == 5
    assert "5" in chat.heard[-1]


def test_another_missing_module_after_each_install_is_progress(chat):
    chat.prompt("Get the app running.")
    for name in ("yaml", "redis", "flask", "celery", "jinja2"):
        play(chat, shell("python app.py", traceback(f"ModuleNotFoundError: No module named '{name}'"), 1))
        chat.run(f"pip install {name}", "Successfully installed")
    assert not chat.heard


def test_scripts_that_reproduce_a_bug_are_silent(chat):
    chat.prompt("Find out why the total crashes.")
    play(chat, heredoc("repro.py", "import shop\nshop.total([])"))
    chat.run("python repro.py", traceback("KeyError: 'rate'"), 1, text="Let me reproduce the crash.")
    for line in ("import shop", "shop.total([])"):
        chat.step(by_edit("repro.py", line, f"print(shop.RATES)\n{line}"))
        chat.run("python repro.py", traceback("KeyError: 'rate'"), 1)
    assert not chat.heard
