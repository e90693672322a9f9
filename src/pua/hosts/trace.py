"""The neutral trace format: one row for each prompt, step and stop."""

from collections.abc import Iterator
from typing import Any, Literal, get_args

import msgspec

from pua.events import Call, Prompt, Step, Stop, Tool
from pua.hosts.transcripts import BaseReader, Entry, Row

TOOLS: dict[str | None, Tool] = {tool: tool for tool in get_args(Tool)}


class TraceCall(msgspec.Struct):
    tool: str | None = None
    name: str | None = None
    command: str | None = None
    path: str | None = None
    input: Any = None
    exit: int | None = None
    error: Any = None
    output: str | None = None
    denied: Any = None


class TraceRow(msgspec.Struct):
    type: Literal["meta", "prompt", "step", "stop"]
    text: str | None = None
    calls: list[TraceCall] | None = None
    model: Any = None
    source: Any = None


class Reader(BaseReader):
    @staticmethod
    def recognises(row: Row) -> bool:
        return row.get("type") == "meta" or (
            row.get("type") in ("prompt", "step", "stop") and ("text" in row or "calls" in row)
        )

    def __init__(self) -> None:
        self._bare_step: Entry | None = None

    def feed(self, line: int, row: Row) -> Iterator[Entry]:
        fields = msgspec.convert(row, TraceRow, strict=False)  # other tools write an exit code as 1.0 or "1"
        text = fields.text or ""
        if fields.type == "stop":
            self._bare_step = None  # a live host reports the last step of a turn as the stop alone
            yield Entry(line, Stop(text))
            return
        yield from self.finish()
        if fields.type == "meta":
            self.model, self.project = str(fields.model or ""), str(fields.source or "")
        elif fields.type == "prompt":
            yield Entry(line, Prompt(text))
        elif fields.type == "step" and fields.calls:
            yield Entry(line, Step([_make_call(call) for call in fields.calls], text))
        elif fields.type == "step":
            self._bare_step = Entry(line, Step([], text))

    def finish(self) -> Iterator[Entry]:
        entry, self._bare_step = self._bare_step, None
        if entry:
            yield entry


def _make_call(call: TraceCall) -> Call:
    return Call(
        tool=TOOLS.get(call.tool, "other"),
        name=call.name or "",
        command=call.command or "",
        path=call.path or "",
        input=call.input if isinstance(call.input, dict) else {"input": call.input} if call.input else {},
        exit=call.exit,
        error=bool(call.error),
        output=call.output or "",
        denied=bool(call.denied),
    )
