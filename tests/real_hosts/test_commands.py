import json

import pytest

from tests.real_hosts.harness.script import Meanwhile
from tests.real_hosts.harness.waiting import wait_until
from tests.real_hosts.project import PAUSE, TASK, attempts, levels_by_failure


def mode(desk):
    return json.loads(desk.pua("mode", "--json"))["mode"]


def test_off_and_on_take_effect_with_no_model_call(desk):
    assert desk.turn("/pua:off").requests == []
    assert mode(desk) == "off"
    assert desk.turn(TASK, [*attempts(1, 2, 3), PAUSE]).tags() == []

    assert desk.turn("/pua:on").requests == []
    assert mode(desk) == "on"
    assert levels_by_failure(desk.turn(TASK, [*attempts(4, 5), PAUSE])) == [[], [1]]


def test_status_shows_the_level_with_no_model_call(desk):
    desk.turn(TASK, [*attempts(1, 2, 3), PAUSE])
    status = desk.turn("/pua status", resume=True)

    assert status.requests == []
    assert "level L2" in status.shown


@pytest.mark.default_route  # The host holds other commands back until the turn ends.
def test_mute_typed_while_the_agent_works_takes_effect_in_that_turn(desk):
    terminal = desk.open_terminal()

    def mute():
        terminal.enter("/pua mute")
        wait_until(lambda: json.loads(desk.pua("status", "--json"))["muted"], terminal.screen)

    run = desk.terminal_turn(terminal, TASK, [*attempts(1, 2), Meanwhile(mute), *attempts(3), PAUSE])

    assert levels_by_failure(run) == [[], [1], []]
    assert "/pua mute" not in run.of()[-1].context
    assert "2 failed attempts" in run.shown
    terminal.wait_for("is muted")
