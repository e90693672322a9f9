from pua.events import Prompt, Step, Stop
from pua.hosts.transcripts import choose_reader, read_entries
from tests.hosts.gemini.samples import TRANSCRIPT


def read(path):
    host, reader = choose_reader(path)
    complaints = []
    found = [entry.event for entry in read_entries(reader, path, lambda *complaint: complaints.append(complaint))]
    return host, reader, found, complaints


def test_each_step_is_read_once_as_it_last_stood():
    host, reader, found, complaints = read(TRANSCRIPT)
    steps = [event for event in found if isinstance(event, Step)]

    assert (host, reader.model, complaints) == ("gemini", "gemini-2.5-pro", [])
    assert found[0] == Prompt("Fix the failing test.")
    assert [len(step.calls) for step in steps] == [1, 1, 2, 1, 1, 2, 1, 1, 1]
    assert [(step.calls[0].output, step.calls[0].exit) for step in steps[:2]] == [("ok", 0), ("boom", 1)]
    assert [event.text for event in found if isinstance(event, Stop)] == ["All done.", "Verified now.", "Third answer."]


def test_our_reason_for_sending_a_stop_back_is_no_prompt(tmp_path):
    path = tmp_path / "session.jsonl"
    path.write_text(TRANSCRIPT.read_text().replace("MK_stop", "[PUA L2] Run it."), newline="\r\n")
    assert [event for event in read(path)[2] if isinstance(event, Prompt)] == [Prompt("Fix the failing test.")]


def test_history_and_project_come_from_the_hosts_own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("GEMINI_CLI_HOME", str(tmp_path))
    path = tmp_path / ".gemini/tmp/shop/chats/session-1.jsonl"
    path.parent.mkdir(parents=True)
    path.write_bytes(TRANSCRIPT.read_bytes())
    path.parent.with_name(".project_root").write_text("/home/user/shop")
    reader = read(path)[1]
    assert (list(reader.find_history()), reader.project) == ([path], "/home/user/shop")
