"""The settings that a host's JavaScript gets from Python, as the module `setup.js`."""

import json

from pua.limits import HOOK_SECONDS, PROMPT_SECONDS, SERVER_WAIT_SECONDS, STOP_SECONDS


def write_setup(client: list[str], **settings: object) -> str:
    timeouts = {"server": SERVER_WAIT_SECONDS, "hook": HOOK_SECONDS, "prompt": PROMPT_SECONDS, "stop": STOP_SECONDS}
    setup = {"client": client, "timeoutMs": {name: int(seconds * 1000) for name, seconds in timeouts.items()}}
    return f"export const setup = {json.dumps(setup | settings, indent=2)}\n"
