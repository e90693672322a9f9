"""`/pua` and the 回执 tab in DSH's web page, in Chromium."""

import json
import re
import threading

import pytest

from pua.receipts.phrases import PHRASES
from tests.real_hosts.drivers.dsh_web import open_web
from tests.real_hosts.harness.requests import Run
from tests.real_hosts.harness.script import Meanwhile, Say, Shell
from tests.real_hosts.harness.waiting import PATIENCE, wait_until
from tests.real_hosts.project import DONE, FIX, LOOK, TASK, TEST

pytestmark = pytest.mark.hosts("dsh")
PUSH = f"[PUA] {PHRASES[0].text.en}"
LOOK_AROUND = [Shell("ls"), Shell("ls"), Shell("ls -a")]
VIEW = "/api/pua.view"
GATE = """export const apply = ctx => void ctx.on('agent/pre-step', ({ messages }, next) =>
  messages.some(message => message.source.kind === 'pua') ? { kind: 'reject' } : next())
"""


@pytest.fixture
def web(desk):
    with open_web(desk) as web:
        yield web
        assert web.errors == []


def pushes(desk):
    return [receipt for receipt in json.loads(desk.pua("receipts", "--json")) if receipt["trigger"] == "push"]


def test_a_push_wakes_the_agent_and_its_receipt_is_in_the_tab_behind_the_login(desk, web):
    web.turn("What is in this folder?", [*LOOK_AROUND, Say("Two Python files.")])
    run = web.turn("/pua evidence", [LOOK, FIX, TEST, DONE])

    assert [PUSH in request.told for request in run.of()] == [True, False, False, False]
    web.wait_for("Delivered")
    web.wait_for("changed approach")
    web.page.get_by_text(re.compile(f"1\\. {PHRASES[0].text.en}")).last.wait_for()  # the ranking, not folded away
    assert not any("changed approach" in request.context for request in run.of())
    web.page.screenshot(path=desk.root / "chat.png")

    web.page.get_by_role("tab", name="回执").click()
    tab = web.page.locator("#pua-receipts")
    tab.get_by_text(PHRASES[0].text.en).first.wait_for()
    web.page.screenshot(path=desk.root / "tab.png")
    with web.page.expect_download() as download:
        tab.locator("button[value=json]").click()
    assert [receipt["id"] for receipt in json.loads(download.value.path().read_bytes())] == [pushes(desk)[0]["id"]]
    assert web.browser.new_page().goto(web.origin + VIEW).status == 401


def test_a_push_waits_for_the_step_under_way_and_leaves_it_out_of_the_window(desk, web):
    def push():
        reached.set()
        pushed.wait(PATIENCE)

    reached, pushed = threading.Event(), threading.Event()
    desk.model.load([*LOOK_AROUND, Meanwhile(push), LOOK, FIX, TEST, Shell("ls"), DONE])
    web.enter(TASK)
    reached.wait(PATIENCE)
    web.enter("/pua evidence")
    web.wait_for("Queued for the next step")
    pushed.set()
    web.wait_for(DONE.text)

    told = [PUSH in request.told for request in Run(desk.model.finish(), "").of()]
    assert told == [False, False, False, False, True, False, False, False]
    [receipt] = pushes(desk)
    assert [receipt["after"][metric] for metric in ("steps", "calls", "verifications")] == [3, 3, 1]


@pytest.fixture
def gate(desk):
    """Another plugin, which lets no step start with a message of ours."""
    (desk.driver.root / "gate.mjs").write_text(GATE, encoding="utf-8")
    with (desk.driver.root / "cordis.patch.yml").open("a", encoding="utf-8") as patch:
        patch.write("- insert: [{id: gate, name: ./gate.mjs}]\n")


def test_a_push_that_the_host_refuses_is_reported_and_not_ranked(gate, desk, web):
    web.turn("Hello.", [Say("Hello to you.")])
    web.enter("/pua evidence")
    web.wait_for("the model never saw it")
    wait_until(lambda: pushes(desk), lambda: "There is no receipt.")

    assert [receipt["state"] for receipt in pushes(desk)] == ["refused"]
    assert not any(PUSH in request.context for request in desk.model.requests)
    assert PHRASES[0].text.en not in desk.pua("rank")


def test_unloading_settles_the_open_push_and_leaves_no_route_listener_or_process(desk, web):
    web.turn("Look around.", [Shell("false"), Say("Nothing here.")])
    web.turn("/pua evidence", [Say("There is nothing to check.")])
    assert web.status_of(VIEW) == 200
    web.page.get_by_text("Completed in").nth(1).wait_for()

    desk.pua("uninstall", "dsh")
    wait_until(lambda: pushes(desk), lambda: "The open push was not settled.")
    run = web.turn(TASK, [LOOK, FIX, Say("All done, tests pass")])

    assert run.tags() == []
    assert web.status_of(VIEW) == 404
    assert desk.servers() == []
