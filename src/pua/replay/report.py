"""The report that a person reads."""

from collections import Counter

from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from pua.replay.findings import SessionReport
from pua.voice.quoting import printable

LEVEL_STYLES = ("green", "yellow", "yellow", "red", "bold red")


class Report:
    def __init__(self, console: Console, *, brief: bool) -> None:
        self._console, self._brief = console, brief
        self._totals: Counter[str] = Counter()
        self._triggers: Counter[str] = Counter()

    def add(self, session: SessionReport) -> None:
        self._totals.update(
            sessions=1,
            silent=not session.interventions,
            steps=session.steps,
            calls=session.calls,
            loops=len(session.loops),
            loop_steps=session.loop_steps,
        )
        self._triggers.update(finding.trigger for finding in session.interventions)
        if session.interventions:
            self._print_session(session)

    def finish(self) -> None:
        totals = self._totals
        share = totals["loop_steps"] / max(1, totals["steps"])
        table = Table.grid(padding=(0, 2))
        table.add_row("Sessions", f"{totals['sessions']:,} ({totals['silent']:,} with nothing to say)")
        table.add_row("Steps", f"{totals['steps']:,}, with {_count(totals['calls'], 'tool call')}")
        table.add_row("Loops", f"{totals['loops']:,}, costing {_count(totals['loop_steps'], 'step')} ({share:.0%})")
        spoken = ", ".join(f"{trigger} {count:,}" for trigger, count in self._triggers.most_common())
        table.add_row("Messages", spoken or "none")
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
