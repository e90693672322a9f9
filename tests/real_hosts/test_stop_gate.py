from tests.real_hosts.harness.script import Say
from tests.real_hosts.project import DONE, FIX, LOOK, TASK, TEST

CLAIM = Say("All done, tests pass")


def test_the_agent_may_stop_once_it_has_run_the_check(desk):
    run = desk.turn(TASK, [LOOK, FIX, CLAIM, TEST, DONE])

    assert [len(request.tags) for request in run.of()] == [0, 0, 0, 1, 0]
    assert DONE.text in run.shown
