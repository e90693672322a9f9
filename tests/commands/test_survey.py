import json
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from pua.commands.chat import is_command
from pua.feedback import upload
from tests.chat import Chat, configure, shell


class Collector(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.bodies.append(self.rfile.read(int(self.headers["Content-Length"])).decode())
        self.server.arrived.set()
        self.server.may_answer.wait()
        self.send_response(self.server.status)
        self.send_header("Location", "/elsewhere")
        self.end_headers()


@pytest.fixture
def server(home):
    with ThreadingHTTPServer(("127.0.0.1", 0), Collector) as server:
        server.bodies, server.status = [], 200
        server.arrived, server.may_answer = threading.Event(), threading.Event()
        server.may_answer.set()
        server.url = f"http://127.0.0.1:{server.server_port}/feedback"
        configure(home, feedback_url=server.url)
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.may_answer.set()
        server.shutdown()


def records(home):
    return [json.loads(line) for line in (home / "feedback.jsonl").read_text(encoding="utf-8").splitlines()]


def is_asked(chat, failures=2, attended=True):
    chat.prompt("Fix the bug in the cart total")
    chat.fail_times(failures)
    chat.edit()
    chat.succeed()
    assert chat.stop(attended=attended) == ""
    return "Did pua help?" in chat.replies[-1].to_user


def show(chat):
    chat.command("survey 1 for Ada in /srv/shop")
    return chat.command("survey share").partition("\n")[2]


def test_every_nth_delivery_asks_across_sessions(home):
    configure(home, feedback_frequency=2)
    assert [is_asked(Chat(home, name)) for name in "abcd"] == [False, True, False, True]


@pytest.mark.parametrize(("frequency", "options"), [(0, {}), (1, {"attended": False}), (1, {"failures": 0})])
def test_never_asked_when_turned_off_headless_or_healthy(chat, home, frequency, options):
    configure(home, feedback_frequency=frequency)
    assert not is_asked(chat, **options)


@pytest.mark.parametrize(
    ("answer", "rating"),
    [("1", "useful"), ("很有用", "useful"), ("So-so", "so-so"), ("no effect", "no effect"), ("没感觉", "no effect")],
)
def test_a_rating_is_appended_once_even_if_retried(chat, home, answer, rating):
    is_asked(chat, failures=3)
    for _ in range(2):
        chat.command(f"survey {answer}")
    (record,) = records(home)
    assert list(record) == ["ts", "rating", "pua_count", "level", "flavor", "task_summary", "uploaded"]
    assert list(record.values())[1:] == [rating, chat.status()["interventions"], "L2", "huawei", "debug", False]
    assert (home / "feedback.jsonl").stat().st_mode & 0o777 == 0o600


def test_the_summary_is_redacted(chat, home):
    chat.command("survey 2 login with password=hunter2x")
    assert records(home)[0]["task_summary"] == "login with password=[redacted]"


def test_a_bad_rating_is_named_and_a_sentence_is_no_command(chat):
    assert "the rating is" in chat.command("survey 7")
    assert not is_command("survey the code for races")


def test_the_bundle_holds_only_kinds_and_counts_and_is_capped(chat):
    chat.step(*(shell(f"cat /srv/shop/ada{number}.py", "ada@example.com") for number in range(250)))
    chat.fail_times(2)
    bundle = show(chat)
    calls = json.loads(bundle)["calls"]
    assert (len(calls), calls[-2:]) == (200, ["edit ok L0", "shell failed L1"])
    assert not any(word in bundle.lower() for word in ("ada", "shop", "cart", "/"))
    assert "feedback_url" in chat.command("survey send")


def test_only_the_second_consent_uploads_and_exactly_what_was_shown(chat, home, server):
    other = b'{"ts": "1", "uploaded": false}'
    (home / "feedback.jsonl").write_bytes(other)
    assert "Nothing was sent" in chat.command("survey send")
    bundle = show(chat)
    chat.fail_times(2)
    assert server.bodies == []
    assert chat.command("survey send") == chat.command("survey send") == "The bundle was uploaded."
    chat.command("survey share")
    chat.command("survey send")
    assert server.bodies == [bundle]
    assert [record["uploaded"] for record in records(home)] == [False, True]


def test_a_retry_during_the_upload_gets_its_outcome(chat, home, server):
    show(chat)
    server.may_answer.clear()
    with ThreadPoolExecutor() as pool:
        first = pool.submit(chat.command, "survey send")
        server.arrived.wait()
        threading.Timer(0.2, server.may_answer.set).start()
        assert Chat(home).command("survey send") == first.result() == "The bundle was uploaded."
    assert len(server.bodies) == 1


@pytest.mark.parametrize("status", [307, 500])
def test_a_refusal_or_redirect_is_named_and_not_repeated(chat, home, server, status):
    server.status = status
    show(chat)
    assert all(f"HTTP {status}" in chat.command("survey send") for _ in range(2))
    assert (len(server.bodies), records(home)[0]["uploaded"]) == (1, False)
    server.status = 204
    chat.command("survey share")
    assert "was uploaded" in chat.command("survey send")


def test_a_silent_server_times_out(chat, home, server, monkeypatch):
    monkeypatch.setattr(upload, "TIMEOUT_SECONDS", 0.05)
    server.may_answer.clear()
    show(chat)
    assert "no answer within" in chat.command("survey send")
    assert records(home)[0]["uploaded"] is False


def test_consent_holds_only_for_the_address_that_was_shown(chat, home, server):
    show(chat)
    configure(home, feedback_url=f"{server.url}/other")
    assert ("Nothing was sent" in chat.command("survey send"), server.bodies) == (True, [])


@pytest.mark.parametrize(
    "url", ["http://example.invalid/", "file:///a", "https://", "https://a:b@localhost", "https://["]
)
def test_an_unsafe_address_is_refused_when_it_is_read(url):
    with pytest.raises(upload.UserError, match="feedback_url"):
        upload.parse_address(url)
