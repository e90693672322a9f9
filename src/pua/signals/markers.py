"""Marker lines: where only the model's judgement will do, it answers in a line that starts with `[PUA-…]`."""

import re
from pathlib import PurePath

from msgspec import Struct
from msgspec.structs import replace

READ_LIMIT = 40_000
LONGEST_LINE = 600
SHORTEST_ANSWER = 6  # letters; a bare marker or a row of blanks answers nothing
MARKER = (
    r"(?im)^[ \t>*_`#\d.)-]{0,12}[\[【]PUA[- ]?([a-z]+|生效)[ -]?(\d)? ?🔥? ?[\]】][*_`:： ]{0,4}"
    r"(.*(?:\n\n(?=[ \t]*(?:[-*]|\d[.)]) ))?(?:\n?(?![\W\d]{0,12}PUA).+){0,8})"  # the rest of its paragraph
)
# The request for a lesson is often answered in the model's own layout.
LESSON_PART = r"(?im)^[ \t*#-]{0,8}(?:root cause|method|根因|根本原因|方法)\**[:：].*"
# A lesson is stored, so it takes only the lines that carry it on: a wrapped one, a list item or one of its parts.
NEW_SENTENCE = r"(?<![,:;，：；、])\n(?![a-z\s*\d(-]|(?i:root cause|method|根因|根本原因|方法))"
FILE = r"[\w./-]{1,200}\.[a-z]{1,5}\b(?![(.]\w)"
FILE_SUFFIXES = (
    ".py .js .jsx .ts .tsx .mjs .go .rs .java .kt .c .h .cc .cpp .hpp .cs .rb .php .swift .ex .exs .sh .sql .vue .css"
    " .html .json .yaml .yml .toml .ini .cfg .xml"
)
EVIDENCE_SOURCE = (
    r"(?i)error|exception|trace|assert|output|\blogs?\b|source|\bcode\b|\bline \d|repro|\btests?\b|experiment|\bdocs?\b"
    r"|documentation|precedent|history|commit|blame|\.\w+:\d|错误|錯誤|报错|報錯|输出|輸出|日志|日誌|源码|源碼|代码"
    r"|程式碼"
    r"|复现|復現|重現|实验|實驗|测试|測試|文档|文件|先例|历史|歷史"
)
YES = r"(?i)\byes\b|(?<!不)是(?!(?![是的])\w)"
CLAUSE_END = r"[;；。\n]|\. |[,，] ?(?=(?:the )?evidence|证据|證據|next|下一步)"


class Diagnosis(Struct, frozen=True):
    has_source: bool
    files: frozenset[str]  # by name


class Markers(Struct, frozen=True, kw_only=True):
    diagnosis: Diagnosis | None = None
    steps: frozenset[int] = frozenset()
    checklist: frozenset[int] = frozenset()
    switch: bool | None = None  # whether all three questions were answered with yes
    lesson: str = ""
    gate: bool = False
    review: bool = False
    marks: tuple[str, ...] = ()  # what the agent claims credit for


NO_MARKERS = Markers()


def read_markers(text: str) -> Markers:
    if "PUA" not in text:
        return NO_MARKERS
    lines = [(name.upper(), number, rest[:LONGEST_LINE]) for name, number, rest in re.findall(MARKER, _ends(text))]
    answered = [line for line in lines if len(re.findall(r"[^\W_]", line[2])) >= SHORTEST_ANSWER]
    last = {name: rest for name, _, rest in answered}
    switch = next((rest for name, _, rest in lines if name == "SWITCH"), None)
    return Markers(
        diagnosis=_read_diagnosis(last["DIAGNOSIS"]) if "DIAGNOSIS" in last else None,
        steps=frozenset(int(number) for name, number, _ in answered if name == "STEP" and number),
        checklist=frozenset(int(number) for name, number, _ in answered if name == "CHECK" and number),
        switch=None if switch is None else len(re.findall(YES, switch)) >= 3,
        lesson=re.split(NEW_SENTENCE, last.get("LESSON", "").strip(), maxsplit=1)[0],
        gate="GATE" in last,
        review="REVIEW" in last,
        marks=tuple(rest for name, _, rest in lines if name == "生效" and rest.strip()),
    )


def read_step_markers(text: str, late_text: str) -> Markers:
    """Of markers that come late, only the ticks count: they are the ones that do no harm when seen twice."""
    markers, late = read_markers(text), read_markers(late_text)
    if late is NO_MARKERS:
        return markers
    return replace(markers, steps=markers.steps | late.steps, checklist=markers.checklist | late.checklist)


def read_lesson(text: str) -> str:
    parts = [part.replace("*", "").strip(" \t#-")[:LONGEST_LINE] for part in re.findall(LESSON_PART, _ends(text))]
    return read_markers(text).lesson or (" ".join(parts[:2]) if len(parts) > 1 else "")


def _read_diagnosis(line: str) -> Diagnosis:
    """The evidence may cite a file, such as the failing test, that is not the place to fix."""
    problem, *rest = [part for part in re.split(CLAUSE_END, line) if part.strip()]
    files = (PurePath(path) for path in re.findall(FILE, " ".join([problem, *rest[1:]]), re.ASCII))
    names = frozenset(path.name for path in files if path.suffix in FILE_SUFFIXES.split())
    return Diagnosis(bool(re.search(EVIDENCE_SOURCE, " ".join(rest))), names)


def _ends(text: str) -> str:
    return text if len(text) <= READ_LIMIT else f"{text[: READ_LIMIT // 2]}\n{text[-READ_LIMIT // 2 :]}"
