import signal
import socket
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from pua.cli.main import main
from tests.panel.receipts import add_receipts
from tests.panel.running import run_panel

PHRASE = "Show the output."


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    home = tmp_path_factory.mktemp("user") / ".pua"
    add_receipts(home, text=PHRASE)
    with run_panel(home) as panel:
        yield urlsplit(panel.url)


def get(address, path, **headers):
    connection = HTTPConnection(address.hostname, address.port)
    connection.request("GET", path, headers=headers)
    response = connection.getresponse()
    return response.status, response.read().decode(), response.headers


@pytest.mark.parametrize("name", ["127.0.0.1", "localhost"])
def test_the_printed_address_is_on_loopback_and_works(address, name):
    host = f"{name}:{address.port}"
    status, body, _ = get(address, f"/view?{address.query}", Host=host, Origin=f"http://{host}")
    assert (address.hostname, status) == ("127.0.0.1", 200) and PHRASE in body


@pytest.mark.parametrize("path", ["/?", "/view?", "/view?part=csv&"])
@pytest.mark.parametrize("token", ["", "token=", "token=wrong", "token=%E4%B8%AD"])
def test_nothing_is_served_without_the_token(address, path, token):
    status, body, _ = get(address, path + token)
    assert status == 403 and "pua panel" in body


@pytest.mark.parametrize(
    "headers", [{"Host": "site.example:{}"}, {"Host": "localhost"}, {"Origin": "null"}, {"Origin": "http://127.0.0.1"}]
)
def test_another_host_or_origin_is_refused_even_with_the_token(address, headers):
    headers = {name: value.format(address.port) for name, value in headers.items()}
    status, body, _ = get(address, f"/view?{address.query}", **headers)
    assert status == 403 and PHRASE not in body


def test_the_page_allows_only_its_own_code_and_sends_no_referrer(address):
    _, _, headers = get(address, f"/?{address.query}")
    policy = headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy and "unsafe" not in policy
    assert (headers["Referrer-Policy"], headers["Cache-Control"]) == ("no-referrer", "no-store")


def test_each_run_has_its_own_token_logs_nothing_and_ends_quietly(home, address):
    with run_panel(home) as panel:
        own = urlsplit(panel.url)
        assert [get(own, f"/view?{each.query}")[0] for each in (own, address)] == [200, 403]
        panel.process.send_signal(signal.SIGINT)
        assert (panel.process.stdout.read(), panel.process.stderr.read()) == (
            "This address works until you press Ctrl-C.\n",
            "",
        )


def test_a_port_that_cannot_be_used_is_named(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["panel", "--no-open", "--port", str(taken.getsockname()[1])]) == 2
    assert main(["panel", "--no-open", "--port", "70000"]) == 2
    errors = capsys.readouterr().err
    assert "already in use" in errors and "from 0 to 65535" in errors
