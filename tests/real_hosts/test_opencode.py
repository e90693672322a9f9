"""What the shim does in place of the hooks that OpenCode lacks."""

import json

import pytest

from pua.feedback.schedule import COUNTER_NAME
from tests.real_hosts.harness.requests import Run
from tests.real_hosts.harness.script import Delegate, Meanwhile, Narrate, Say, Shell
from tests.real_hosts.harness.waiting import wait_until
from tests.real_hosts.project import DONE, FIX, LOOK, PAUSE, TASK, TEST, attempts

pytestmark = pytest.mark.hosts("opencode")

CLAIM = Say("All done, tests pass")


def test_only_a_last_text_is_a_stop_and_a_headless_run_prints_the_answer_after_it(desk):
    run = desk.turn(TASK, [LOOK, FIX, Narrate(CLAIM.text, LOOK), CLAIM, TEST, DONE])

    assert [len(request.tags) for request in run.of()] == [0, 0, 0, 0, 1, 0]
    assert run.shown.strip().endswith(DONE.text)


def test_a_sub_agent_is_sent_back_before_its_parent_gets_the_result(desk):
    errand = Delegate("Fix the total.", [LOOK, FIX, CLAIM, TEST, DONE])
    run = desk.turn(TASK, [errand, Say("That is what the sub-agent reports.")])

    assert len(run.tags(errand.task)) == 1
    assert DONE.text in run.of()[-1].told
    assert CLAIM.text not in run.of()[-1].told


def test_refusals_do_not_count_and_a_note_keeps_its_place_and_the_level_returns_on_resume(desk):
    desk.driver.forbid("make")
    run = desk.turn(TASK, [*[Shell("make test")] * 3, *attempts(1, 2), LOOK, PAUSE])

    assert [request.levels for request in run.of()] == [[]] * 8 + [[1], []]
    earlier, later = (json.loads(request.context)[1] for request in run.of()[-2:])
    assert later[: len(earlier)] == earlier
    assert desk.turn("Go on with it.", [PAUSE], resume=True).levels() == [1]


def test_a_slash_command_starts_a_loop_that_verifies_in_the_hosts_environment(desk):
    desk.environment["WANTED"] = "ok"
    desk.model.load([Say("Done."), Shell("touch ok"), Say("Done.")])
    desk.run(desk.driver.program, "run", "--command", "pua:pua-loop", "--", "Make it", "--verify", "test -f ./$WANTED")

    assert "Make it" in desk.model.finish()[-1].context


def test_the_end_of_a_run_cuts_a_push_short(desk):
    desk.turn("/pua evidence", [PAUSE])

    assert [receipt["state"] for receipt in json.loads(desk.pua("receipts", "--json"))] == ["insufficient"]


def test_an_export_replays_as_the_database_does(desk):
    desk.turn(TASK, [*attempts(1, 2), FIX, CLAIM, CLAIM])
    from_database = [json.loads(line) for line in desk.pua("replay", "--json").splitlines()]
    session = from_database[0]["file"].rpartition("/")[2]
    desk.run("sh", "-c", f"opencode export {session} > ../export.json")
    from_export = [json.loads(line) for line in desk.pua("replay", "--json", "../export.json").splitlines()]

    assert [found["trigger"] for found in from_export if "trigger" in found] == ["failures", "stop"]
    assert [found | {"file": ""} for found in from_export] == [found | {"file": ""} for found in from_database]


def test_the_terminal_answers_commands_and_sends_a_stop_back(desk):
    desk.pua_home.mkdir(exist_ok=True)
    (desk.pua_home / "config.json").write_text('{"feedback_frequency": 1}', encoding="utf-8")
    terminal = desk.open_terminal()
    terminal.wait_for("Ask anything")

    def enter(line):
        terminal.tmux("send-keys", "-l", "--", line)
        terminal.wait_for(line)
        terminal.tmux("send-keys", "Enter")

    def ask(line, answer):
        enter(line)
        terminal.wait_for(answer)

    def settle():
        wait_until(lambda: "esc interrupt" not in terminal.screen(), terminal.screen)

    ask("/pua mode auto", "Mode")
    settle()
    assert desk.model.finish() == []

    while_working = Meanwhile(lambda: ask("/pua help", "/pua TASK"))
    desk.model.load([LOOK, while_working, FIX, Meanwhile(lambda: ask("pua list", "evidence")), CLAIM, TEST, DONE])
    ask(TASK, DONE.text)
    settle()
    run = Run(desk.model.finish(), terminal.screen())

    assert [len(request.tags) for request in run.of()] == [0, 0, 0, 1, 0]
    assert not any(words in run.of()[-1].context for words in ("mode auto", "/pua TASK", "pua list"))
    wait_until((desk.pua_home / COUNTER_NAME).exists, lambda: "pua did not take the session for attended.")
