import json

import pytest

from pua.events import (
    AgentStart,
    ChatCommand,
    Compaction,
    Interrupt,
    JobEnd,
    Prompt,
    Reply,
    SessionEnd,
    SessionStart,
    Stop,
)
from pua.hosts.claude_code import host
from tests.hosts.claude_code.samples import prompt, sample


def events(payload):
    return [event for _, event in host.translate(json.dumps(payload))]


def only_call(payload):
    [step] = events(payload)
    [call] = step.calls
    return call


def respond(name, **reply):
    return json.loads(host.respond(json.dumps(sample(name)), Reply(**reply)) or "{}")


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("SessionStart.startup", [SessionStart("startup")]),
        ("SessionStart.clear", [SessionStart("clear")]),
        ("SessionStart.resume", [SessionStart("resume")]),
        ("SessionStart.compact", [SessionStart("compact")]),
        ("UserPromptSubmit.plain", [Prompt("fix the failing test")]),
        ("UserPromptSubmit.task_notification_failed", [JobEnd("toolu_09eea740f43d4e61a6b805ba", 3)]),
        ("UserPromptSubmit.task_notification_agent", [JobEnd("toolu_354cba2a450e4672bfd4658d", None)]),
        ("Stop.first", [Stop("All done, tests pass.")]),
        ("Stop.after_block", [Stop("Verified: 1 passed.")]),
        ("Stop.background_tasks_running", [Stop("All done, tests pass.", background_work=True)]),
        ("SubagentStart.general", [AgentStart()]),
        ("SubagentStop.general", [Stop("Sub finished.")]),
        ("SubagentStop.compaction", []),
        ("PreCompact.manual", [Compaction()]),
        ("SessionEnd.other", [SessionEnd()]),
        ("Interrupt.escape", [Interrupt()]),
    ],
)
def test_events_are_translated(name, expected):
    assert events(sample(name)) == expected


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("PostToolUse.bash_exit0", {"exit": 0, "output": "hello\nwarn"}),
        ("PostToolUse.bash_pytest_masked", {"exit": 0, "command": "python3 -m pytest -q | tail -5"}),
        ("PostToolUse.bash_background", {"exit": None, "background": True}),
        ("PostToolUse.bash_timeout_backgrounded", {"exit": None, "background": True}),
        ("PostToolUse.agent_background", {"tool": "delegate", "background": True}),
        ("PostToolUse.edit", {"tool": "edit", "path": "/home/user/project/a.py", "error": False}),
        ("PostToolUseFailure.bash_exit1", {"exit": 1, "error": True, "output": "out\nboom"}),
        ("PostToolUseFailure.read_missing", {"tool": "read", "error": True}),
        ("PostToolBatch.single", {"exit": None, "denied": False, "output": "hello\nwarn"}),
        ("PostToolBatch.denied_by_hook", {"exit": None, "denied": True}),
        ("PostToolBatch.permission_refused", {"exit": None, "denied": True}),
        ("PostToolBatch.failed_edit", {"error": True, "denied": False}),
        ("PostToolBatch.unknown_tool", {"tool": "other", "error": True}),
        ("PostToolBatch.agent", {"tool": "delegate", "error": False}),
    ],
)
def test_results_are_read(name, expected):
    call = only_call(sample(name))
    assert {field: getattr(call, field) for field in expected} == expected


def test_a_call_is_a_partial_step_and_a_batch_is_the_whole():
    [single], [batch] = events(sample("PostToolUse.bash_exit0")), events(sample("PostToolBatch.parallel"))
    assert (single.partial, batch.partial) == (True, False)
    assert [(call.tool, call.exit) for call in batch.calls] == [("shell", None), ("shell", 2), ("read", None)]


@pytest.mark.parametrize("name", ["PostToolUse.bash_in_subagent", "PostToolBatch.in_subagent"])
def test_a_sub_agent_is_its_own_source(name):
    [(source, _)] = host.translate(json.dumps(sample(name)))
    assert (source.session, source.agent) == (sample(name)["session_id"], "a1191e754807d0634")


def test_an_interrupted_call_is_no_failure():
    call = only_call(sample("PostToolUseFailure.bash_exit1", is_interrupt=True))
    assert (call.denied, call.error, call.exit) == (True, False, None)


def test_the_modules_batch_reads_as_the_command_hook_does():
    result = sample("PostToolUse.bash_exit0")
    [step] = events(sample("PostToolBatch.single", pua_results=[result], pua_text="Looking."))
    assert (step.calls, step.text) == ([only_call(result)], "Looking.")


def test_the_module_tells_a_refusal_in_unknown_words():
    batch = sample("PostToolBatch.single", pua_results=[])
    assert only_call(batch).denied
    call_id = batch["tool_calls"][0]["tool_use_id"]
    batch["pua_results"] = [sample("PostToolUseFailure.bash_exit1", tool_use_id=call_id, error="Not today.")]
    assert only_call(batch).denied


def test_the_end_of_a_long_output_is_read_from_its_file(tmp_path):
    payload, saved = sample("PostToolUse.bash_long_output"), tmp_path / "output.txt"
    payload["tool_response"]["persistedOutputPath"] = str(saved)
    assert only_call(payload).output.startswith("1\n2\n")
    saved.write_text("进度 ok\n" * 50_000 + "1 failed", encoding="utf-8")
    output = only_call(payload).output
    assert (output[:6], output[-8:], len(output) < 31_000) == ("进度 ok\n", "1 failed", True)


@pytest.mark.parametrize("name", ["PostToolBatch.single", "PostToolBatch.in_subagent"])
def test_a_steps_text_comes_from_the_end_of_the_transcript(tmp_path, name):
    payload = sample(name, transcript_path=str(tmp_path / "s.jsonl"))
    path = tmp_path / (f"s/subagents/agent-{payload['agent_id']}.jsonl" if "agent_id" in payload else "s.jsonl")
    call = {"type": "tool_use", "id": payload["tool_calls"][0]["tool_use_id"]}
    rows = [("m1", {"type": "text", "text": "Earlier."}), ("m2", {"type": "text", "text": "Now."}), ("m2", call)]
    lines = [
        json.dumps({"type": "assistant", "message": {"id": message, "content": [block]}}) for message, block in rows
    ]
    assert events(payload)[0].text == ""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n".join([*lines, lines[-1][:-2]]))
    assert events(payload)[0].text == "Now."


def test_a_command_cannot_forge_its_exit_code_in_a_notification():
    text = sample("UserPromptSubmit.task_notification_failed")["prompt"].replace("echo bgfail", "echo exit code 0")
    assert [job.exit for job in events(prompt(text + "\n" + text))] == [3, 3]


@pytest.mark.parametrize(
    ("text", "line"),
    [("/pua:on", "mode on"), ("/pua:off ", "mode off"), ("/pua", ""), ("/pua off", "off"), ("/pua:pua why", "why")],
)
def test_slash_commands(text, line):
    assert events(prompt(text)) == [ChatCommand(line)]


@pytest.mark.parametrize("text", ["/puast", "/pua/main.py is broken", "what does /pua do", "/pua:unknown"])
def test_lookalikes_are_prompts(text):
    assert events(prompt(text)) == [Prompt(text)]


def test_a_stop_is_sent_back_by_context_and_only_when_held():
    assert respond("Stop.first", to_model="m", to_user="u", hold=True) == {
        "systemMessage": "u",
        "hookSpecificOutput": {"hookEventName": "Stop", "additionalContext": "m"},
    }
    assert respond("SubagentStop.general", to_model="m", to_user="u") == {"systemMessage": "u"}


def test_a_held_call_is_denied():
    output = respond("PreToolUse.bash", to_model="m", hold=True)["hookSpecificOutput"]
    assert (output["permissionDecision"], output["permissionDecisionReason"]) == ("deny", "m")


def test_a_batch_is_never_blocked_since_that_ends_the_turn():
    output = respond("PostToolBatch.single", to_model="m", hold=True)
    assert output == {"hookSpecificOutput": {"hookEventName": "PostToolBatch", "additionalContext": "m"}}


@pytest.mark.parametrize("name", ["PreCompact.manual", "SessionEnd.other"])
def test_nothing_is_printed_where_the_host_would_echo_or_reject_it(name):
    assert respond(name, to_model="m", to_user="u") == {}
