"""A tool's output, cut to a bounded window of bounded lines so that no pattern can take long."""

import re
from functools import cache, cached_property

Patterns = tuple[str, ...]

_HEAD, _TAIL, _LONGEST_LINE = 16_000, 32_000, 400
_ESCAPES = r"\x1b(?:\[[0-?]*+[ -/]*+[@-~]|\][^\x07\x1b\n]*+\x07?|\(B|\\)"
# What mise, turbo, pnpm, bun and docker compose put before each line of a task's output.
_TASK_LABEL = (
    r"\n(?:\[[a-z][\w:./ -]*+\] |[\w@./-]++[: ](?:test|lint|build|typecheck)[\w-]*+(?::\w++)?: |[\w-]++ ++\| )"
)
# What a shell's start-up files print before every command.
_PROFILE_NOISE = r"(?:Exit code \d+\n)?(?:\S{0,200}(?:shell-snapshots/[\w.-]+|/\.(?:zsh|bash|z?profile)\w*):.*\n?)++"
# What a task runner or a host says around any command.
_CHATTER = (
    r"[>$] |(?:Done|Finished) in |yarn run |g?make.*: (?:Entering|Leaving)|npm (?:warn|notice)"
    r"|\[?[Ee]xit [Cc]ode:? \d|Process Group PGID|Shell cwd was reset"
    r"|\((?:no output|empty|Bash completed with no output)\)"
)


@cache
def line_pattern(patterns: Patterns) -> re.Pattern[str]:
    """Matches any of the patterns from the start of a line, indentation aside."""
    # A literal newline lets the engine skip from line to line, which `^` would not.
    return re.compile(rf"\n[ \t]*+(?=(?:{'|'.join(patterns) or '(?!)'}))(?P<line>.*)", re.MULTILINE)


def _tail(raw: str) -> str:
    """From the start of a line, since a cut could part a secret from its name."""
    tail = raw[-_TAIL:]
    return tail.partition("\n")[2] or tail


class Output:
    def __init__(self, raw: str) -> None:
        if noise := re.match(_PROFILE_NOISE, raw):
            raw = raw[noise.end() :]
        self.raw = raw if len(raw) <= _HEAD + _TAIL else f"{raw[:_HEAD]}\n{_tail(raw)}"

    @cached_property
    def text(self) -> str:
        """Without colour, and with a newline before every line."""
        text = re.sub(_ESCAPES, "", self.raw) if "\x1b" in self.raw else self.raw
        lines = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").split("\n")
        if max(map(len, lines)) > _LONGEST_LINE:
            lines = [line[:_LONGEST_LINE] for line in lines]
        return "\n" + "\n".join(lines)

    def without_task_labels(self) -> "Output":
        text, labels = re.subn(_TASK_LABEL, "\n", self.text)
        return Output(text) if labels else self

    def spoken_lines(self) -> list[str]:
        """The lines with words in them, leaving out what is said around any command."""
        lines = map(str.strip, self.text.split("\n"))
        return [line for line in lines if any(map(str.isalnum, line)) and not re.match(_CHATTER, line)]

    def is_silent(self, echoes: frozenset[str] = frozenset()) -> bool:
        return echoes.issuperset(self.spoken_lines())

    def has(self, patterns: Patterns) -> bool:
        return line_pattern(patterns).search(self.text) is not None

    def lines(self, patterns: Patterns) -> list[str]:
        return [found["line"].rstrip() for found in line_pattern(patterns).finditer(self.text)]

    def last(self, patterns: Patterns) -> int:
        """Where the last matching line is, or -1."""
        return max((found.start() for found in line_pattern(patterns).finditer(self.text)), default=-1)
