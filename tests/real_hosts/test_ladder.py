import pytest

from tests.real_hosts.harness.script import Shell
from tests.real_hosts.project import DONE, FIX, PAUSE, TASK, TEST, attempts, levels_by_failure


@pytest.mark.parametrize("user", ["张 三's home"], ids=["spaces and CJK"])
def test_the_ladder_works_in_an_awkward_home(desk):
    run = desk.turn(TASK, [*attempts(1, 2, 3, 4, 5), FIX, TEST, DONE])

    assert levels_by_failure(run) == [[], [1], [2], [3], [4]]
    assert "1 passed" in run.of()[-1].told
    assert "[PUA突破" in run.of()[-1].told
    assert run.levels() == [1, 2, 3, 4]


def test_the_level_survives_resume(desk):
    desk.turn(TASK, [*attempts(1, 2, 3), PAUSE])
    resumed = desk.turn("It should add them.", [*attempts(4), PAUSE], resume=True)

    assert resumed.of()[0].levels == [2]
    assert levels_by_failure(resumed) == [[3]]


def test_a_new_session_in_the_same_directory_starts_from_nothing(desk):
    desk.turn(TASK, [*attempts(1, 2, 3), PAUSE])
    second = desk.turn(TASK, [*attempts(4, 5), PAUSE])

    assert levels_by_failure(second) == [[], [1]]


def test_a_refused_call_is_no_failure(desk):
    desk.driver.forbid("make")
    refused = [Shell("make test")] * 3
    run = desk.turn(TASK, [*refused, *attempts(1, 2), PAUSE])

    assert all("denied" in request.told for request in run.of()[1:4])
    assert levels_by_failure(run) == [[], [1]]
    assert len(run.tags()) == 1
