"""Which background jobs an answer can depend on."""

import re

from pua.events import Call
from pua.signals.facts import CallFacts

# Servers and watchers run until they are ended.
ENDLESS = (
    r"(?i)(?<![a-z_/])(?:dev|serve|server|runserver|start|watch(?:all)?|preview|storybook|bootrun|spring-boot:run"
    r"|uvicorn|gunicorn|nodemon|vite|compose up|tail -f|port-forward|flask run|rails s)(?![a-z_/])|\btsc\b.* -w\b"
)


def runs_endlessly(call: Call) -> bool:
    return bool(re.search(ENDLESS, call.command[:2000]))


def bears_on_answer(call: Call, facts: CallFacts) -> bool:
    """A sub-agent, a test run, a build or a wait for CI does. A program that was merely started may be a server."""
    if call.tool == "delegate" or facts.activity == "wait":
        return True
    return any(check.kind != "run" for check in facts.checks) and not runs_endlessly(call)
