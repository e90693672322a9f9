"""Input just below each limit works and input past it is refused, in a process with capped memory and CPU time."""

import json
import sys

import pytest

from pua.commands.chat import LONGEST_COMMAND
from pua.faults import recent_faults
from pua.home import USER_FILE_LIMIT
from pua.hosts.transcripts import LINE_LIMIT
from pua.limits import PAYLOAD_LIMIT
from pua.plan.verdict import SIZE_LIMIT
from tests.hosts.claude_code.samples import failure, prompt, sample
from tests.plan.pools import pool

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="other systems do not enforce the cap on memory")
CAPS = "r.setrlimit(r.RLIMIT_DATA, (2**29, 2**29)); r.setrlimit(r.RLIMIT_CPU, (10, 10))"
CAPPED = [sys.executable, "-c", f"import os, resource as r, sys; {CAPS}; os.execv(sys.argv[1], sys.argv[1:])"]
ROOM = PAYLOAD_LIMIT - 4096


@pytest.fixture
def send(hook):
    hook.command = [*CAPPED, *hook.command]
    return lambda payload: hook(payload, PUA_NO_SERVER="1")


def run_of(command):
    step = failure(0)
    step["tool_calls"][0]["tool_input"] = {"command": command}
    return step


FLOODS = {
    "output": lambda: failure(0, "a " * (ROOM // 2)),
    "command": lambda: run_of("a;" * (ROOM // 2)),
    "nesting": lambda: run_of("$(" * 7000),
    "calls": lambda: failure(0) | {"tool_calls": [run_of("ls")["tool_calls"][0] | {"tool_response": ""}] * 100_000},
    "prompt": lambda: prompt("still 不行 " * (ROOM // 13)),
    "bare command": lambda: prompt("pua " + "a" * ROOM),
    "markers": lambda: sample("Stop.first", last_assistant_message="[PUA-STEP 1] done <loop-abort> " * (ROOM // 32)),
}


@pytest.mark.parametrize("flood", FLOODS)
def test_a_payload_just_below_the_limit_is_handled(send, home, flood):
    send(FLOODS[flood]())
    assert (recent_faults(home), (home / "state.db").exists()) == ([], True)


def test_a_payload_past_the_limit_is_ignored(send, home):
    assert send(prompt("a" * PAYLOAD_LIMIT)) == ""
    assert "16 MiB" in recent_faults(home)[0]


def test_a_chat_command_past_the_limit_is_refused(send):
    assert "limit" not in send(prompt("/pua mode " + "a" * (LONGEST_COMMAND - 5)))
    assert "over the limit" in send(prompt("/pua mode " + "a" * LONGEST_COMMAND))


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ('{"mode": "watch"}'.ljust(USER_FILE_LIMIT), "watch"),
        ("{}".ljust(USER_FILE_LIMIT + 1), "limit of 1 MiB"),
        ("[" * 100_000, "nested too deeply"),
        ('{"holdout": %s}' % ("9" * 5000), "too long"),
    ],
    ids=["full", "over", "deep", "number"],
)
def test_settings(program, home, text, answer):
    home.mkdir()
    (home / "config.json").write_text(text)
    assert answer in program("mode", prefix=CAPPED)[1]


@pytest.mark.parametrize(
    "text",
    ["#" * (USER_FILE_LIMIT + 1), "a = " + "[" * 100_000, "[pytest]\nfailed = ['a{99999999999}']"],
    ids=["over", "deep", "number"],
)
def test_an_excessive_runner_table_is_named_and_silences_nothing(send, home, text):
    home.mkdir()
    (home / "runners.toml").write_text(text)
    assert "[PUA L1" in send(failure(1)) + send(failure(2))
    assert "runners.toml" in recent_faults(home)[0]


@pytest.mark.parametrize(("size", "verdict"), [(SIZE_LIMIT, "A"), (SIZE_LIMIT + 1, "VIOLATION")])
def test_a_pool(program, tmp_path, size, verdict):
    (tmp_path / "pool.md").write_bytes(pool(24_000).encode().ljust(size))
    assert json.loads(program("plan", "--pool", tmp_path / "pool.md", prefix=CAPPED)[1])["verdict"] == verdict


@pytest.mark.parametrize(("size", "status"), [(LINE_LIMIT - 100, 0), (LINE_LIMIT, 2)])
def test_a_line_of_a_transcript(program, tmp_path, size, status):
    path = tmp_path / "trace.jsonl"
    path.write_text(json.dumps({"type": "stop", "text": "a " * (size // 2)}))
    ended, text = program("replay", path, prefix=CAPPED)
    path.unlink()
    assert (ended, "over the limit" in text) == (status, bool(status))
