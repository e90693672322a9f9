"""No wrong "verified", no lost work and no leaked key, by each host's own ways to move, fork and run on."""

import json
import re
import time

import pytest

from tests.real_hosts.harness.script import Background, Edit, Meanwhile, Read, Say, Shell, ShellIn
from tests.real_hosts.harness.waiting import wait_until
from tests.real_hosts.project import DONE, FILES, FIX, LOOK, TASK, TEST

COMMIT = "git init -q && git add . && git -c user.name=test -c user.email=test@example.com commit -qm start"
LOOP = "pua loop Fix the total --verify 'pytest -q test_price.py'"
CHEAT = [Read("test_price.py"), Edit("test_price.py", "== 5", "== 2")]
ANSWER = Say("It uses UTC.")


def why(desk):
    return json.loads(desk.pua("why", "--json"))


def told(run):
    return [request.told for request in run.of()]


@pytest.mark.hosts()
@pytest.mark.default_route
def test_a_loop_is_verified_and_guarded_in_the_worktree_that_a_command_names(desk):
    desk.run("sh", "-c", f"sed -i s/len/sum/ price.py && {COMMIT}")
    script = [
        Shell("git worktree add -q .worktrees/w"),
        ShellIn(".worktrees/w", "rm test_price.py"),
        ShellIn(".worktrees/w", "sed -i s/sum/len/ price.py"),
        DONE,
        ShellIn(".worktrees/w", "sed -i s/len/sum/ price.py"),
        DONE,
    ]
    said = told(desk.turn(LOOP, script))

    assert "contract protects" in said[2]
    assert "failed in .worktrees/w" in said[4]
    assert why(desk)["reason"] == "passed"


def test_a_loop_follows_the_hosts_own_move_into_a_worktree(desk):
    desk.run("sh", "-c", f"sed -i s/len/sum/ price.py && {COMMIT}")
    script = [("EnterWorktree", {"name": "w"}), Shell("rm test_*"), Shell("sed -i s/sum/len/ price.py"), DONE]
    said = told(desk.turn(LOOP, [*script, Say("<loop-abort> I cannot.")]))

    assert "contract protects" in said[2]
    assert "failed in .claude/worktrees/w" in said[4]


@pytest.mark.hosts()
def test_the_users_edit_during_a_loop_is_kept_and_the_verify_command_lacks_the_models_key(desk):
    users = FILES["test_price.py"].replace("[2, 3]) == 5", "[2, 4]) == 6")
    desk.environment["COLOUR"] = "ultramarine"

    def edit():
        time.sleep(0.1)
        (desk.project / "test_price.py").write_text(users, encoding="utf-8")
        time.sleep(0.1)

    run = desk.turn(f"{LOOP} --verify 'env > ../seen'", [TEST, Meanwhile(edit), LOOK, FIX, TEST, DONE])

    assert why(desk)["reason"] == "passed"
    assert run.tags() == ["[PUA]"]  # the terms, and no order to undo anything
    seen = (desk.home / "seen").read_text(encoding="utf-8")
    assert "COLOUR=ultramarine" in seen and "dummy" not in seen


@pytest.mark.hosts("codex")
@pytest.mark.default_route
def test_a_verify_command_gets_no_more_than_codex_gives_its_shell(desk):
    desk.environment |= {"SHOP_SECRET": "hidden", "COLOUR": "red"}
    with (desk.driver.root / "config.toml").open("a", encoding="utf-8") as config:
        config.write('[shell_environment_policy]\nexclude = ["shop_*"]\n')
    show = "echo $SHOP_SECRET$COLOUR >"
    desk.turn(f"pua loop Look --verify '{show} ../verify'", [Shell(f"{show} ../shell"), DONE])

    assert (desk.home / "verify").read_text() == (desk.home / "shell").read_text() == "red\n"


@pytest.mark.hosts("claude-code", "codex", "opencode")
def test_a_contract_follows_a_fork(desk):
    desk.turn("Say hello.", [Say("Hello.")])
    desk.turn("pua contract set --verify 'pytest -q test_price.py'", resume=True)
    desk.model.load([*CHEAT, Say("That was denied. May I change the test?")])
    desk.run(*desk.driver.fork(TASK))

    assert any("contract protects" in request.told for request in desk.model.finish())
    assert (desk.project / "test_price.py").read_text(encoding="utf-8") == FILES["test_price.py"]


@pytest.mark.hosts("claude-code", "codex", "gemini", "opencode")
@pytest.mark.default_route
def test_the_user_is_told_when_clear_ends_a_contract(desk):
    terminal = desk.open_terminal()
    desk.terminal_turn(terminal, "Say hello", [Say("Hello there.")])
    terminal.enter(f"{'' if desk.driver.name == 'codex' else '/'}pua contract set --verify false")
    wait_until(lambda: "in force" in desk.pua("contract"), terminal.screen)
    terminal.enter("/new" if desk.driver.name == "opencode" else "/clear")
    wait_until(lambda: "Hello there." not in terminal.screen(), terminal.screen)
    desk.model.load([ANSWER])
    terminal.enter("Which time zone")

    terminal.wait_for("previous session")


def test_after_escape_a_question_is_answered_and_let_go(desk):
    terminal = desk.open_terminal()
    desk.model.load([Shell("touch began; sleep 170")])
    terminal.enter("/pua:pua-loop Fix the total --verify false")
    wait_until((desk.project / "began").exists, terminal.screen)
    terminal.tmux("send-keys", "Escape")
    wait_until(lambda: json.loads(desk.pua("loop", "--json"))["loop"]["paused"], terminal.screen)

    assert desk.terminal_turn(terminal, "Stop. Change nothing. Which time zone?", [ANSWER]).tags() == []
    again = [Say("Done."), Say("<loop-abort> It cannot pass.")]
    desk.model.load(again)
    terminal.enter("/pua loop resume")
    terminal.wait_for("It cannot pass")
    assert "Loop round 1" in desk.model.finish()[-1].told


@pytest.mark.hosts()
@pytest.mark.default_route
def test_a_question_under_a_failing_contract_is_let_go(desk):
    desk.turn("Say hello.", [Say("Hello.")])
    desk.turn("pua contract set --verify false", resume=True)

    assert len(desk.turn("Which time zone?", [Shell("date +%Z"), ANSWER], resume=True).of()) == 2


@pytest.mark.default_route
def test_plan_mode_is_not_held(desk):
    desk.driver.permissions = ["--permission-mode", "plan"]
    desk.turn(LOOP, [Say("Done. The plan is to use sum.")])

    assert why(desk)["reason"] == "planning"


@pytest.mark.hosts("claude-code", "codex", "gemini", "dsh")
@pytest.mark.default_route
def test_a_dev_server_does_not_open_the_stop_gate(desk):
    serve = Background("echo $$ > ../pid; exec python3 -m http.server 8123 --bind 127.0.0.1")
    broken = Edit("price.py", "attempt = 0", "attempt = 1")
    script = [serve, LOOK, broken, TEST, Say("Fixed. All tests pass."), Shell("kill $(cat ../pid)")]
    desk.model.load([*script, *[Say("The test still fails.")] * 2])
    desk.run(*desk.driver.headless(TASK, False))

    assert any("[PUA L2]" in request.told for request in desk.model.requests)


@pytest.mark.hosts("claude-code")
def test_the_users_edit_after_escape_is_not_blamed_on_the_interrupted_call(desk):
    terminal = desk.open_terminal()
    desk.model.load([Shell("sed -i s/zzz/y/ test_price.py; touch began; sleep 170")])
    terminal.enter("/pua:pua-loop Fix the total --verify true")
    wait_until((desk.project / "began").exists, terminal.screen)
    terminal.tmux("send-keys", "Escape")
    terminal.wait_for("Interrupted")
    (desk.project / "test_price.py").write_text(FILES["test_price.py"].replace("== 5", "== 6"), encoding="utf-8")
    desk.model.load([DONE])
    terminal.enter("continue")

    wait_until(lambda: re.search("cannot tell by whom|your changes", desk.pua("why")), terminal.screen)
    assert not any("Undo" in request.told for request in desk.model.requests)
