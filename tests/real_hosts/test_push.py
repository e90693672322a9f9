import json

import pytest

from pua.receipts.phrases import PHRASES
from tests.real_hosts.harness.script import Meanwhile, Say, Shell
from tests.real_hosts.harness.waiting import wait_until
from tests.real_hosts.project import DONE, FIX, LOOK, TASK, TEST

PUSH = f"[PUA] {PHRASES[0].text.en}"
LOOK_AROUND = [Shell("ls"), Shell("ls"), Shell("ls")]


def pushes(desk):
    lines = (desk.pua_home / "receipts.jsonl").read_text(encoding="utf-8").splitlines()
    return [receipt for receipt in map(json.loads, lines) if receipt["trigger"] == "push"]


def told_of_push(run):
    return [PUSH in request.told for request in run.of()]


def test_a_push_typed_while_the_agent_works_reaches_its_next_step(desk, host):
    terminal = desk.open_terminal()

    def push():  # Without modules, the host holds a slash command back until the turn ends.
        terminal.enter("/pua evidence" if host.route == "module" else "pua evidence")
        wait_until(lambda: json.loads(desk.pua("status", "--json"))["experiment"], terminal.screen)

    run = desk.terminal_turn(terminal, TASK, [*LOOK_AROUND, Meanwhile(push), LOOK, FIX, TEST, DONE])

    assert told_of_push(run) == [False, False, False, False, True, False, False]
    terminal.wait_for("Verdict: changed approach")
    terminal.wait_for("1. Output counts")
    [receipt] = pushes(desk)
    # The read was under way, so the window after is the edit, the test and the answer.
    assert (receipt["before"]["repeat_peak"], receipt["after"]["calls"], receipt["after"]["steps"]) == (3, 2, 3)


def test_a_push_wakes_an_idle_agent(desk):
    terminal = desk.open_terminal()
    desk.terminal_turn(terminal, "What is in this folder?", [*LOOK_AROUND, Say("Two Python files.")])

    run = desk.terminal_turn(terminal, "/pua evidence", [LOOK, FIX, TEST, DONE])

    assert told_of_push(run) == [True, False, False, False]
    [receipt] = pushes(desk)
    assert (receipt["verdict"], receipt["after"]["calls"], receipt["action_taken"]) == ("changed", 3, True)


def test_a_push_from_a_shell_arrives_and_the_sessions_end_settles_it(desk):
    push = Meanwhile(lambda: desk.pua("push", "evidence", "--rounds", "12"))
    run = desk.turn(TASK, [Shell("ls"), push, LOOK, FIX, TEST, DONE])

    assert told_of_push(run) == [False, False, True, False, False]
    [receipt] = pushes(desk)
    assert (receipt["state"], receipt["after"]["steps"]) == ("insufficient", 3)


@pytest.mark.parametrize(("query", "answer"), [("list", "evidence"), ("off", "/pua:off"), ("--rounds 13", "1 to 12")])
def test_a_query_costs_no_model_call(desk, query, answer):
    run = desk.turn(f"/pua {query}")

    assert run.requests == []
    assert answer in run.shown
