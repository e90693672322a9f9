import json

from pua.runtime.client import ask_server


def payload(directory, **fields):
    return json.dumps({"session_id": "one", "cwd": str(directory), **fields}).encode()


def test_the_server_neither_starts_a_loop_nor_runs_its_command(hook, tmp_path):
    start = payload(tmp_path, hook_event_name="UserPromptSubmit", prompt="/pua loop x --verify 'echo $WHO >ran; false'")
    stop = payload(tmp_path, hook_event_name="Stop", last_assistant_message="Done.")
    hook.warm_up()

    assert ask_server(str(hook.socket), "claude-code", start, "a", "") is None
    assert hook(stop) == ""

    assert "started a loop" in hook(start)
    assert ask_server(str(hook.socket), "claude-code", stop, "b", "") is None
    assert not (tmp_path / "ran").exists()

    assert "Loop round 1" in hook(stop, WHO="client", PATH="/usr/bin:/bin")
    assert (tmp_path / "ran").read_text() == "client\n"
