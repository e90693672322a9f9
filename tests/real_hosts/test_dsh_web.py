"""`/pua` and the 回执 tab in DSH's web page, in Chromium."""

import json
import threading

import pytest

from pua.receipts.phrases import PHRASES
from tests.real_hosts.drivers.dsh_web import open_web
from tests.real_hosts.harness.script import Meanwhile, Say, Shell
from tests.real_hosts.harness.waiting import PATIENCE, wait_until
from tests.real_hosts.project import DONE, FIX, LOOK, TASK, TEST

pytestmark = pytest.mark.hosts("dsh")
PUSH = f"[PUA] {PHRASES[0].en}"
LOOK_AROUND = [Shell("ls"), Shell("ls"), Shell("ls -a")]
VIEW = "/api/pua.view"


@pytest.fixture
def web(desk):
    with open_web(desk) as web:
        yield web
        assert web.errors == []


class Pause(Meanwhile):
    """Keeps the model thinking until the test lets it go on."""

    def __init__(self):
        self.reached, self.over = threading.Event(), threading.Event()
        super().__init__(lambda: self.reached.set() or self.over.wait(PATIENCE))


def pushes(desk):
    return [receipt for receipt in json.loads(desk.pua("receipts", "--json")) if receipt["trigger"] == "push"]


def test_a_push_wakes_the_agent_and_its_receipt_is_in_the_tab_behind_the_login(desk, web):
    web.turn("What is in this folder?", [*LOOK_AROUND, Say("Two Python files.")])
    run = web.turn("/pua evidence", [LOOK, FIX, TEST, DONE])

    assert [PUSH in request.told for request in run.of()] == [True, False, False, False]
    web.wait_for("Delivered")
    web.wait_for("changed approach")
    assert not any("changed approach" in request.context for request in run.of())
    web.page.screenshot(path=desk.root / "chat.png")

    web.page.get_by_role("tab", name="回执").click()
    tab = web.page.locator("#pua-receipts")
    tab.get_by_text(PHRASES[0].en).first.wait_for()
    web.page.screenshot(path=desk.root / "tab.png")
    with web.page.expect_download() as download:
        tab.locator("button[value=json]").click()
    assert [receipt["id"] for receipt in json.loads(download.value.path().read_bytes())] == [pushes(desk)[0]["id"]]
    assert web.browser.new_page().goto(web.origin + VIEW).status == 401


def test_a_push_waits_for_the_step_under_way_and_is_refused_if_the_user_stops_it(desk, web):
    first, second = Pause(), Pause()
    desk.model.load([*LOOK_AROUND, first, LOOK, FIX, TEST, Shell("ls"), second, DONE])
    web.enter(TASK)
    first.reached.wait(PATIENCE)
    web.enter("/pua evidence")
    web.wait_for("Queued for the next step")
    first.over.set()
    second.reached.wait(PATIENCE)

    told = [PUSH in request.told for request in desk.model.requests if request.agent == "main"]
    assert told == [False, False, False, False, True, False, False, False]
    [receipt] = pushes(desk)
    assert [receipt["after"][metric] for metric in ("steps", "calls", "verifications")] == [3, 3, 1]

    web.enter("/pua 2")
    web.wait_for(PHRASES[1].en)
    web.page.get_by_role("button", name="Stop").click()
    wait_until(lambda: len(pushes(desk)) == 2, lambda: pushes(desk))
    second.over.set()
    assert "refused" in [receipt["state"] for receipt in pushes(desk)]


def test_unloading_takes_the_route_away_and_the_agent_works_on(desk, web):
    web.turn("Look around.", [Shell("false"), Say("Nothing here.")])
    assert web.status_of(VIEW) == 200

    desk.pua("uninstall", "dsh")
    wait_until(lambda: web.status_of(VIEW) == 404, lambda: web.status_of(VIEW))
    run = web.turn(TASK, [LOOK, FIX, Say("All done, tests pass")])

    assert run.tags() == []
    assert not [command for command in desk.sandbox.processes().values() if "pua.runtime" in command]
