import json

import pytest

from tests.real_hosts.harness.script import FillContext, Meanwhile, Say, Shell, Write
from tests.real_hosts.harness.waiting import wait_until

START = "/pua:pua-loop Create the user's “ok” file --verify 'test -f ok'"
DONE = Say("Done.")


def loop(desk):
    return json.loads(desk.pua("loop", "--json"))["loop"]


def ending(desk):
    return json.loads(desk.pua("why", "--json"))["reason"]


def rounds(run):
    return ["Loop round" in request.told for request in run.of()]


def test_done_is_ignored_until_the_file_exists_in_the_sessions_directory(desk):
    script = [DONE, Shell("mkdir sub && cd sub && touch ok"), DONE, Shell("touch ../ok"), DONE]
    run = desk.turn(START, script)

    assert "Create the user's “ok” file" in run.of()[0].told
    assert rounds(run) == [False, True, False, True, False]
    assert (loop(desk), ending(desk)) == (None, "passed")


def test_the_verify_command_has_the_sessions_environment_and_its_output_is_quoted(desk):
    desk.environment["COLOUR"] = "ultramarine"
    run = desk.turn("/pua:pua-loop Paint it --verify 'echo not $COLOUR; false' --max-iterations 2", [DONE, DONE])

    assert "“not ultramarine”" in run.of()[1].told
    assert (loop(desk), ending(desk)) == (None, "capped")


def test_it_ends_on_abort(desk):
    desk.turn(START, [DONE, Say("<loop-abort>The disk is read-only.</loop-abort>")])

    assert (loop(desk), ending(desk)) == (None, "abort")


def test_a_paused_loop_resumes_at_the_next_prompt_and_survives_compaction(desk):
    desk.turn(START, [Say("<loop-pause>Which folder?</loop-pause>")])
    assert loop(desk)["paused"]

    run = desk.turn("This one.", [FillContext(Shell("ls")), DONE, Write("ok", ""), DONE], resume=True)
    assert "started a loop" in run.after_compaction().of()[0].context
    assert rounds(run) == [False, False, True, False]
    assert ending(desk) == "passed"


def test_cancel_ends_it_with_no_model_call(desk):
    desk.turn(START, [Say("<loop-pause>Which folder?</loop-pause>")])

    assert desk.turn("/pua:cancel-pua-loop", resume=True).requests == []
    assert desk.turn("Is it there?", [DONE], resume=True).tags() == []


def test_cancel_works_after_interrupting_a_shell_call(desk):
    terminal = desk.open_terminal()
    desk.model.load([Shell("touch began; sleep 170")])
    terminal.enter("/pua:pua-loop Wait --verify false")
    wait_until((desk.project / "began").exists, terminal.screen)
    terminal.tmux("send-keys", "Escape")
    terminal.wait_for("Interrupted")
    terminal.enter("/pua:cancel-pua-loop")
    wait_until(lambda: "cancelled" in terminal.screen() or "Nothing changed" in terminal.screen(), terminal.screen)

    assert loop(desk) is None


@pytest.mark.default_route  # The host holds other commands back until the turn ends.
def test_cancel_typed_while_it_runs_ends_it_and_the_user_saw_each_round(desk):
    terminal = desk.open_terminal()

    def cancel():
        terminal.enter("/pua loop cancel")
        wait_until(lambda: loop(desk) is None, terminal.screen)

    script = [DONE, Shell("ls"), Meanwhile(cancel), Say("Stopping here.")]
    run = desk.terminal_turn(terminal, "/pua:pua-loop Wait --verify false", script)

    assert "Loop round 1 of 30: " in run.shown


def test_a_hanging_verify_command_is_killed_with_its_children_and_ends_the_loop(desk):
    desk.turn("/pua:pua-loop Wait --verify 'sleep 171 & sleep 172' --timeout 12", [DONE])

    assert (loop(desk), ending(desk)) == (None, "timed_out")
    assert not [command for command in desk.sandbox.processes().values() if "sleep" in command]


def test_the_hosts_own_cap_on_send_backs_leaves_the_loop_paused(desk):
    verify = "echo x >> count; tr -d \\\\n < count; false"  # never the same failure twice
    desk.turn(f"/pua:pua-loop Wait --verify '{verify}'", [DONE] * 9)

    assert loop(desk)["paused"]
    assert ending(desk) == "idle"


def test_another_session_in_the_directory_is_not_drawn_in(desk):
    terminal = desk.open_terminal()
    desk.model.load([Shell("touch began; sleep 170")])
    terminal.enter("/pua:pua-loop Wait --verify 'touch verified; false'")
    wait_until((desk.project / "began").exists, terminal.screen)

    assert desk.turn("Say done.", [DONE]).tags() == []
    assert not (desk.project / "verified").exists()
