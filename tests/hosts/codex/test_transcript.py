import json

import pytest

from pua.events import Prompt, Step, Stop
from pua.hosts.codex.transcript import Reader
from pua.hosts.transcripts import choose_reader, read_entries
from tests.hosts.codex.samples import CODE_MODE, DIRECT, write


def read(path):
    host, reader = choose_reader(path)
    assert host == "codex"
    return reader, list(read_entries(reader, path, lambda line, cause: pytest.fail(cause)))


def outline(entries):
    def result(call):
        return "denied" if call.denied else call.exit if call.tool == "shell" else (call.tool, call.error)

    events = (entry.event for entry in entries)
    return [[result(call) for call in event.calls] if isinstance(event, Step) else event for event in events]


@pytest.mark.parametrize(
    ("transcript", "model", "commands"),
    [(DIRECT, "gpt-5.5", [[0], [1], [0, 1]]), (CODE_MODE, "gpt-6.3-astra", [[0, 1]])],
)
def test_both_tool_modes_read_alike_and_hook_text_is_no_prompt(transcript, model, commands):
    reader, entries = read(transcript)
    found = [sorted(each) if isinstance(each, list) else each for each in outline(entries)]

    edits, stops = [[("edit", False)], [("edit", True)]], [Stop("All done."), Stop("Verified now.")]
    assert found == [Prompt("Fix the failing test."), *commands, *edits, ["denied"], [0], *stops]
    assert entries[1].event.text == "Running the tests."
    assert entries[-4].event.calls[0].command == "echo DENYME"
    assert (reader.model, reader.project) == (model, "/home/user/project")


def row(kind, ordinal=None, **payload):
    return json.dumps({"type": kind, "ordinal": ordinal, "payload": payload}) + "\n"


def exchange(number, name, arguments, state):
    output = f"Chunk ID: 0a\nWall time: 1.0 seconds\nProcess {state}\nOriginal token count: 1\nOutput:\nboom"
    return [
        row("response_item", type="function_call", name=name, arguments=json.dumps(arguments), call_id=f"c{number}"),
        row("response_item", type="function_call_output", call_id=f"c{number}", output=output),
        row("event_msg", type="token_count"),
    ]


def test_an_older_version_has_its_exit_codes_only_in_the_results(tmp_path):
    lines = [
        row("event_msg", type="user_message", message="Go."),
        *exchange(1, "exec_command", {"cmd": "make"}, "exited with code 2"),
        *exchange(2, "exec_command", {"cmd": "pytest"}, "running with session ID 7"),
        *exchange(3, "write_stdin", {"session_id": 7, "chars": ""}, "running with session ID 7"),
        *exchange(4, "write_stdin", {"session_id": 7, "chars": ""}, "exited with code 1"),
        row("response_item", type="message", role="assistant", content=[{"type": "output_text", "text": "Done."}]),
        row("event_msg", type="task_complete"),
    ]
    _, entries = read(write(tmp_path, lines))

    assert outline(entries) == [Prompt("Go."), [2], [], [], [1], Stop("Done.")]
    assert entries[-2].event.calls[0].command == "pytest"


def test_a_sub_agents_copy_of_its_parents_history_is_skipped(tmp_path):
    meta = row("session_meta", 0, cwd="/p", source={"subagent": {}}, subagent_history_start_ordinal=2)
    copied = row("response_item", 1, type="function_call", name="exec_command", arguments="{}", call_id="c")
    _, entries = read(write(tmp_path, [meta, copied, *exchange(1, "exec_command", {"cmd": "x"}, "exited with code 3")]))

    assert outline(entries) == [[3]]
    assert entries[0].agent


def test_history_is_found_under_codex_home(tmp_path, monkeypatch):
    monkeypatch.setenv("CODEX_HOME", str(tmp_path))
    paths = [tmp_path / "sessions/2027/01/02/rollout-a.jsonl", tmp_path / "archived_sessions/rollout-b.jsonl"]
    for path in paths:
        path.parent.mkdir(parents=True)
        path.touch()

    assert list(Reader.find_history()) == paths
