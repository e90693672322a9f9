"""Lines that mean trouble, whichever program printed them. Each pattern matches from the start of a line."""

import re

from pua.signals.output import Output

EXCEPTION = (
    r"(?:Uncaught |Caused by: |Unhandled exception\. |Exception in thread \S+ )?"
    r"(?:(?:[\w$]++(?:\.|::|\\))*+[A-Z]\w*?(?:Error|Exception|Exist|Iteration)(?::| \[|$)"
    r"|(?:[a-z_]\w*+\.){2,}+[A-Z][a-z]\w*+: )"  # any class, if its module is spelled out
)
TIMEOUT = r"(?:The last c|(?:[^:\n]{1,80}+: )?C)ommand .*(?:timed out|exceeded the timeout)"
DIAGNOSTIC = r"\S++(?<=:) (?:fatal )?error\b|\S++ - error TS|error(?:\[\w++\]| [A-Z]++\d++)?: |e: \S"

# The program to run is not there, so nothing was checked.
NEVER_STARTED = (
    r"\S*(?:sh|env|timeout): .*(?:command not found|: not found$)",
    r"\S*python[\d.]*+: No module named",
    r".* is not recognized as (?:an internal|the name|a name)",
    r"npm (?:ERR!|error) Missing script",
    r"make: \*\*\* No rule to make target",
    r"error: Failed to spawn",
    r"\S+:.*\bcd:.*[Nn]o such file",
    r"(?:collecting \.\.\. )?ERROR: (?:file or directory )?not found",
)

CRASHES = (
    *NEVER_STARTED,
    # An uncaught exception or a crash of the runtime.
    r"Traceback \(most recent call last\)|Exception in thread |Unhandled exception|panic: |thread '.*panicked",
    r"(?:PHP )?(?:Fatal|Parse) error|Segmentation fault|Aborted|Killed$|\*\* \(\w|\S+\.rb:\d+:in .*\([\w:]+\)$",
    r"\S+: line \d+: +\d+ (?:Segmentation fault|Aborted|Bus error|Floating point exception|Illegal instruction)",
    EXCEPTION,
    TIMEOUT,
    # A compiler, an installer or a build tool gives up.
    DIAGNOSTIC,
    r"fatal: |npm (?:ERR!|error) |ERR_PNPM|ELIFECYCLE|g?make(?:\[\d+\])?: \*\*\*|ERROR: (?!pip's dep)|E: ",
    r"\S*python[\d.]*+: can't open file|curl: \(\d+\)|\d+ out of \d+ hunks? FAILED",
)

# The run never got as far as the code under test. Unlike the others, these match anywhere in a headline.
_SETUP = (
    # A tool, a script or a target is missing, or the run hangs.
    r"command not found|: not found|directory not found|is not recognized as|can't open file|timed out",
    r"Missing script|No rule to make target|Failed to spawn|no such command|does not contain a scheme",
    # A dependency is missing, or cannot be installed.
    r"No module named|ImportError|[Cc]annot find (?:module|package)|no required module|[Nn]o such module",
    r"cannot load such file|ClassNotFoundException|Could not (?:find a version|find or load|resolve dependencies)",
    # It was started in the wrong place, or without its settings.
    r"go\.mod file not found|cannot find main module|could not find `Cargo|Could not find Package\.swift",
    r"ImproperlyConfigured|AppRegistryNotReady|(?:not|already) configured",
)

# How a script that catches its own errors reports them.
_REPORTS = (
    r"(?:\S{1,2} )?(?:FAIL(?:ED|URE)?|ERROR|CRASH(?:ED)?|BUG)\b(?!:[a-z_.]+:)|[✗✘❌]|not ok \d",
    r"\S{0,6}(?:失败|错误|未通过)[:：!！] ?(?![ 0])",
    r"(?:[^\s:]++ ){0,6}(?:[Ee]rror|[Ee]xception|[Ff]ailed)"
    r"(?: (?:occurred|caught|raised|with|to|during|in)\b[^:\n]*+)?: ",
    r"(?!Testing ).*(?:: |- |\.\.\. ?|> )(?:FAIL(?:ED)?\b|ERROR\b|[✗❌]|[A-Z]\w+Error: )",
    r"(?:Bug|Issue) (?:reproduced|confirmed)|HTTP/[\d.]+ 5\d\d",
)
# The script provoked the error on purpose, or reports that there was none.
_INTENDED = (
    r"(?i)as expected|\(expected|\bexpected \w*(?:error|exception|fail)(?!.*\b(?:but|got)\b)"
    r"|correctly (?:rais|reject|caught|fail)|[✓✅]|^PASS|\b(?:no|without) (?:error|exception)|: (?:0|None|False|\[\])$"
)

_COMPLAINT = (
    r"(?:No such file or directory|command not found|: not found|[Ss]yntax error|unexpected EOF|unterminated |"
    r"unknown (?:command|option)|invalid option|unrecognized option|Is a directory|Unmatched |regex parse error)"
)
_SHELLS = ("bash", "sh", "zsh", "dash", "(eval)")
_ASKERS = ("ls", "find", "which", "stat", "rm", "file", "type", "du")  # "it is not there" answers them
_EDGE = 400


def reports_trouble(output: Output) -> bool:
    lines = output.lines((*CRASHES, *_REPORTS))
    return any(not re.search(_INTENDED, line) for line in lines[:50])


def is_setup_error(headline: str) -> bool:
    return re.search("|".join(_SETUP), headline[:_EDGE]) is not None


def has_complaint(output: Output, programs: list[str]) -> bool:
    """The shell or one of these programs says, first or last, that it could not do its job."""
    raw = output.raw
    for line in (raw[:_EDGE].partition("\n")[0], raw[-_EDGE:].rstrip().rpartition("\n")[2]):
        speaker, colon, message = line.partition(": ")
        name = speaker.rpartition("/")[2]
        # One missing file among many results is no failure.
        is_own = name in programs and name not in _ASKERS and len(raw) <= 2 * _EDGE
        if colon and (is_own or name in _SHELLS) and re.search(_COMPLAINT, message):
            return True
    return False


def names_program(output: Output, programs: list[str]) -> bool:
    """The output ends with an error of one of these programs."""
    last = output.raw[-_EDGE:].rstrip().rpartition("\n")[2]
    return any(f"{program}: " in last for program in programs if program)
