import json
from pathlib import Path

import pytest
import zstandard

from pua.events import Compaction, Prompt, SessionStart, Step, Stop
from pua.hosts.dsh.transcript import Reader
from pua.hosts.transcripts import choose_reader, read_entries

HEADER, *SESSION = map(json.loads, Path(__file__).with_name("session.v4.jsonl").read_bytes().splitlines())
ROWS = json.loads(Path(__file__).with_name("rows.json").read_bytes())
START = {"type": "step/start", "data": {}}


@pytest.fixture
def read(tmp_path):
    def read(rows, header=HEADER, tail=b""):
        path = tmp_path / "session.v4.jsonl.zstd"
        path.write_bytes(
            b"".join(zstandard.compress(json.dumps(row).encode() + b"\n") for row in [header, *rows]) + tail
        )
        host, read.reader = choose_reader(path)
        assert host == "dsh"
        read.complaints = []
        read.entries = list(read_entries(read.reader, path, lambda line, cause: read.complaints.append(cause)))
        return [entry.event for entry in read.entries]

    return read


def exits(events):
    return [call.exit for event in events if isinstance(event, Step) for call in event.calls if call.tool == "shell"]


def test_a_log_of_many_frames_is_read_to_its_end(read):
    events = read(SESSION)

    assert [type(event) for event in events] == [Prompt, Step, Step, Step, Step, Stop, Step, Stop]
    assert exits(events) == [1, 1, 1, 0]
    assert [event.reminded for event in events[1:5]] == [False, False, True, False]
    assert (read.reader.model, read.reader.project, read.complaints) == ("deepseek-flash", "/home/user/project", [])


def test_without_jobs_the_exit_code_comes_from_the_hosts_marker(read):
    assert exits(read([row for row in SESSION if row["type"] != "job/settled"])) == [1, 1, 1, 0]


def test_the_first_format_wraps_its_results(read):
    def wrap(row):
        message = row["data"]["message"]
        wrapped = {"type": "tool-result", "content": message["content"], "isError": False}
        return row | {"data": {"message": {"source": message["source"], "content": [wrapped]}}}

    old = [wrap(row) if row["type"] == "tool/result" else row for row in SESSION if row["type"] != "job/settled"]

    assert exits(read(old, HEADER | {"version": 0})) == [1, 1, 1, 0]


def test_a_program_counts_as_the_calls_that_it_made(read):
    [step] = read([START, *ROWS["ptc"]])

    assert [(call.name, call.exit) for call in step.calls] == [("bash", 5)]


def test_a_compactions_summary_is_no_prompt(read):
    assert read(ROWS["compaction"]) == [Compaction(), SessionStart("compact")]


def test_what_a_fork_inherited_is_not_counted_again(read):
    seed = {"type": "session/end-seed", "data": {"inherited": True}}

    assert exits(read([*SESSION, seed, *SESSION], HEADER | {"isSeeded": True})) == [1, 1, 1, 0]


def test_a_sub_agents_task_is_not_the_users_prompt(read):
    events = read(SESSION, HEADER | {"origin": "subagent", "id": "child"})

    assert Prompt not in map(type, events)
    assert {entry.agent for entry in read.entries} == {"child"}


def test_a_damaged_end_costs_only_itself(read):
    assert exits(read(SESSION, tail=b"not a frame at all")) == [1, 1, 1, 0]
    assert "damaged" in read.complaints[0]


def test_only_a_sessions_newest_format_is_history(tmp_path, monkeypatch):
    monkeypatch.setenv("DSH_HOME", str(tmp_path))
    folder = tmp_path / "sessions/--project--/one"
    folder.mkdir(parents=True)
    for name in ("session.jsonl", "session.v4.jsonl.zstd", "session.v10.jsonl.zstd", "session.lock"):
        (folder / name).touch()

    assert Reader.find_history() == [folder / "session.v10.jsonl.zstd"]
