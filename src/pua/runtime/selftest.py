"""Running an installed client the way its host would."""

import os
import subprocess
import tempfile
from pathlib import Path

from pua.faults import recent_faults
from pua.runtime.launch import package_of

WAIT_SECONDS = 20


def try_client(client: list[str], probe: bytes) -> str | None:
    """What is wrong, if anything. It uses a scratch home and no server, so it leaves nothing behind."""
    if not client:
        return "the record of the installation is damaged"
    if not Path(client[0]).exists():
        return f"the interpreter {client[0]} is gone"
    if not package_of(client).is_dir():
        return f"the package {package_of(client)} is gone"
    with tempfile.TemporaryDirectory() as scratch:
        environment = os.environ | {"PUA_HOME": scratch, "PUA_NO_SERVER": "1", "PUA_MODE": ""}
        try:
            result = subprocess.run(client, input=probe, env=environment, capture_output=True, timeout=WAIT_SECONDS)
        except (OSError, subprocess.TimeoutExpired) as error:
            return f"the interpreter {client[0]} does not run ({type(error).__name__})"
        fault = "".join(recent_faults(Path(scratch), 1))
        if result.stdout and not fault:  # after a fault, the output only tells of it
            return None
        return f"the hook gave no answer ({fault or 'it did not start'})"
