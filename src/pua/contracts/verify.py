"""Running the user's verify commands."""

import os
import re
import time
from pathlib import Path

from msgspec.structs import replace

from pua.hosts import load_host
from pua.process import run_bounded
from pua.redaction import redact
from pua.signals.failures import read_failure
from pua.signals.output import Output
from pua.signals.protection import Inspection
from pua.voice.quoting import READ_LIMIT, quote
from pua.voice.templates import QUOTES


def verify(inspection: Inspection, root: Path, deadline: float, host: str) -> Inspection:
    """Runs the commands in order, within one time limit for all, until one fails."""
    environment = load_host(host).shell_environment(dict(os.environ))
    for command in inspection.commands:
        code, output = run_bounded(command, root, deadline - time.monotonic(), environment)
        if code != 0:
            failure, typed = read_failure(Output(output), code), "\n".join(inspection.commands)
            return replace(
                inspection,
                outcome="timed_out" if code is None else "failed",
                command=command,
                failure=replace(failure, headline=redact(failure.headline, typed)),
                output=_quote_end(redact(output, typed)),
            )
    return replace(inspection, outcome="passed")


def _quote_end(output: str) -> str:
    """The end of the output, from the start of a word and without the runner's ruled lines."""
    text, most = quote(re.sub(r"[-=_]{4,}", " ", output[-READ_LIMIT:]), READ_LIMIT), QUOTES["output"]
    end = text[1 - most :]
    return text if len(text) <= most else "…" + (end.partition(" ")[2] or end)
