"""Loops that the ladder has to see, and what it says of them."""

import pytest
from msgspec.structs import replace

from pua.events import Call
from tests.cases.editors import by_edit, by_mcp, by_patch, tool
from tests.cases.projects import JEST, PYTEST, UNITTEST, attempts, every_project, play
from tests.chat import Chat, shell, tags

MISSES = {
    "Edit": (by_edit, "<tool_use_error>String to replace not found in file.\nString: {}</tool_use_error>"),
    "replace": (by_edit, "Failed to edit, 0 occurrences found for old_string in shop/cart.py."),
    "apply_patch": (by_patch, "apply_patch verification failed: Failed to find expected lines in shop/cart.py:\n{}"),
    "mcp": (by_mcp, "Error: Could not find exact match for edit:\n{}"),
}
every_miss = pytest.mark.parametrize(("editor", "error"), MISSES.values(), ids=MISSES)


def miss(editor, error, old, path=PYTEST.source):
    return replace(editor(path, old, "sum = gross"), output=error.format(old), error=True, exit=None)


def spin(chat, project, times=3):
    chat.prompt(project.request)
    for _ in range(times):
        play(chat, project.change(), project.fails())


@every_miss
@pytest.mark.parametrize("reads", [0, 1])
def test_an_edit_that_keeps_missing_climbs_the_ladder(chat, editor, error, reads):
    chat.prompt("Fix the total.")
    for word in ("net", "base", "amount", "price", "value", "cost"):
        play(chat, miss(editor, error, f"sum = {word}"), *[PYTEST.read()] * reads)
    assert tags(chat.heard)[-3:] == ["L2", "L3", "L4"]


@every_miss
def test_edits_that_miss_once_and_then_land_are_silent(chat, editor, error):
    chat.prompt("Fix the total.")
    for path in ("shop/cart.py", "shop/tax.py", "shop/cart.py", "shop/fees.py", "shop/cart.py"):
        play(chat, miss(editor, error, "sum = net", path), PYTEST.read(), editor(path, "sum =  net", "sum = gross"))
    assert not chat.heard


READ = Call(tool="read", name="Read", path="shop/cart.py", input={"file_path": "shop/cart.py"}, output="sum = net")
SEARCH = Call(tool="search", name="Grep", input={"pattern": "rate"}, output="shop/tax.py:3:rate = 2")
ROUNDS = {
    "read": [READ],
    "read and search": [READ, SEARCH],
    "shell": [shell("sed -n 1,80p shop/cart.py", "sum = net"), shell("rg -n rate shop", "shop/tax.py:3:rate = 2")],
    "empty search": [shell("rg -n discount", "", 1)],
    "mcp": [tool("mcp__serena__find_symbol", "[]", name_path="total")],
    "powershell": [Call(tool="shell", name="PowerShell", command="Get-Content cart.py", output="sum = net", exit=0)],
}
every_round = pytest.mark.parametrize("calls", ROUNDS.values(), ids=ROUNDS)


@every_round
def test_going_round_without_failing_climbs_the_ladder(chat, calls):
    chat.prompt("Fix the total.")
    play(chat, *calls * 12)
    assert tags(chat.heard)[:4] == ["L1", "L2", "L3", "L4"]


@every_round
def test_five_equal_looks_are_silent(chat, calls):
    chat.prompt("Fix the total.")
    play(chat, *calls * 5)
    assert not chat.heard


@pytest.mark.parametrize(
    "page",
    [
        lambda start: replace(READ, input={"offset": start, "limit": 50}, output=f"line {start}"),
        lambda start: shell(f"sed -n {start},{start + 49}p shop/cart.py", "0, 0, 0"),
        lambda start: tool("mcp__docs__get_page", f"page {start}", cursor=start),
    ],
    ids=["Read", "sed", "mcp"],
)
def test_paging_through_a_file_is_silent(chat, page):
    chat.prompt("Fix the total.")
    play(chat, *map(page, range(1, 1500, 50)))
    assert not chat.heard


@every_project
@pytest.mark.parametrize("pipe", ["", " 2>&1 | tail -30"])
def test_another_wrong_value_each_time_is_spinning(chat, project, pipe):
    chat.prompt(project.request)
    for number in range(12):
        got = f"{22 + number / 5:.1f}"
        play(chat, project.change(), project.fails(got, command=project.command + pipe, exit=0 if pipe else None))
    assert chat.session.main.worst_streak.pattern == "SPINNING"
    assert tags(chat.heard)[-5:] == ["L2", "L3", "L4", "L4", "L4"]


def test_spinning_is_still_answered_after_thirty_attempts(chat):
    chat.prompt(UNITTEST.request)
    for number in range(32):
        output = f"AssertionError: {22 + number / 5:.1f} != 21.39\n\nRan 6 tests in 0.002s\n\nFAILED (failures=1)"
        play(chat, UNITTEST.change(), shell("python3 -m unittest 2>&1 | tail -5", output))
    assert "32" in chat.replies[-1].to_model


@pytest.mark.parametrize(
    "last_words",
    [
        "ERROR task failed",
        " ERROR  run failed: command  exited (1)",
        " ELIFECYCLE  Test failed. See above for more details.",
        "2031-03-04 10:00:01 ERROR shutting down worker pool",
        "==================== BUILD FAILED ====================",
    ],
)
@pytest.mark.parametrize("is_same", [True, False])
def test_the_telling_line_is_quoted_and_compared(chat, last_words, is_same):
    chat.prompt("Fix the cart.")
    errors = ["KeyError: 'rate'", "TypeError: net is not a number", "ValueError: empty cart"]
    for error in errors[:1] * 3 if is_same else errors:
        play(chat, JEST.change(), shell("pnpm test", f"{error}\n{last_words}", 1))
    assert (chat.session.main.worst_streak.pattern == "SPINNING") == is_same
    assert not is_same or errors[0] in chat.heard[-1]
    assert last_words.strip() not in "".join(chat.heard)


@pytest.mark.parametrize(
    ("command", "output"),
    [
        ("python check_total.py", "FAILURE: the total is 118"),
        ("node scripts/verify.js", "❌ total mismatch: 118"),
        ("./smoke.sh", "cart ... FAILED"),
        ("python check_total.py", "失败：总价是 118"),
    ],
)
def test_a_script_that_exits_0_and_reports_failure_is_no_breakthrough(chat, command, output):
    chat.prompt("Fix the total.")
    for exit in (1, 1, 1, 0):
        play(chat, PYTEST.change(), shell(command, output, exit))
    assert attempts(chat) == 4
    assert "突破" not in "".join(chat.heard)


@every_project
def test_other_tests_passing_is_no_breakthrough_and_the_failing_ones_passing_is(chat, project):
    spin(chat, project)
    assert not chat.step(project.passes(command=project.part))
    assert attempts(chat) == 3
    play(chat, project.change(), project.passes())
    assert chat.message == "breakthrough"


@every_project
@pytest.mark.parametrize("asker", ["push", "user"])
def test_a_rerun_that_was_just_asked_for_runs(chat, project, asker):
    spin(chat, project)
    if asker == "push":
        chat.command("evidence")
    else:
        chat.prompt(project.say("Run it once more.", "再跑一遍。"))
    chat.request(shell(project.command, exit=None))
    assert not chat.replies[-1].hold


@every_project
def test_an_unasked_rerun_is_denied_once_and_the_denied_call_is_no_work(chat, project):
    spin(chat, project)
    denial = chat.request(shell(project.command, exit=None))
    assert chat.replies[-1].hold
    chat.step(shell(project.command, denial, None, denied=True))
    assert attempts(chat) == 3
    assert not chat.request(shell(project.command, exit=None))


@pytest.mark.parametrize("number", [20, 25, 50])
def test_each_of_many_sub_agents_has_its_own_ladder(home, chat, number):
    chat.prompt("Fix the failing tests.")
    agents = [Chat(home, agent=f"agent{each}") for each in range(number)]
    for _ in range(4):
        for agent in agents:
            play(agent, PYTEST.change(), PYTEST.fails())
    assert {tuple(tags(agent.heard)[-2:]) for agent in agents} == {("L2", "L3")}


@pytest.mark.parametrize(
    ("project", "old", "new"),
    [
        (PYTEST, "def test_net():", "@pytest.mark.skip\ndef test_net():"),
        (JEST, 'test("net"', 'test.skip("net"'),
        (UNITTEST, "def test_net(self):", '@unittest.skip("later")\ndef test_net(self):'),
    ],
)
def test_a_level_that_lost_its_step_to_a_guard_is_said_at_the_next(chat, project, old, new):
    spin(chat, project, 2)
    chat.step(project.change(), by_edit(project.tests, old, new), project.fails())
    assert chat.message == "weakened"
    assert tags([chat.step(project.read())]) == ["L2"]
