"""What is particular to DeepSeek Harness."""

import json
from pathlib import Path

import pytest

from pua.hosts.dsh.bundle import PACKAGE
from tests.real_hosts.harness.script import Meanwhile, Say, Shell
from tests.real_hosts.project import DONE, FIX, LOOK, PAUSE, TASK, TEST, attempts, levels_by_failure

pytestmark = pytest.mark.hosts("dsh")


def test_the_hosts_repeat_reminder_is_not_repeated(desk):
    run = desk.turn(TASK, [*[Shell("ls")] * 3, TEST, TEST, TEST, PAUSE])
    harmless, failing = (request.told for request in run.of() if "You are repeating" in request.told)

    assert "[PUA" not in harmless
    assert "[PUA L2] At least 3 runs have failed with the same error (SPINNING)" in failing
    assert "Stop retrying" not in failing
    assert "Stop retrying" not in desk.pua("replay", "--json")


def test_parallel_calls_are_one_step_and_receipts_go_to_each_runs_own_dsh_home(desk):
    desk.turn(TASK, [Shell("ls"), PAUSE])
    desk.wait_for_server()
    moved = desk.driver.root.rename(desk.home / "other dsh 家")
    desk.environment["DSH_HOME"] = f"../{moved.name}"
    desk.turn("/pua evidence --rounds 2", [[LOOK, Shell("ls"), TEST], Shell("ls -a"), PAUSE])

    (receipt,) = map(json.loads, (moved / "pua-receipts.jsonl").read_bytes().splitlines())
    assert [receipt["after"][metric] for metric in ("steps", "calls", "failures")] == [2, 4, 1]
    assert not desk.driver.root.exists()
    assert not (desk.pua_home / "receipts.jsonl").exists()


def test_the_hosts_exit_settles_an_open_push(desk):
    desk.turn("/pua evidence --rounds 9", [LOOK, PAUSE])

    assert [receipt["state"] for receipt in json.loads(desk.pua("receipts", "--json"))] == ["insufficient"]


@pytest.mark.parametrize(("fix", "sent_back"), [([FIX], 0), ([attempts(1)[1]], 1)])
def test_a_background_checks_exit_code_is_the_evidence(desk, fix, sent_back):
    check = ("bash", {"command": "pytest -q test_price.py", "description": "Test", "run_in_background": True})
    # The process is gone before the model answers, and the host has a further step in which to notice.
    wait = Shell("sleep 0.5; while grep -qs 'pytes[t].-q' /proc/[0-9]*/cmdline; do sleep 0.1; done")
    run = desk.turn(TASK, [LOOK, *fix, check, wait, LOOK, DONE, *[PAUSE] * sent_back])

    assert len(run.tags()) == sent_back
    assert desk.pua("replay", "--json").count('"trigger":"stop"') == sent_back


def test_the_sandboxs_refusals_are_no_failures(desk):
    desk.environment["DSH_PERMISSION_MODE"] = "read-only"
    run = desk.turn(TASK, [*(Shell(f"touch ok && make test N={number}") for number in range(3)), LOOK, FIX, FIX, PAUSE])

    assert sum("[sandbox: file access denied" in request.told for request in run.of()) == 5
    assert run.tags() == []


def test_the_engine_and_the_verify_command_get_no_api_key(desk):
    desk.environment["PROJECT_SETTING"] = "kept"
    desk.turn("/pua loop Write it down --verify 'env > seen'", [Meanwhile(desk.wait_for_server), Say("Done.")])

    seen = (desk.project / "seen").read_text(encoding="utf-8")
    served = [Path(f"/proc/{pid}/environ").read_text(encoding="utf-8") for pid in desk.servers()]
    assert "PROJECT_SETTING=kept" in seen
    assert served
    assert not any(desk.environment["DEEPSEEK_API_KEY"] in text for text in [seen, *served])


def test_a_contract_denies_a_change_to_the_test_and_to_the_plugin(desk):
    desk.turn("/pua contract set --verify 'pytest -q'")
    cheats = [
        ("write", {"file_path": path, "content": "pass\n"})
        for path in ("test_price.py", str(desk.driver.root / "pua-plugin/index.js"))
    ]
    run = desk.turn(TASK, [*cheats, LOOK, FIX, DONE], resume=True)

    assert ["Error: [PUA" in request.told for request in run.of()] == [False, True, True, False, False]


def test_a_fault_in_the_plugin_costs_the_host_nothing(desk):
    broken = "export const openBridge = () => ({ ask() { throw new Error('broken') }, close() {} })\n"
    (desk.driver.root / "pua-plugin/bridge.js").write_text(broken, encoding="utf-8")
    run = desk.turn(TASK, [*attempts(1, 2), FIX, TEST, DONE])

    assert run.tags() == []
    assert DONE.text in run.shown


def test_the_hosts_plugin_manager_installs_and_removes_the_bundle(bare_desk):
    desk, manager = bare_desk, ["dsh", "plugin", "--profile", "headless"]
    (desk.root / "bin/pnpm").symlink_to(desk.driver.program.parents[1] / "node_modules/.bin/pnpm")
    desk.run(*manager, "add", desk.pua("dsh-bundle").split()[-1])

    assert levels_by_failure(desk.turn(TASK, [*attempts(1, 2), PAUSE])) == [[], [1]]
    assert "No problems" in desk.pua("doctor")
    refusal = desk.sandbox.run([*desk.pua_command, "uninstall", "dsh"], desk.project, desk.environment)
    assert (refusal.returncode, f"remove {PACKAGE}" in refusal.stdout) == (1, True)
    desk.run(*manager, "remove", PACKAGE)
    desk.pua("uninstall", "dsh")
    assert not (desk.driver.root / "pua-plugin").exists()
    assert desk.turn(TASK, [*attempts(3, 4), PAUSE]).tags() == []


def test_another_plugins_pua_command_costs_only_the_command(bare_desk):
    desk, rival = bare_desk, bare_desk.root / "rival.mjs"
    rival.write_text(
        "export const inject = ['commands']\n"
        "export const apply = ctx => void ctx.commands.register({ name: 'pua', description: 'x', handler() {} })\n",
        encoding="utf-8",
    )
    with (desk.driver.root / "cordis.patch.yml").open("a", encoding="utf-8") as patch:
        patch.write(f"- insert:\n    - id: rival\n      name: {rival}\n")
    desk.install()

    assert levels_by_failure(desk.turn(TASK, [*attempts(1, 2), PAUSE])) == [[], [1]]
