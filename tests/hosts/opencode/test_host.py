import json

import pytest

from pua.events import AgentStart, ChatCommand, Interrupt, Prompt, Reply, SessionStart, Step, Stop
from pua.hosts.opencode import host
from tests.hosts.opencode.samples import message

KILLED = "(no output)\n\n<shell_metadata>\n{}\n</shell_metadata>"
TIMEOUT = KILLED.format("shell tool terminated command after exceeding timeout 100 ms.")


def payload(event, **fields):
    return json.dumps({"event": event, "session": "ses_1", "cwd": "/project", **fields})


def heard(event, **fields):
    return [each for _, each in host.translate(payload(event, **fields))]


def typed(text):
    return {"parts": [{"type": "text", "text": text}]}


@pytest.mark.parametrize(
    ("step", "expected"),
    [
        (message("exit0"), ("shell", 0, False, False)),
        (message("exit1"), ("shell", 1, True, False)),
        (message("exit0", metadata={}), ("shell", None, False, False)),
        (message("exit0", metadata={"exit": None}, output=TIMEOUT), ("shell", None, True, False)),
        (message("exit0", metadata={}, output=KILLED.format("User aborted the command")), ("shell", None, False, True)),
        (message("exit0", status="running"), ("shell", None, False, True)),
        (message("denied"), ("shell", None, False, True)),
        (message("edit"), ("edit", None, False, False)),
        (message("failed_edit"), ("edit", None, True, False)),
        (message("failed_edit", error="[PUA] That file is protected."), ("edit", None, False, True)),
        (message("failed_edit", error="The user rejected permission to use this"), ("edit", None, False, True)),
    ],
)
def test_a_result_is_read_from_the_calls_state(step, expected):
    ((call,),) = (event.calls for event in heard("step", message=step))

    assert (call.tool, call.exit, call.error, call.denied) == expected


@pytest.mark.parametrize(("folder", "command"), [("/project", "make"), (".", "make"), ("a b", "cd 'a b' && make")])
def test_a_commands_folder_is_part_of_it(folder, command):
    (step,) = heard("step", message=message("exit0", input={"command": "make", "workdir": folder}))

    assert step.calls[0].command == command


def test_a_call_has_one_id_from_request_to_end():
    step = message("exit0")
    ((source, request),) = host.translate(
        payload("call", call=step["parts"][2], step=step["info"]["id"], ended=["call_0_0"])
    )

    assert source.ended_calls == (request.call.id,) == (heard("step", message=step)[0].calls[0].id,)


@pytest.mark.parametrize(
    ("info", "expected"),
    [
        ({}, [Stop("All done.", attended=True)]),
        ({"finish": "unknown"}, [Step([], "All done.")]),
        ({"error": {"name": "MessageAbortedError"}}, [Step([], "All done."), Interrupt()]),
        ({"summary": True}, [SessionStart("compact")]),
    ],
)
def test_only_a_finished_answer_is_a_stop(info, expected):
    stop = message("stop")
    stop["info"] |= info

    assert heard("step", message=stop, attended=True) == expected


def test_prompts_are_the_users_own_words():
    assert heard("prompt", message=message("prompt")) == [Prompt("Fix the failing test.")]
    assert heard("prompt", message=typed(r'"Say \"hi\" twice"')) == [Prompt('Say "hi" twice')]
    assert heard("prompt", message=typed('"a b" or "c d"')) == [Prompt('"a b" or "c d"')]
    assert heard("prompt", message=typed("/pua:off")) == [ChatCommand("mode off")]
    assert heard("prompt", message=message("sent_back")) == []
    assert heard("prompt", message=typed("/pua loop cancel"), agent="ses_2") == []
    assert heard("start", agent="ses_2") == [AgentStart()]


def test_a_payload_from_the_agents_shell_is_marked(monkeypatch):
    monkeypatch.setenv("OPENCODE_PID", "7")
    assert host.translate(payload("end"))[0][0].from_agent_shell

    monkeypatch.setenv("PUA_REQUEST_ID", "from-the-shim")
    assert not host.translate(payload("end"))[0][0].from_agent_shell


@pytest.mark.parametrize(
    ("text", "reply", "answer"),
    [
        ("/pua status", Reply(to_user="Fine.", hold=True), {"text": "Fine.", "hold": True}),
        ("/pua", Reply(to_model="Check."), {"context": "Check.", "replaces": True}),
        ("Still broken", Reply(to_model="Check.", to_user="Told."), {"context": "Check.", "notice": "Told."}),
    ],
)
def test_a_prompt_is_answered_replaced_or_added_to(text, reply, answer):
    assert json.loads(host.respond(payload("prompt", message=typed(text)), reply)) == answer
