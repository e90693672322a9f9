"""Whatever comes in, a parser reads it or refuses it by name. Any other exception is a fault."""

import contextlib
import functools
import itertools
import json
import re
from pathlib import Path

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from pua.cli.main import main
from pua.commands import COMMANDS
from pua.config import SettingsError, load_settings
from pua.config.runners import read_user_runners
from pua.faults import UserError
from pua.hosts import HOSTS
from pua.runtime import dispatch
from pua.voice.cast import Personas
from tests.chat import Chat, configure, failure
from tests.faults.mutations import VALUES, broken_json, broken_text, words_of
from tests.hosts.claude_code.samples import prompt
from tests.plan.pools import pool

ROOT = Path(__file__).parents[2]
TRANSCRIPTS = [
    ROOT / "src/pua/replay/demo.jsonl",
    *sorted(path for pattern in ("*.jsonl", "export.json") for path in ROOT.glob(f"tests/hosts/*/{pattern}")),
]
REFUSALS = ("ValidationError", "DecodeError", "UserError")
ARGUMENTS = """set allow clear show cancel forget off on auto share send 1 3 0 99 useful x ' " \\ -- -n -h --json --days
--rounds --export csv json --verify --forbid --timeout --max-iterations --intent --completion-promise ** [ .. 阿里"""
MARKERS = "[PUA-DIAGNOSIS] [PUA-STEP [PUA-CHECK [PUA-SWITCH] [PUA-LESSON] [PUA-GATE] [PUA生效] 【PUA- ] 1 9 ; 。 \n yes"
PROSE = "a.py evidence answered done <loop-abort> <loop-pause> </loop-abort> <promise> </promise> ``` ______"
OVERLAY = """icon: x
aliases: [sailor]
level: {P8: Captain}
en:
  flavor: {name: Pirate}
  rhetoric:
    L1: Same reef.
  messages:
    breakthrough:
      line: "{{ flavor.name }} lands"
"""
RUNNERS = "[pytest]\nkind = 'test'\ncommands = ['pytest', 'zig test']\nfailed = ['\\d+ failed']\ncovers = ['make']\n"

SESSIONS = itertools.count()

# One home for all of a test's examples: state that piles up is part of the input.
fuzz = settings(suppress_health_check=list(HealthCheck))


def save(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode(errors="surrogatepass"))
    return str(path)


def load(pattern):
    return [json.loads(path.read_bytes()) for path in sorted(ROOT.glob(f"tests/hosts/{pattern}"))]


@functools.cache
def payloads_of(host):
    """Captured ones, or where our own shim makes the payload, captured parts in its envelope."""
    if host == "opencode":
        messages = load("opencode/export.json")[0]["messages"]
        fields = [{"event": event, "message": each} for each in messages for event in ("prompt", "step")]
        fields += [{"event": "call", "call": part} for each in messages for part in each["parts"] if "state" in part]
        return [{"session": "s", "cwd": "/project", **each} for each in fields]
    if host == "dsh":
        events = [{"type": "step", "results": [result]} for result in load("dsh/results.json")[0].values()]
        events += [{"type": kind, "text": "Done."} for kind in ("start", "prompt", "job", "stop", "end")]
        events += [{"type": "call", "id": "c", "name": "bash", "arguments": {"command": "pytest"}}]
        return [{"session": "s", "cwd": "/project", "events": [event]} for event in events]
    return load(f"{host.replace('-', '_')}/payloads/*.json")


@pytest.fixture
def send(chat, monkeypatch):
    """Lets through what a hook would swallow, unless it is a refusal."""

    def let_through(home, where, error):
        if type(error).__name__ not in REFUSALS:
            raise error

    def send(host, payload):
        answer = dispatch.dispatch(chat.engine, host, json.dumps(payload).encode())
        return json.loads(answer or "{}")

    monkeypatch.setattr(dispatch, "log_fault", let_through)
    return send


@pytest.fixture
def run(capsys, monkeypatch):
    monkeypatch.setattr("pua.cli.main.describe_fault", lambda error: pytest.fail(repr(error)))
    return lambda *words: (main(list(words)), capsys.readouterr())


@pytest.mark.parametrize("host", HOSTS)
@fuzz
@given(data=st.data())
def test_payloads(send, host, data):
    sample = data.draw(st.sampled_from(payloads_of(host)))
    paths = {name: sample[name] for name in sample if name.endswith(("cwd", "transcript_path"))}  # the system vets them
    assert isinstance(send(host, data.draw(broken_json(sample)) | paths), dict)


@pytest.mark.parametrize("source", TRANSCRIPTS, ids=lambda path: f"{path.parent.name}-{path.stem}")
@settings(fuzz, max_examples=settings.default.max_examples // 2)
@given(data=st.data())
def test_transcripts(run, tmp_path, source, data):
    text = source.read_text(encoding="utf-8")
    rows = [json.loads(line) for line in (text.splitlines() if source.suffix == ".jsonl" else [text])]
    path = save(tmp_path / source.name, "\n".join(map(json.dumps, data.draw(broken_json(rows)))))
    status, output = run("replay", path, *data.draw(st.sampled_from([[], ["--json"]])))
    assert status == 0 or "transcript" in output.err
    assert not re.search(r"\b[A-Z]\w+Error\b", output.err)
    assert "\x1b[2J" not in output.out + output.err


def test_half_an_emoji_in_a_key_spoils_no_transcript(run, tmp_path):
    for source in TRANSCRIPTS:
        text = source.read_text(encoding="utf-8").replace('"type":', r'"\ud83d": 0, "type":')
        status, output = run("replay", save(tmp_path / source.name, text))
        assert (status, output.err) == (0, ""), source


@settings(fuzz, max_examples=settings.default.max_examples * 3)
@given(name=st.sampled_from(list(COMMANDS)), words=words_of(*ARGUMENTS.split(), most=4))
def test_chat_commands(send, tmp_path, name, words):
    answer = send("claude-code", prompt(f"/pua {name} {words}") | {"cwd": str(tmp_path)})
    assert "\x1b" not in answer.get("reason", "")


@fuzz
@given(text=words_of(*MARKERS.split(" "), *PROSE.split(), most=14))
def test_markers(home, text):
    configure(home, mode="on")
    chat = Chat(home)
    chat.prompt(text)
    chat.run("pytest", failure(), 1, text=text)
    chat.stop(text)
    assert not any("\x1b" in reply.to_model + reply.to_user for reply in chat.replies)


@fuzz
@given(text=broken_text(pool(2, 1, 3), ["## Plan ", "steps:", "```", "\n  1. ", "verify:"]))
def test_pools(run, tmp_path, text):
    status, output = run("plan", "--pool", save(tmp_path / f"{abs(hash(text))}.md", text))
    assert status == {"A": 0, "B": 2, "CLARIFY": 3, "VIOLATION": 4}[json.loads(output.out)["verdict"]]


@fuzz
@given(text=broken_text(OVERLAY, ["{{", "}}", "{% ", "&a ", "*a", "!!x ", "? ", "|", "---\n", "\t", '"\\ud83d"']))
def test_overlays(home, send, text):
    configure(home, flavor="pirate")
    save(home / "persona/pirate.yaml", text)
    assert all("pirate.yaml" in problem for problem in Personas(home).problems())
    assert "[PUA L1" in Chat(home, session=str(next(SESSIONS))).fail_times(2)[-1]
    assert "pirate" in send("claude-code", prompt("/pua flavor"))["reason"]


KEYS = ["mode", "always_on", "language", "flavor", "disabled", "holdout", "feedback_frequency", "feedback_url", "x"]
SETTINGS = st.dictionaries(st.sampled_from(KEYS), VALUES, max_size=2).map(json.dumps)


@fuzz
@given(text=SETTINGS | broken_text('{"mode": "on", "holdout": 0.1, "disabled": ["stop"]}', ["[" * 5000]))
@example(text=r'{"language": "\ud83d", "x": "\ud83d"}')
@example(text=r'{"x": "\ud83d"}')
def test_settings(home, send, text):
    save(home / "config.json", text)
    try:
        load_settings(home)
    except SettingsError as error:
        assert "config.json" in str(error)
    else:
        assert send("claude-code", prompt("/pua status"))["reason"]
        assert send("claude-code", prompt("/pua mode auto"))["reason"]
        assert load_settings(home).mode == "auto"


@fuzz
@given(text=broken_text(RUNNERS, ["(", "(?i)", "*", "{99999999999}", "[" * 5000, "(" * 5000, "\\1", "tasks"]))
def test_runner_tables(home, text):
    save(home / "runners.toml", text)
    with contextlib.suppress(UserError):
        assert read_user_runners(home) == text.replace("\r", "\n")
    chat = Chat(home, session=str(next(SESSIONS)))
    for command in ("pytest | cat", "zig test --no-run", "make test", "cargo test"):
        chat.edit()
        chat.run(command, "error: no", 1)
    assert chat.status()["failures"] > 0
