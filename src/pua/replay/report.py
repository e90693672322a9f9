"""The report that a person reads."""

from collections import Counter, defaultdict

from rich import box
from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from pua.redaction import redact
from pua.replay.findings import SessionReport
from pua.voice.quoting import printable

GROUPINGS = ("host", "model", "project")
MOST_GROUPS = 8
LEVEL_STYLES = ("green", "yellow", "yellow", "red", "bold red")


class Report:
    def __init__(self, console: Console, *, brief: bool) -> None:
        self._console, self._brief = console, brief
        self._totals: Counter[str] = Counter()
        self._triggers: Counter[str] = Counter()
        self._groups: dict[str, defaultdict[str, Counter[str]]] = {name: defaultdict(Counter) for name in GROUPINGS}

    def add(self, session: SessionReport) -> None:
        counts = Counter(
            sessions=1,
            silent=not session.interventions,
            steps=session.steps,
            calls=session.calls,
            loops=len(session.loops),
            loop_steps=session.loop_steps,
            empty_claims=session.empty_claims,
        )
        self._totals.update(counts)
        for grouping, groups in self._groups.items():
            groups[getattr(session, grouping) or "(not recorded)"].update(counts)
        self._triggers.update(finding.trigger for finding in session.interventions)
        if session.interventions:
            self._print_session(session)

    def finish(self) -> None:
        totals = self._totals
        if totals["sessions"] > 1:
            self._print_groups()
        share = totals["loop_steps"] / max(1, totals["steps"])
        table = Table.grid(padding=(0, 2))
        table.add_row("Sessions", f"{totals['sessions']:,} ({totals['silent']:,} with nothing to say)")
        table.add_row("Steps", f"{totals['steps']:,}, with {_count(totals['calls'], 'tool call')}")
        table.add_row("Loops", f"{totals['loops']:,}, costing {_count(totals['loop_steps'], 'step')} ({share:.0%})")
        spoken = ", ".join(f"{trigger} {count:,}" for trigger, count in self._triggers.most_common())
        table.add_row("Messages", spoken or "none")
        self._console.print(table)

    def _print_groups(self) -> None:
        table = Table(box=box.SIMPLE_HEAD)
        table.add_column(overflow="fold")
        for heading in ("Sessions", "Steps", "Loops", "Steps in loops", "Unverified claims"):
            table.add_column(heading, justify="right")
        for grouping, groups in self._groups.items():
            ranked = sorted(groups.items(), key=lambda group: -group[1]["steps"])
            if len(ranked) > MOST_GROUPS:
                rest = ranked[MOST_GROUPS - 1 :]
                ranked[MOST_GROUPS - 1 :] = [(f"{len(rest)} others", sum((each for _, each in rest), Counter()))]
            table.add_row(Text(f"By {grouping}", "bold"))
            for name, counts in ranked:
                figures = (counts[key] for key in ("sessions", "steps", "loops", "loop_steps", "empty_claims"))
                table.add_row(Text(f"  {printable(redact(name))[-60:]}"), *(f"{figure:,}" for figure in figures))
        self._console.print(table)

    def _print_session(self, session: SessionReport) -> None:
        summary = _count(session.steps, "step")
        if session.loops:
            summary += f", {session.loop_steps} of them in {_count(len(session.loops), 'loop')}"
        self._console.print(Text.assemble((printable(session.file), "bold"), f"  {summary}"), soft_wrap=True)
        for finding in session.interventions:
            tag, _, text = finding.text.partition("] ")
            lead = Text.assemble((f"  line {finding.line:<5}", "dim"), (f"{tag}] ", LEVEL_STYLES[finding.level]))
            if self._brief:
                self._console.print(lead + text.partition("\n")[0], soft_wrap=True)
            else:
                self._console.print(lead + finding.trigger)
                self._console.print(Padding(Text(text), (0, 0, 1, 4), expand=False))
        if self._brief:
            self._console.print()


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
