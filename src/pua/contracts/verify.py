"""Running the user's verify commands."""

import os
import re
import time
from pathlib import Path

from msgspec.structs import replace

from pua.contracts.protected import Project
from pua.contracts.sources import Sources, is_code
from pua.hosts import load_host
from pua.limits import VERIFY_SECONDS
from pua.process import run_bounded
from pua.redaction import redact
from pua.signals.failures import read_failure
from pua.signals.output import Output
from pua.signals.protection import Inspection
from pua.voice.quoting import READ_LIMIT, quote
from pua.voice.templates import QUOTES

NOT_FOUND = 127


def verify(inspection: Inspection, project: Project, started: float, seconds: int, host: str) -> Inspection:
    """A pass holds only for the code that was checked, so if that changed meanwhile the commands run once more."""
    sources = Sources(project)
    first = _run(inspection, project.root, started + seconds, host)
    if first.outcome != "passed" or not (changed := sources.find_changed()):
        return first
    sources = Sources(project)
    second = _run(inspection, project.root, min(time.monotonic() + seconds, started + VERIFY_SECONDS), host)
    if second.outcome == "failed":
        return second
    if second.outcome == "passed":
        # Data that changes in both runs is the commands' own output. Code that does may be open in an editor.
        own = {path for path in changed if not is_code(path)}
        changed = {path for path in sources.find_changed() - own if not project.is_allowed(path)}
    return replace(first, outcome="outdated", outdated_by=tuple(sorted(changed))) if changed else first


def _run(inspection: Inspection, root: Path, deadline: float, host: str) -> Inspection:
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
                not_found=code == NOT_FOUND,
                failure=replace(failure, headline=redact(failure.headline, typed)),
                output=_quote_end(redact(output, typed)),
            )
    return replace(inspection, outcome="passed")


def _quote_end(output: str) -> str:
    """The end of the output, from the start of a word and without the runner's ruled lines."""
    text, most = quote(re.sub(r"[-=_]{4,}", " ", output[-READ_LIMIT:]), READ_LIMIT), QUOTES["output"]
    end = text[1 - most :]
    return text if len(text) <= most else "…" + (end.partition(" ")[2] or end)
