"""An event together with what it means. Reading is the slow part of judging, so it is done before any lock is taken."""

import re

from msgspec import Struct
from msgspec.structs import replace

from pua.events import Call, CallRequest, Event, Lesson, Prompt, Step, Stop
from pua.signals.facts import CallFacts, Check, PromptFacts, ReplyFacts
from pua.signals.files import shorten_path
from pua.signals.markers import NO_MARKERS, Markers, read_markers, read_step_markers
from pua.signals.plans import PlanVerdict, read_plan_call
from pua.signals.protection import Inspection, Screening
from pua.signals.runners import RunnerTable

_SCENE = r"^(?:\s*(?:#.*\n|cd \S+ *(?:&&|;|\n)))+\s*"  # it would fill a short quotation
MOST_CALLS = 500  # read of one step, the latest


class ReadCall(Struct, frozen=True):
    call: Call
    facts: CallFacts
    decided_by_exit: tuple[Check, ...] = ()  # a background call's checks that no pipe will mask
    plan: PlanVerdict | None = None

    @property
    def is_denied_by_pua(self) -> bool:
        return self.facts.refused and "[PUA" in self.call.output[:200]

    @property
    def quotes(self) -> dict[str, str]:
        """What a message about this call quotes."""
        error = self.facts.failure.headline if self.facts.failure else ""
        command = self.call.command or self.call.input.get("command")
        path = self.facts.aim if self.facts.activity == "edit" and "." in self.facts.aim else self.call.path
        return {
            "command": re.sub(_SCENE, "", command) if isinstance(command, str) else self.call.name,
            "error": error,
            "path": shorten_path(path),
        }


class Reading(Struct, frozen=True):
    event: Event
    calls: tuple[ReadCall, ...] = ()  # of a step, with their results
    request: ReadCall | None = None
    prompt: PromptFacts | None = None  # only for a person's prompt
    reply: ReplyFacts | None = None
    markers: Markers = NO_MARKERS
    lesson: Lesson | None = None  # what the engine recalls about a step's error
    screening: Screening | None = None
    inspection: Inspection | None = None
    time: float = 0  # set by the engine, like the three above

    @property
    def quotes(self) -> dict[str, str]:
        """What a message about this event would quote."""
        failed = [read for read in self.calls if read.facts.failure]
        read = self.request or next(reversed(failed or self.calls), None)
        if read is None:
            return {}
        return read.quotes | {"lesson": self.lesson.text if self.lesson else ""}


def read_event(event: Event, runners: RunnerTable, cwd: str) -> Reading:
    # Imported on demand: a hook with no server pays for every module that it loads.
    match event:
        case Step(calls=calls, text=text):
            read_calls = tuple(_read_call(call, runners, cwd) for call in calls[-MOST_CALLS:])
            return Reading(event, calls=read_calls, markers=read_step_markers(text, event.late_text))
        case CallRequest(call=call):
            return Reading(event, request=_read_call(call, runners, cwd))
        case Prompt(text=text):
            from pua.signals.tasks import classify_task
            from pua.signals.text.prompts import read_prompt

            prompt = read_prompt(text)
            return Reading(event, prompt=None if prompt.machine_made else replace(prompt, task=classify_task(text)))
        case Stop(text=text):
            from pua.signals.text.replies import read_reply

            return Reading(event, reply=read_reply(text), markers=read_markers(text))
    return Reading(event)


def _read_call(call: Call, runners: RunnerTable, cwd: str) -> ReadCall:
    from pua.signals.calls import read_call

    facts = read_call(call, runners, cwd)
    if "plan" in call.command and call.output:
        facts, verdict = read_plan_call(call, facts, lambda inner: read_call(inner, runners, cwd))
        if verdict:
            return ReadCall(call, facts, plan=verdict)
    if not (call.background and facts.checks):
        return ReadCall(call, facts)
    # Its end will bring an exit code and no output, so see what a 0 would prove by itself.
    ended = read_call(replace(call, background=False, exit=0, output="(unseen)"), runners, cwd)
    return ReadCall(call, facts, tuple(check for check in ended.checks if check.outcome == "ok"))
