import json

import pytest

from pua.engine import Engine
from pua.faults import recent_faults
from pua.limits import PAYLOAD_LIMIT
from pua.runtime.dispatch import dispatch
from tests.hosts.claude_code.samples import NAMES, failure, prompt, sample


@pytest.fixture
def send(home):
    engine = Engine(home)

    def send(payload, *rest):
        body = payload if isinstance(payload, bytes) else json.dumps(payload).encode()
        return dispatch(engine, "claude-code", body, *rest).decode()

    yield send
    engine.database.close()


@pytest.mark.parametrize("name", NAMES)
def test_no_real_payload_is_a_fault(send, home, name):
    send(sample(name))
    assert recent_faults(home) == []


@pytest.mark.parametrize("payload", [b"", b"hunter2", b"[]", b'{"prompt": ["hunter2"]}', b"\xff", b"[" * 100_000])
def test_a_bad_payload_is_silent_and_logged_without_its_text(send, home, payload):
    assert send(payload) == ""
    [fault] = recent_faults(home)
    assert "hunter2" not in fault


def test_a_payload_over_the_limit_is_refused(send, home):
    assert send(b" " * (PAYLOAD_LIMIT + 1)) == ""
    assert "16 MiB" in recent_faults(home)[0]


def test_half_an_emoji_or_a_bom_loses_no_event(send):
    suffix = "\n😀 \\ud83d \ud83d"
    send(failure(1, suffix))
    assert "[PUA L1" in send(b"\xef\xbb\xbf" + json.dumps(failure(2, suffix)).encode())


def test_a_call_heard_alone_and_in_its_batch_counts_once(send):
    answers = []
    for number in range(2):
        answers.append(send(sample("PostToolUseFailure.bash_pytest", tool_use_id=f"toolu_{number}")))
        answers.append(send(failure(number)))
    assert ["[PUA L1" in answer for answer in answers] == [False, False, True, False]
    assert answers[3] == ""


def test_the_hooks_mode_wins(send):
    assert [send(failure(number), "", "off") for number in range(3)] == ["", "", ""]


@pytest.mark.parametrize("text", ["/pua status", "pua status", " $pua status\n"])
def test_a_command_is_answered_without_the_model(send, text):
    output = json.loads(send(prompt(text)))
    assert (output["decision"], "auto" in output["reason"]) == ("block", True)


@pytest.mark.parametrize("text", ["pua is slow, find out why", "pua status shows the wrong level", "puastatus"])
def test_a_sentence_about_pua_goes_to_the_model(send, text):
    assert send(prompt(text)) == ""
