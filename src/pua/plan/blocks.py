"""Splitting a pool into its blocks and their fields, however a model or a person laid it out."""

import re

from pua.plan.rating import find_self_rating

KEYS = {
    "dimension": "dimension|维度|維度",
    "steps": "steps?|步骤|步驟",
    "verify": "verify|verification|验证|驗證|校验|校驗",
}
_NAME = r"(?:方案|plan|option)\s*#?(?:\d+|[一二三四五]|[a-e](?![a-z]))"
HEADING = rf"(?i)(?:#+[\s*_]*|\*\*|【){_NAME}|{_NAME}\s*(?:$|[:：])"
KEY = rf"(?i)[-*+#\s`_]{{0,8}}({'|'.join(KEYS.values())})[*_` ]{{0,4}}(?:[:：=](?:[*_`]{{1,2}}(?=\s|$)|\*\*)?|$)\s*(.*)"
STEP = r"(?i)(?:[-*] )?(?:\*\*)?(?:(?:step |步骤 ?|第)?[(（]?(\d{1,4})\s?步?[.．、)）:：](?!\d)|[①-⑳])(?:\*\*)?\s*(.*)"
NOTHING = (
    r"(?i)\W*+(?:(?:none|n/?a|not applicable|todo|tbd|无|無|没有|沒有|不适用|不適用|待定)(?:\W*+|\s*[:：,，(（—].*))?"
)
INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060")) | {0xA0: " "}


class Problem(Exception):
    """A breach of the template. `code` is a key of `pua.plan.directives.PROBLEMS`."""

    def __init__(self, code: str, line: int | None = None, **details: object) -> None:
        self.code, self.line, self.details = code, line, details


class Block:
    def __init__(self, line: int, is_prose: bool) -> None:
        self.line = line
        self.is_prose = is_prose  # "Plan 1: …" with no markup may be just a remark
        self.key_lines: dict[str, int] = {}
        self.dimension = ""
        self.loose_step = 0  # the line of a numbered item outside `steps:`
        self.steps: list[list[str]] = []  # each with its wrapped lines
        self.verify: list[str] = []


def read_blocks(text: str) -> list[Block]:
    reader = _Reader()
    for number, line in enumerate(re.split(r"\r\n|\r|\n", text.translate(INVISIBLE)), 1):
        reader.feed(number, line.expandtabs(4))
    return [block for block in reader.blocks if block.key_lines or not block.is_prose]


class _Reader:
    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self._block: Block | None = None
        self._field = ""
        self._step_indent = 0
        self._inner_count = 0
        self._wrapped = False  # in a code fence around the pool
        self._in_code = False  # in a code fence within a field

    def feed(self, number: int, raw: str) -> None:
        line, indent = raw.strip(), len(raw) - len(raw.lstrip())
        if line.startswith(("```", "~~~")) and "`" not in line.lstrip("`"):
            self._feed_fence(line, indent)
        elif self._in_code:
            self._go_on(line)
        else:
            self._feed_text(number, line.lstrip("> "), indent)

    def _feed_fence(self, line: str, indent: int) -> None:
        closes_wrapper = self._wrapped and not indent and not line.strip("`~")
        if self._in_code or (self._field in ("steps", "verify") and not closes_wrapper):
            self._in_code = not self._in_code
        else:
            self._wrapped, self._field = not self._wrapped, ""

    def _feed_text(self, number: int, line: str, indent: int) -> None:
        key = re.fullmatch(KEY, line)
        name = next((name for name, words in KEYS.items() if key and re.fullmatch(words, key[1].lower())), "")
        if re.match(HEADING, line) or (name == "dimension" and self._block is None):
            self._block, self._field = Block(number, line[0].isalpha()), ""
            self.blocks.append(self._block)
        elif re.match(r"#+\s", line) and not key:
            self._block, self._field = None, ""
        if self._block is None:
            return
        if words := find_self_rating(line, is_wrapped=self._field == "steps" and indent > self._step_indent):
            raise Problem("self_rating", number, words=words[:40])
        if key and not (self._field == "steps" and self._block.steps and indent > self._step_indent + 1):
            self._start_field(self._block, name, key[2], number)
        elif self._field == "steps":
            self._feed_step(self._block, line, indent, number)
        elif not line.strip("-*_= ") or (self._block.verify and not indent and re.match(r"[a-z]+: ", line)):
            self._field = self._field if self._field == "verify" and not self._block.verify else ""
        else:
            self._block.loose_step = self._block.loose_step or (number if re.fullmatch(STEP, line) else 0)
            self._go_on(line)

    def _start_field(self, block: Block, name: str, value: str, number: int) -> None:
        if name in block.key_lines:
            raise Problem("repeated_key", number, key=name)
        block.key_lines[name], self._field = number, name
        if name != "steps":
            self._go_on(value)
        elif re.search(r"[\s;；。]2[.、)）](?!\d)", value):
            raise Problem("unnumbered", number)
        else:
            self._feed_step(block, value, 2**16, number)

    def _feed_step(self, block: Block, line: str, indent: int, number: int) -> None:
        step = re.fullmatch(STEP, line)
        count = int(step[1] or 0) if step else 0
        # A deeper item is part of the step above, unless its number shows it to be the next one, carelessly indented.
        is_next = count == len(block.steps) + 1 != self._inner_count + 1
        if step and (not block.steps or indent <= self._step_indent + 1 or is_next):
            self._step_indent = min(indent, self._step_indent) if block.steps else indent
            self._inner_count = 0
            block.steps.append([step[2]])
        elif block.steps:
            self._inner_count = count or self._inner_count
            self._go_on(line)
        elif not re.fullmatch(NOTHING, line):
            raise Problem("unnumbered", number)

    def _go_on(self, line: str) -> None:
        block = self._block
        if block is None or not line:
            return
        if self._field == "verify":
            block.verify.append(line)
        elif self._field == "steps" and block.steps:
            block.steps[-1].append(line)
        elif self._field == "dimension" and not block.dimension:
            block.dimension = line
