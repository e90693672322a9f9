"""Replay one session."""

from collections.abc import Iterator
from pathlib import Path

from pua.events import CallRequest, Prompt, Step, Stop
from pua.hosts.transcripts import Entry, choose_reader, read_entries
from pua.record.moment import Context, Moment
from pua.record.state import Agent, Session
from pua.record.tracking import find_agent, make_moment
from pua.redaction import redact
from pua.replay.findings import (
    CallFinding,
    Finding,
    InterventionFinding,
    Loop,
    PromptFinding,
    SessionReport,
    StopFinding,
)
from pua.rules.judge import judge
from pua.signals.reading import Reading, read_event
from pua.voice.speaker import Speaker
from pua.voice.style import choose_style

LOOP_LEVEL = 2
LONGEST_CAUSE = 200


class SessionReplay:
    def __init__(self, path: Path, context: Context, speaker: Speaker) -> None:
        self.report = SessionReport(str(path).encode(errors="replace").decode())
        self._path, self._context, self._speaker = path, context, speaker
        self._session = Session()
        self._loops: dict[tuple[str, int], Loop] = {}

    def findings(self) -> Iterator[Finding]:
        """Fills in `report` along the way."""
        self.report.host, reader = choose_reader(self._path)
        for entry in read_entries(reader, self._path, self._skip_line):
            reading = read_event(entry.event, self._context.runners, entry.cwd)
            agent = find_agent(self._session, entry.agent, self._context.digest)
            for read in reading.calls:
                if any(goal.is_stuck or goal.spoken_at for goal in agent.goals):  # only then can a call be denied
                    yield from self._judge(Reading(CallRequest(read.call), request=read), entry)
            yield from self._judge(reading, entry)
            self._count(reading, agent, entry.agent)
        self.report.model, self.report.project = reader.model, reader.project
        self.report.loops = list(self._loops.values())

    def _judge(self, reading: Reading, entry: Entry) -> Iterator[Finding]:
        moment = make_moment(reading, self._session, entry.agent, self._context)
        yield from _describe(reading, moment, self.report.file, entry.line)
        if decision := judge(moment):
            reply = self._speaker.speak(decision, choose_style(self._context.settings, self._session))
            finding = InterventionFinding(
                self.report.file,
                entry.line,
                decision.trigger,
                decision.level,
                decision.pattern,
                reply.to_model or reply.to_user,
                decision.message,
                decision.facts.get("excuse") or None,
            )
            self.report.interventions.append(finding)
            yield finding

    def _count(self, reading: Reading, agent: Agent, name: str) -> None:
        self.report.steps += isinstance(reading.event, Step | Stop)
        self.report.calls += len(reading.calls)
        for streak in agent.streaks:
            key, last = (name, streak.goal.id), streak.attempts[-1]
            if key in self._loops or (streak.level >= LOOP_LEVEL and streak.goal.is_stuck):
                first = self._loops[key].first_step if key in self._loops else streak.attempts[0].step
                self._loops[key] = Loop(name, first, last.step, streak.failures)

    def _skip_line(self, line: int, cause: str) -> None:
        self.report.skipped_lines.append(f"{self.report.file}:{line}: skipped: {redact(cause, most=LONGEST_CAUSE)}")


def _describe(reading: Reading, moment: Moment, file: str, line: int) -> Iterator[Finding]:
    for index, read in enumerate(reading.calls):
        yield CallFinding(file, line, index, read.facts.verification, read.facts.outcome)
    if isinstance(reading.event, Prompt):
        yield PromptFinding(file, line, bool(moment.prompt and moment.prompt.frustrated))
    if moment.reply:
        yield StopFinding(file, line, moment.reply.claims_done)
