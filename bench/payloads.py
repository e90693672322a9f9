"""The workload as Claude Code's hook payloads, in the shapes that the real host sends."""

import json
from contextlib import contextmanager
from pathlib import Path

from bench import workload
from bench.timing import spawn
from pua.events import Prompt, Step, Stop
from pua.runtime.address import socket_path
from pua.runtime.launch import client_command
from pua.runtime.lifecycle import stop_servers
from tests.real_hosts.harness.waiting import wait_until

HOST = "claude-code"


def own_fields(event):
    match event:
        case Prompt(text):
            return {"hook_event_name": "UserPromptSubmit", "prompt": text}
        case Stop(text):
            return {"hook_event_name": "Stop", "stop_hook_active": False, "last_assistant_message": text}
        case Step([call]):
            arguments = {"command": call.command} if call.command else {"file_path": call.path, **call.input}
            use = {"tool_name": call.name, "tool_input": arguments, "tool_use_id": call.id}
            return {"hook_event_name": "PostToolBatch", "tool_calls": [use | {"tool_response": call.output}]}


def session(seed):
    for event in workload.events(seed):
        yield json.dumps({"session_id": f"session-{seed}", "cwd": "/srv/shop", **own_fields(event)}).encode()


def client(scratch):
    """The command line that `pua install` gives the host."""
    return client_command(HOST, scratch / ".pua")


@contextmanager
def resident_server(scratch):
    """Start it as a hook does. Yields its socket's path."""
    home = scratch / ".pua"
    address = socket_path(str(home))
    try:
        spawn(client(scratch), scratch, next(session("first")))
        wait_until(Path(address).exists, lambda: "pua's server did not start.")
        yield address
    finally:
        stop_servers(home)
