import shutil

import pytest

from tests.chat import configure
from tests.real_hosts.harness.script import Meanwhile, Say
from tests.real_hosts.project import DONE, FIX, PAUSE, TASK, TEST, attempts, levels_by_failure


def test_with_the_server_killed_the_count_is_neither_lost_nor_doubled(desk):
    kill = Meanwhile(desk.kill_server)
    *second_edit, second_test = attempts(1, 2)
    run = desk.turn(TASK, [*second_edit, kill, second_test, *attempts(3), kill, *attempts(4), PAUSE])

    assert levels_by_failure(run) == [[], [1], [2], [3]]


def test_a_mistake_in_the_settings_is_shown_once_and_never_reaches_the_model(desk):
    configure(desk.pua_home, language="ja")
    terminal = desk.open_terminal()
    run = desk.terminal_turn(terminal, TASK, [*attempts(1, 2), FIX, TEST, DONE])
    assert (run.shown.count('"ja"'), run.levels()) == (1, [1])

    (desk.pua_home / "config.json").write_text('{"mode": off}')
    broken = desk.terminal_turn(terminal, "Thanks. Is that all?", [Say("That is all of it.")])
    assert broken.shown.count("Not supervising") == 1
    assert not any("config.json, line" in request.context for request in run.requests + broken.requests)


REMOVALS = {
    "package": lambda installation: shutil.rmtree(installation.package),
    "interpreter": lambda installation: installation.interpreter.unlink(),
}


@pytest.mark.parametrize("removed", REMOVALS)
def test_with_pua_removed_the_agent_works_on(installation, desk, removed):
    def remove():
        desk.kill_server()
        REMOVALS[removed](installation)

    during = desk.turn(TASK, [*attempts(1, 2), Meanwhile(remove), *attempts(3), PAUSE])
    after = desk.turn(TASK, [*attempts(4, 5), FIX, TEST, DONE])

    assert levels_by_failure(during) == [[], [1], []]
    assert after.tags() == []
    assert "1 passed" in after.of()[-1].told
    assert DONE.text in after.shown
