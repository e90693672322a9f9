"""What tells a prompt or a stop that the host sent from one that the agent's shell made up."""

import os

from msgspec.structs import replace

from pua.events import Source
from pua.hosts.claude_code.payload import Payload
from pua.hosts.claude_code.rows import decode_messages, read_last_lines

# The agent's shell and the hooks both have the session's id in their environment. Only ours have one of these.
HOOK_VARIABLES = ("CLAUDE_PROJECT_DIR", "PUA_REQUEST_ID")


def add_provenance(source: Source, payload: Payload) -> Source:
    if payload.hook_event_name not in ("UserPromptSubmit", "Stop"):
        return source
    in_session = os.environ.get("CLAUDE_CODE_SESSION_ID") == source.session
    from_agent_shell = in_session and not any(name in os.environ for name in HOOK_VARIABLES)
    ended = list(payload.pua_ended)
    if "pua" in payload.prompt[:20] and payload.transcript_path:  # an interrupted call has a result only there
        messages = decode_messages(read_last_lines(payload), b"tool_use_id")
        ended += [block.tool_use_id for message in messages for block in message.blocks if block.tool_use_id]
    return replace(source, from_agent_shell=from_agent_shell, ended_calls=tuple(ended))
