import os
import sys
from urllib.parse import urlsplit

import pytest

from pua.panel import entrance
from tests.faults.test_privacy import as_nobody
from tests.panel.running import run_panel
from tests.panel.test_server import get


@pytest.fixture
def opened(home, tmp_path):
    """The printed address, and the one on the browser's command line."""
    os.mkfifo(tmp_path / "arguments")
    browser = tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$@" > {tmp_path}/arguments\n')
    browser.chmod(0o700)
    with run_panel(home, browser=browser) as panel:
        yield urlsplit(panel.url), urlsplit((tmp_path / "arguments").read_text().strip())


def test_the_browser_is_given_no_token_but_a_code_that_works_once(opened):
    printed, given = opened
    assert printed.query.removeprefix("token=") not in given.geturl()
    assert get(given, f"/view?{given.query.replace('code', 'token', 1)}")[0] == 403
    assert get(given, "/enter?code=wrong")[0] == get(given, f"/enter?{given.query}", Host="site.example")[0] == 403
    status, _, headers = get(given, f"/enter?{given.query}")
    assert (status, headers["Location"]) == (303, f"/?{printed.query}")
    assert get(given, f"/enter?{given.query}")[0] == 403


@pytest.mark.skipif(sys.platform != "linux" or os.getuid() != 0, reason="only root can become another user")
def test_another_user_who_is_quicker_than_the_browser_is_refused(opened):
    _, given = opened
    path = f"/enter?{given.query}"
    assert get(given, "/")[0] == 403  # loads what the other user could not import
    assert as_nobody(lambda: get(given, path, **{"X-Forwarded-For": "127.0.0.1"})[0]) == "403"
    assert get(given, path)[0] == 303


def test_an_unused_code_expires(monkeypatch):
    monkeypatch.setattr(entrance, "SECONDS", 0)
    door = entrance.Entrance()
    assert not door.admit(door.code, 1, 2)
