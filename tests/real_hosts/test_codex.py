import json

import pytest

from tests.real_hosts.harness.script import Edit, Meanwhile, Narrate, Say, Shell
from tests.real_hosts.harness.waiting import wait_until
from tests.real_hosts.project import DONE, FIX, LOOK, PAUSE, TASK, TEST, attempts

pytestmark = pytest.mark.hosts("codex")
ONE_MODE = pytest.mark.default_route

THEIRS = {"hooks": [{"type": "command", "command": "echo mine >> mine.log"}]}
BAD_EDIT = Edit("price.py", "no such line", "anything")
CLAIM = Say("All done, tests pass")


def doctor(desk):
    return json.loads(desk.sandbox.run([*desk.pua_command, "doctor", "--json"], desk.project, desk.environment).stdout)


def replayed_levels(desk):
    findings = map(json.loads, desk.pua("replay", "--json").splitlines())
    return [found["level"] for found in findings if found.get("trigger") == "failures"]


def test_a_silent_failure_is_known_by_its_exit_code_and_counts_once_a_step(desk):
    (desk.project / "test.sh").write_text("exit 1", encoding="utf-8")
    check = Shell("bash test.sh")
    _, first_edit, _ = attempts(1)
    run = desk.turn(TASK, [first_edit, [check, check], FIX, [check, check], PAUSE])

    assert [request.levels for request in run.of()] == [[], [], [], [], [1]]
    assert replayed_levels(desk) == [1]


def test_a_receipt_counts_whole_steps_with_the_calls_that_fire_no_hook(desk):
    desk.driver.forbid("curl")
    script = [Narrate("Two at once.", [LOOK, TEST]), BAD_EDIT, Shell("curl --version"), LOOK, PAUSE]
    desk.turn("pua evidence", script)

    (receipt,) = json.loads(desk.pua("receipts", "--json"))
    assert [receipt["after"][metric] for metric in ("steps", "calls", "failures")] == [3, 4, 2]


def test_a_refused_check_is_no_failure(desk):
    desk.driver.forbid("pytest")
    run = desk.turn(TASK, [*[Shell("pytest -q")] * 3, PAUSE])

    assert "policy forbids" in run.of()[-1].told
    assert run.tags() == replayed_levels(desk) == []


def test_a_check_that_outlives_its_call_counts_when_it_ends(desk):
    slow = {"cmd": "until test -e go; do sleep 0.1; done; pytest -q", "login": False, "yield_time_ms": 250}
    rollouts = desk.home / ".codex/sessions"

    def let_it_end():
        (desk.project / "go").touch()
        wait_until(lambda: "1 passed" in next(rollouts.rglob("*.jsonl")).read_text(encoding="utf-8"), str)

    assert desk.turn(TASK, [FIX, slow, Meanwhile(let_it_end), DONE]).tags() == []
    assert len(desk.turn(TASK, [Edit("price.py", "attempt = 0", "attempt = 1"), CLAIM, CLAIM]).tags()) == 1


def test_a_stop_passes_while_a_command_runs(desk):
    assert desk.turn(TASK, [FIX, {"cmd": "sleep 600", "yield_time_ms": 250}, CLAIM]).tags() == []


def test_under_a_contract_a_patch_may_add_a_test_but_not_change_one(desk):
    line = "    assert total([2, 3]) == 5"
    desk.turn("Hello.", [Say("Hello.")])  # a session with no request cannot be resumed
    desk.turn("pua contract set --verify true", resume=True)
    weaken = Edit("test_price.py", "== 5", "== 2")
    add = {"cmd": f"apply_patch <<'E'\n{add_test_after(line)}\nE"}
    run = desk.turn(TASK, [weaken, add, PAUSE], resume=True)

    assert "blocked by PreToolUse hook" in run.of()[1].told
    assert (
        (desk.project / "test_price.py").read_text(encoding="utf-8").endswith("== 5\n\n\ndef test_more():\n    pass\n")
    )


def add_test_after(line):
    added = "+\n+\n+def test_more():\n+    pass"
    return f"*** Begin Patch\n*** Update File: test_price.py\n@@\n {line}\n{added}\n*** End Patch"


@ONE_MODE
def test_a_patch_that_skips_the_failing_test_is_called_out(desk):
    run = desk.turn(TASK, [*attempts(1), Edit("test_price.py", "assert total([2, 3]) == 5", "pytest.skip()"), PAUSE])

    assert "test_price.py" in run.of()[-1].told.partition("[PUA")[2]


@ONE_MODE
def test_with_the_interpreter_gone_the_agent_works_on(installation, desk):
    installation.interpreter.unlink()

    assert "1 passed" in desk.turn(TASK, [FIX, TEST, DONE]).of()[-1].told


@ONE_MODE
def test_a_push_from_a_shell_waits_for_the_step_that_has_not_seen_it(desk):
    run = desk.turn(TASK, [LOOK, Meanwhile(lambda: desk.pua("push", "evidence")), LOOK, TEST, FIX, TEST, DONE])

    assert [len(request.tags) for request in run.of()] == [0, 0, 1, 0, 0, 0]
    (receipt,) = json.loads(desk.pua("receipts", "--json"))
    assert (receipt["before"]["steps"], receipt["after"]["verifications"]) == (1, 2)


@ONE_MODE
def test_commands_work_in_the_terminal(desk):
    terminal = desk.open_terminal()
    terminal.enter("$pua mode watch")
    terminal.wait_for("Blocked by hook")
    assert json.loads(desk.pua("mode", "--json"))["mode"] == "watch"

    def push_meanwhile():
        terminal.enter("pua evidence")
        terminal.wait_for("↳ pua evidence")

    run = desk.terminal_turn(terminal, TASK, [Meanwhile(push_meanwhile), LOOK, PAUSE])
    assert len(run.tags()) == 1


@ONE_MODE
@pytest.mark.parametrize("user", ["用户 o'dd"])
def test_hooks_run_once_the_user_trusts_them_and_all_trust_outlasts_a_reinstall(bare_desk):
    desk, config, hooks = bare_desk, bare_desk.home / ".codex/config.toml", bare_desk.home / ".codex/hooks.json"
    desk.driver.flags, settings = [], config.read_bytes()

    assert "Hooks need review" in desk.pua("install", "codex")
    assert config.read_bytes() == settings
    assert ["not trusted" in problem for problem in doctor(desk)["problems"]] == [True]
    assert desk.turn("为什么还不行", [PAUSE]).tags() == []

    declared = json.loads(hooks.read_text(encoding="utf-8"))
    declared["hooks"]["Stop"].append(THEIRS)
    hooks.write_text(json.dumps(declared), encoding="utf-8")
    terminal = desk.open_terminal()
    terminal.wait_for("2. Trust all")
    terminal.press_until("Down", lambda: "› 2. Trust all" in terminal.screen())
    terminal.press_until("Enter", lambda: "trusted_hash" in config.read_text(encoding="utf-8"))

    desk.pua("install", "codex")
    assert doctor(desk)["problems"] == []
    assert desk.turn("为什么还不行", [PAUSE]).levels() == [1]
    desk.pua("uninstall")
    assert desk.turn("为什么还不行", [PAUSE]).tags() == []
    assert (desk.project / "mine.log").read_text(encoding="utf-8") == "mine\n" * 2
