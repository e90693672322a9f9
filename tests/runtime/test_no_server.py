"""Windows, and any sandbox that forbids a socket, have only this path."""

import json
import re

from pua.faults import recent_faults
from tests.hosts.claude_code.samples import failure, prompt, sample

RANDOM_IDS = r"\br[0-9a-f]{6,}|\b[0-9a-f]{8}\b"  # of a receipt, and of a session under its home's key
SESSION = [
    sample("SessionStart.startup"),
    prompt("Fix the failing test in the cart."),
    sample("PreToolUse.bash"),
    *map(failure, range(3)),
    sample("SubagentStart.general"),
    sample("PostToolBatch.in_subagent"),
    sample("SubagentStop.general"),
    sample("PreCompact.manual"),
    sample("SessionStart.compact"),
    prompt("为什么还是不行？再试一次"),
    prompt("/pua evidence"),
    sample("PostToolUse.edit"),
    failure(3),
    sample("Stop.first"),
    sample("Stop.after_block"),
    prompt("/pua status"),
    prompt("/pua:off"),
    failure(4),
    sample("SessionEnd.other"),
]


def play(hook, **variables):
    replies = [hook(payload | {"session_id": "one"}, **variables) for payload in SESSION]
    assert recent_faults(hook.home) == []
    return [re.sub(RANDOM_IDS, "ID", reply) for reply in replies]


def test_a_whole_session_gets_the_same_replies_with_no_server(make_hook, tmp_path):
    served, alone = make_hook(tmp_path / "served"), make_hook(tmp_path / "alone")
    served(sample("SessionStart.startup"))
    server = served.server_pid()
    replies = play(served)
    assert served.server_pid() == server

    alone.command.insert(1, "-Walways")  # warnings must leave the replies as they are
    assert play(alone, PUA_NO_SERVER="1") == replies
    assert not (alone.home / "run").exists()
    assert len([json.loads(reply) for reply in replies if reply]) >= 8
