import pytest

from tests.real_hosts.harness.script import Delegate, FillContext, Say, Shell
from tests.real_hosts.project import DONE, FIX, PAUSE, TASK, TEST, attempts, levels_by_failure


@pytest.mark.parametrize("user", ["user", "张 三's home"], ids=["plain home", "home with spaces and CJK"])
def test_a_loop_climbs_to_l4_and_the_pass_is_a_breakthrough(desk):
    run = desk.turn(TASK, [*attempts(1, 2, 3, 4, 5), FIX, TEST, DONE])

    assert levels_by_failure(run) == [[], [1], [2], [3], [4]]
    assert "1 passed" in run.of()[-1].told
    assert "[PUA突破" in run.of()[-1].told
    assert run.levels() == [1, 2, 3, 4]


def test_the_level_survives_compaction(desk):
    run = desk.turn(TASK, [*attempts(1, 2, 3), FillContext(Shell("ls")), *attempts(4), PAUSE])

    after = run.after_compaction()
    assert after.of()[0].levels == [2]
    assert levels_by_failure(after) == [[3]]
    journal = (desk.pua_home / "builder-journal.md").read_text(encoding="utf-8")
    assert journal.count("\n## ") == 1
    assert "L2" in journal


def test_the_level_survives_resume(desk):
    desk.turn(TASK, [*attempts(1, 2, 3), PAUSE])
    resumed = desk.turn("It should add them.", [*attempts(4), PAUSE], resume=True)

    assert resumed.of()[0].levels == [2]
    assert levels_by_failure(resumed) == [[3]]


def test_a_new_session_in_the_same_directory_starts_from_nothing(desk):
    desk.turn(TASK, [*attempts(1, 2, 3), PAUSE])
    second = desk.turn(TASK, [*attempts(4, 5), PAUSE])

    assert levels_by_failure(second) == [[], [1]]


def test_a_sub_agents_failures_are_its_own(desk):
    errand = Delegate("Find out why the total is wrong.", [*attempts(2, 3, 4), Say("I could not find the cause.")])
    run = desk.turn(TASK, [*attempts(1), errand, *attempts(5), PAUSE])

    assert run.levels(errand.task) == [1, 2]
    assert levels_by_failure(run) == [[], [1]]


def test_a_refused_call_is_no_failure(desk):
    desk.driver.forbid("make")
    refused = [Shell("make test")] * 3
    run = desk.turn(TASK, [*refused, *attempts(1, 2), PAUSE])

    assert all("denied" in request.told for request in run.of()[1:4])
    assert levels_by_failure(run) == [[], [1]]
    assert len(run.tags()) == 1
