"""What is particular to Gemini CLI. It is slow to start, so a run shows several things."""

import json

import pytest

from pua.hosts import json_text
from tests.real_hosts.harness.script import Delegate, Meanwhile, Narrate, Say, Shell
from tests.real_hosts.harness.waiting import wait_until
from tests.real_hosts.project import DONE, FIX, LOOK, PAUSE, TASK, TEST, attempts, levels_by_failure

pytestmark = pytest.mark.hosts("gemini")

CLAIM = Say("All done, tests pass")
OTHER_TEST = Shell("pytest -x test_price.py")


def replay(desk):
    return [json.loads(line) for line in desk.pua("replay", "--json").splitlines()]


def test_parallel_and_refused_calls_make_whole_steps(desk):
    desk.driver.forbid("rm")
    steps = [[TEST, OTHER_TEST, LOOK], Shell("rm price.py"), [LOOK, Shell("rm -f price.py")]]
    run = desk.turn("/pua evidence", [*steps, PAUSE])

    assert (run.tags(), run.levels()) == (["[PUA]"], [])
    (receipt,) = json.loads(desk.pua("receipts", "--json"))
    assert [receipt["after"][metric] for metric in ("steps", "calls")] == [3, 6]


def test_a_push_from_a_shell_waits_for_a_hook_that_reaches_the_model(desk):
    run = desk.turn(TASK, [LOOK, Meanwhile(lambda: desk.pua("push", "evidence")), Shell("ls"), PAUSE])

    assert [request.tags for request in run.of()] == [[], [], ["[PUA]"]]


def test_a_stop_that_was_sent_back_passes_after_a_tool_call(desk):
    """The call resets `stop_hook_active`, and our reason, taken for a prompt, would start a new turn."""
    run = desk.turn(TASK, [LOOK, FIX, CLAIM, LOOK, CLAIM])

    assert [len(request.tags) for request in run.of()] == [0, 0, 0, 1, 0]


def test_the_hosts_own_loop_detection_is_neither_a_failure_nor_the_user(desk):
    run = desk.turn(TASK, [*[TEST] * 5, PAUSE])

    assert "Potential loop detected" in run.of()[-1].told
    assert run.levels() == [1, 2, 2]
    findings = replay(desk)
    assert [found["level"] for found in findings if "trigger" in found] == run.levels()
    assert sum("frustrated" in found for found in findings) == 1


def test_a_sub_agent_is_sent_back_and_its_check_counts_for_its_parent(desk):
    errand = Delegate("Correct the total.", [LOOK, FIX, CLAIM, TEST, DONE])
    run = desk.turn(TASK, [*attempts(1), errand, DONE])

    assert [request.levels for request in run.of(errand.task)] == [[], [], [], [2], []]
    assert run.tags() == []
    assert [found["trigger"] for found in replay(desk) if "trigger" in found] == ["stop"]


def test_a_briefing_does_not_cost_the_task_at_a_resume(desk):
    desk.pua("mode", "on")
    assert desk.turn("Where is the total computed?", [Say("In price.py.")]).tags()

    assert "Where is the total computed?" in desk.turn("Thanks.", [Say("Gladly.")], resume=True).of()[0].context


def test_with_the_interpreter_removed_nothing_is_denied(installation, desk):
    installation.interpreter.unlink()
    run = desk.turn(TASK, [FIX, TEST, DONE])

    assert "1 passed" in run.of()[-1].told
    assert "hook" not in run.shown.lower()


def test_hooks_that_the_doctor_calls_disabled_do_not_run(desk):
    path = desk.driver.root / "settings.json"
    path.write_text(json.dumps(json_text.parse(path.read_text()) | {"hooksConfig": {"disabled": ["pua"]}}))
    doctor = desk.sandbox.run([*desk.pua_command, "doctor"], desk.project, desk.environment)

    assert (doctor.returncode, "/hooks enable pua" in doctor.stdout) == (1, True)
    assert len(desk.turn("pua status", [Say("What is pua?")]).of()) == 1


def test_commands_the_ladder_and_compress_in_the_terminal(desk):
    terminal = desk.open_terminal()
    run = desk.terminal_turn(terminal, TASK, [*attempts(1, 2, 3), PAUSE])
    assert levels_by_failure(run) == [[], [1], [2]]
    terminal.wait_for("[PUA L2]")

    for command, answer in (("/compress", "compressed"), ("/pua mode", "auto")):
        wait_until(lambda: "esc to cancel" not in terminal.screen(), terminal.screen)  # it queues no slash command
        terminal.enter(command)
        wait_until(lambda c=command, a=answer: a in terminal.screen().rpartition(f"> {c}")[2], terminal.screen)
    run = desk.terminal_turn(terminal, "Go on with it.", [Say("I will look at it tomorrow.")])
    assert run.levels() == [2]


def test_what_a_parallel_step_calls_for_comes_with_the_next_result(desk):
    *start, last_edit, _ = attempts(1, 2, 3, 4)
    blames_another_file = Narrate("[PUA-DIAGNOSIS] The rate is wrong; the error shows 2; change tax.py.", LOOK)
    run = desk.turn(TASK, [*start, blames_another_file, [last_edit, Shell("ls")], LOOK, PAUSE])

    assert [len(request.tags) for request in run.of()[-2:]] == [0, 1]
    assert "diagnosis" in run.of()[-1].told


def add_hook_that_denies_a_stop(desk):
    """It runs before ours, and denies once for each time that `denied` is removed."""
    deny = json.dumps({"decision": "deny", "reason": "Mind the style guide."})
    hook = {"type": "command", "command": f"if mkdir ../denied 2>/dev/null; then echo '{deny}'; fi"}
    path = desk.driver.root / "settings.json"
    settings = json_text.parse(path.read_text())
    settings["hooks"]["AfterAgent"].insert(0, {"hooks": [hook]})
    path.write_text(json.dumps(settings))


def test_another_hooks_reason_does_not_pause_a_loop(desk):
    add_hook_that_denies_a_stop(desk)
    run = desk.turn("pua loop Fix the total --verify 'pytest -q test_price.py'", [DONE, LOOK, FIX, DONE])

    assert "Mind the style guide." in run.of()[1].told
    assert json.loads(desk.pua("why", "--json"))["reason"] == "passed"


def test_in_the_terminal_only_a_typed_prompt_ends_a_loops_pause(desk):
    def is_paused():
        wait_until(lambda: "esc to cancel" not in terminal.screen(), terminal.screen)
        return json.loads(desk.pua("loop", "--json"))["loop"]["paused"]

    add_hook_that_denies_a_stop(desk)
    terminal = desk.open_terminal()
    pause = [Say("<loop-pause> Which currency?"), Say("I still need the currency.")]
    assert len(desk.terminal_turn(terminal, "/pua loop Fix the total --verify true", pause).of()) == 2
    assert is_paused()

    terminal.enter("/pua mode")  # our answer is a blocked request too
    wait_until(lambda: "auto" in terminal.screen().rpartition("> /pua mode")[2], terminal.screen)
    desk.terminal_turn(terminal, "Euros", [Say("Euros it is.")])
    terminal.wait_for("verified")
