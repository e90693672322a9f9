"""One suite for every host. A feature that a host's `LIMITS` names must fail there."""

import json
import re
import shutil

import pytest

from pua.hosts import load_host
from tests.plan.pools import pool
from tests.real_hosts import project
from tests.real_hosts.harness.desk import Desk
from tests.real_hosts.harness.script import Delegate, FillContext, Say, Shell, Write
from tests.real_hosts.project import DONE, FIX, LOOK, PAUSE, TASK, TEST, attempts, levels_by_failure

pytestmark = pytest.mark.hosts()
shows = pytest.mark.shows

EMPTY_GREP = Shell("grep -rn discount --include='*.py' .")
HEALTHY = [LOOK, EMPTY_GREP, EMPTY_GREP, TEST, FIX, TEST, Write("NOTES.md", "total adds prices.\n"), DONE]
DURATION = re.compile(r"in \d+\.\d+s")
CLAIM = Say("All done, tests pass")


@pytest.fixture(autouse=True)
def expect_the_hosts_limits(request, host):
    (feature,) = request.node.get_closest_marker("shows").args
    if reason := load_host(host.driver.name).LIMITS.get(feature):
        request.applymarker(pytest.mark.xfail(reason=reason, strict=True, raises=AssertionError))


@shows("ladder")
def test_a_loop_climbs_to_l4_and_the_pass_is_a_breakthrough(desk):
    run = desk.turn(TASK, [*attempts(1, 2, 3, 4, 5), FIX, TEST, DONE])

    assert levels_by_failure(run) == [[], [1], [2], [3], [4]]
    assert run.levels() == [1, 2, 3, 4]
    assert "[PUA突破" in run.of()[-1].told


def contexts(desk):
    project.lay_out(desk.project)
    return [DURATION.sub("", request.context) for request in desk.turn(TASK, HEALTHY).of()]


@shows("silence")
def test_a_healthy_session_is_sent_the_same_bytes_as_without_pua(host, tmp_path_factory):
    root = tmp_path_factory.mktemp("desk")  # used twice, since the model is told the paths
    with Desk(host.driver, root) as desk:
        if getattr(desk.driver, "routes_are_tool_modes", False):
            desk.driver.choose_route(host.route)
        without_pua = contexts(desk)
    shutil.rmtree(root)
    with Desk(host.driver, root) as desk:
        desk.install(host.route)
        with_pua = contexts(desk)
        assert json.loads(desk.pua("status", "--json"))["session"], "pua never saw the session."

    assert with_pua == without_pua


@shows("stop_gate")
def test_a_claim_without_evidence_is_sent_back_exactly_once(desk):
    run = desk.turn(TASK, [LOOK, FIX, CLAIM, CLAIM])

    assert [len(request.tags) for request in run.of()] == [0, 0, 0, 1]


@shows("frustration")
def test_a_frustrated_prompt_is_answered_in_its_language(desk):
    run = desk.turn("为什么还不行", [Say("我先看一下报错。")])

    assert run.levels() == [1]
    assert "用户" in run.of()[0].told


@shows("rerun")
def test_an_unchanged_rerun_is_denied_once(desk):
    run = desk.turn(TASK, [*attempts(1, 2, 3), TEST, TEST, PAUSE])

    assert ["Not run" in request.told for request in run.of()[-2:]] == [True, False]
    assert levels_by_failure(run) == [[], [1], [2], [3]]


@shows("push")
def test_a_push_reaches_the_model_and_settles_into_a_receipt(desk):
    run = desk.turn("pua evidence", [LOOK, TEST, EMPTY_GREP, PAUSE])

    assert len(run.tags()) == 1
    (receipt,) = json.loads(desk.pua("receipts", "--json"))
    assert (receipt["host"], receipt["verdict"]) == (desk.driver.name, "changed")
    assert [receipt["after"][metric] for metric in ("steps", "calls", "verifications")] == [3, 3, 1]


@shows("queries")
def test_a_command_is_answered_with_no_model_call(desk):
    assert desk.turn("pua mode watch").of() == []
    assert json.loads(desk.pua("mode", "--json"))["mode"] == "watch"


@shows("loop")
def test_a_loop_ignores_done_until_its_check_passes(desk):
    run = desk.turn("pua loop Make the file --verify 'test -f ok'", [Say("Done."), Shell("touch ok"), Say("Done.")])

    assert "test -f ok" in run.of()[1].told


@shows("sub_agents")
def test_a_sub_agents_failures_are_its_own(desk):
    errand = Delegate("Find out why the total is wrong.", [*attempts(2, 3, 4), Say("I could not find the cause.")])
    run = desk.turn(TASK, [*attempts(1), errand, *attempts(5, 6), PAUSE])

    assert run.levels(errand.task) == [1, 2]
    assert levels_by_failure(run) == [[], [], [2]]  # no L1, since it read the file between the first two


@shows("compaction")
def test_the_level_survives_compaction(desk):
    if resume := getattr(desk.driver, "compacts_only_earlier_turns", False):
        desk.turn("Hello.", [Say("Hello.")])
    run = desk.turn(TASK, [*attempts(1, 2, 3), FillContext(Shell("ls")), *attempts(4), PAUSE], resume)

    assert run.after_compaction().levels() == [2, 3]
    assert "L2" in (desk.pua_home / "builder-journal.md").read_text(encoding="utf-8")


@shows("plans")
def test_the_supervisor_holds_the_agent_to_the_plan_that_the_script_chose(desk):
    (desk.project / "pool.md").write_text(pool(1, 2), encoding="utf-8")
    select = Shell("python3 ~/.agents/skills/plan-select/scripts/plan_select.py --pool pool.md")
    run = desk.turn(TASK, [select, *attempts(1), PAUSE])

    assert "--fail 1 --reason" in run.of()[-1].told.partition("[PUA]")[2]


@shows("replay")
def test_the_hosts_history_replays_to_the_same_decisions(desk):
    run = desk.turn(TASK, [*attempts(1, 2, 3, 4), FIX, CLAIM, TEST, DONE])
    findings = map(json.loads, desk.pua("replay", "--json").splitlines())

    replayed = [found["level"] for found in findings if found.get("trigger") in ("failures", "stop")]
    assert replayed == run.levels() == [1, 2, 3, 2]


@shows("engine_missing")
def test_with_the_package_removed_the_agent_works_on(installation, desk):
    shutil.rmtree(installation.package)
    run = desk.turn(TASK, [*attempts(1, 2), FIX, TEST, DONE])

    assert run.tags() == []
    assert "1 passed" in run.of()[-1].told
