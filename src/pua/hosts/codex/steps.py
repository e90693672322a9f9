"""One model step, gathered from the records of its calls and their results."""

import json
import re
from contextlib import suppress

from pua.events import Call, Step
from pua.hosts.codex.calls import PATCH, SHELL, make_call, read_script_error, running_process, with_result
from pua.hosts.codex.records import Body

SCRIPTS = ("exec", "wait")  # code mode: one starts a script, and the other waits for more of it
SCRIPT_ERROR = "Script error:\n"
Running = dict[str, Call | None]  # commands, scripts and sub-agents that go on, with the call where it is known


class NamedStep(Step):
    id: str = ""  # empty where the model called nothing


class OpenStep:
    """A command belongs to the step in which it ends. Starting it and polling it are not calls of their own."""

    def __init__(self) -> None:
        self.line = 0
        self.texts: list[str] = []
        self.asked: dict[str, Call] = {}  # what the model called
        self.answered: set[str] = set()
        self.calls: dict[str, Call] = {}  # what came of it

    def ask(self, body: Body, cwd: str) -> None:
        arguments = body.input
        if isinstance(body.arguments, str):
            with suppress(ValueError, RecursionError):  # the host answers such a call with an error
                arguments = json.loads(body.arguments)
        call = make_call(
            (body.namespace or "").removesuffix("functions") + body.name, arguments, body.call_id or "", cwd
        )
        self.asked[call.id] = call

    def answer(self, call_id: str, result: str, running: Running) -> None:
        if (call := self.asked.get(call_id)) is None:
            return
        self.answered.add(call_id)
        if call.name == "exec" or (call.name in SCRIPTS and "cell_id" in call.input):
            self._answer_script(call, result, running)
        elif call.name == "write_stdin":
            self._answer_poll(call, result, running)
        elif call_id in self.calls:
            return
        elif call.name == SHELL and (process := running_process(result)):
            running[process] = call
        else:
            self.calls[call_id] = with_result(call, result)

    def _answer_script(self, script: Call, result: str, running: Running) -> None:
        running.pop(f"cell {script.input.get('cell_id')}", None)
        if cell := re.match(r"Script running with cell ID (\S+)", result):
            running[f"cell {cell[1]}"] = None
        elif result.startswith("Script failed"):
            ran = list(self.calls.values())
            call = read_script_error(script, result.rpartition(SCRIPT_ERROR)[2], ran)
            if call and not (call.denied and any(each.denied for each in ran)):  # the user's refusal has a record
                self.calls[call.id] = call

    def _answer_poll(self, poll: Call, result: str, running: Running) -> None:
        """Older versions record a command's end only here."""
        process = str(poll.input.get("session_id"))
        if not running_process(result) and (command := running.pop(process, None)):
            self.calls[command.id] = with_result(command, result)
        elif poll.input.get("chars"):
            self.calls[poll.id] = poll

    def as_step(self) -> NamedStep:
        """A step in which the model called nothing is partial: it only holds commands that ended meanwhile."""
        last_asked = next(reversed(self.asked), "")
        return NamedStep(list(self.calls.values()), self.text, partial=not self.asked, id=last_asked)

    @property
    def text(self) -> str:
        return "\n".join(self.texts)


def fired_hooks(step: Step) -> bool:
    return any(call.name in (SHELL, PATCH) for call in step.calls)
