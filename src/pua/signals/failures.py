"""What went wrong, in a form that stays the same when the same thing goes wrong again."""

import re

from pua.signals import errors
from pua.signals.facts import ASSERTING, COMPILING, RUNNING, SETUP, Failure
from pua.signals.output import Output

_FIRST, _LAST = 0, -1
_PLACE = r"[\w@./\\-]+\.\w+:\d+"
# The lines that an engineer would quote, most telling first, and which of several to take: the last exception of a
# chain is the one that escaped, while a compiler's later errors often follow from its first.
_HEADLINES: tuple[tuple[tuple[str, ...], int], ...] = (
    ((errors.TIMEOUT,), _FIRST),
    ((rf"(?:E +)?{errors.EXCEPTION}", r"E +(?:assert |Failed: |fixture )"), _LAST),
    ((r"(?:FAILED|ERROR) \S+ - \w",), _LAST),
    (
        (
            r"panic: |assertion .*failed|Failure/Error: |Failed asserting |Assert\.\w+\(\) Failure|\*\* \(\w",
            r"(?:PHP )?(?:Fatal|Parse) error|\S+\.rb:\d+:in .*\([\w:]+\)$|Assertion with .* failed|Error: +\S",
            r"expect\(\w+\)\.\w|Expected values to be |Expected:? .*(?:\n *Actual|, but| but was| got )",
            rf"(?!error: (?:script |could not compile|test failed|Recipe |\|-))(?:{errors.DIAGNOSTIC})",
            r"\[ERROR\] +\S+(?::\[?\d|\.\w+:\d)|\d+:\d+ +error |[A-Z]{1,4}\d{3,4} \S",
        ),
        _FIRST,
    ),
    ((rf"(?:\w+: )?{_PLACE}:\d+: (?!warning|note)\w",), _FIRST),
    ((rf"{_PLACE}: (?!\w*Warning).*(?i:expect|want|should|must|got\b|fail|error(?!=))",), _FIRST),
    ((rf"{_PLACE}: (?!in |warning|note|\w*Warning)\w",), _LAST),
    ((r"(?!Traceback)(?:" + "|".join(errors.CRASHES) + ")",), _FIRST),
    ((r"--- FAIL|\(fail\) |FAIL(?:ED)?:? |ERROR:? |not ok |[✗✘❌×●✖] ",), _FIRST),
    (
        (r".*(?i:error|exception|fail|crash|not found|no such|timed out|denied|cannot|invalid|unable|unknown|usage:)",),
        _FIRST,
    ),
)
# These say only that something was compared, and the lines after them say what.
_NEEDS_DETAIL = (
    r"expect\(|assertion .*failed|Not equal|Received unexpected|Failure/Error|Failure:|== failed|^Expected:|:$"
)

# What a runner or a script puts before the error itself.
_PREAMBLE = (
    r"^(?:E +|(?:FAILED|ERROR) \S+ - |[✗✘❌] ?|<tool_use_error>|\[ERROR\] +)?"
    r"(?:\S*(?:python[\d.]*|sh): (?:line \d+: |\d+: )?|\S+\.\w+(?::\[?\d[\d:,]*\]?|\([\d,]+\):?)(?: -)? )?"
    r"(?:[^:]{0,60}: (?=[\w.]+(?:Error|Exception): ))?(?:(?:[a-z_\d]+\.)+(?=[A-Z]))?(?:AssertionError: )?"
)
_VOLATILE = (
    r"\d{4}[-/]\d\d[-/]\d\d(?:[T ]\d\d:\d\d\S*)?|\b\d\d?:\d\d:\d\d[.,\d]*"  # times
    r"|\b\d[\d.]*+ ?(?:[nµum]?s|sec|seconds?|min|minutes?)\b"  # durations
    r"|\b0x[\da-fA-F]++|\b[\da-f]{8}-[\da-f-]{27}|\b(?=[a-f]*\d)[\da-f]{7,}+\b|\b\d{5,}+"  # addresses and ids
    r"|(?:/private)?(?:/tmp|/var/folders|\\Temp)[/\\][^\s'\":]*+|\btmp\w{6,}+"  # temporary paths
    r"|(?<=\w):\d++(?::\d++)?|\(\d+,\d+\)|:\[\d+,\d+\]|^\d+:\d+|\b(?:line|pid|PID|port|goroutine):? \d++"  # places
)
_CASES = (
    r"\n[ \t]*+(?:(?:FAILED|ERROR) (\S+::\S+)|(\S+::\S+) (?:FAILED|ERROR)|(?:FAIL|ERROR): (\w+) \(|--- FAIL: (\S+)"
    r"|test (\S+) \.\.\. FAILED|(?:\(fail\)|●|FAIL +\S+ >|not ok \d+ -|✖) (?!Console|failing|\d+ prob)([^\[(\n]+)"
    r"|rspec \S+ # (.+)|\d+\) (\S+::\w+|test .+)|Failed (\S+) \[|(\S+ > .+) FAILED|\[  FAILED  \] (\w+\.\S+))"
)
_COUNT = (
    r"(?<![\w.:=])(\d{1,9}) (?:fail(?:ed|ing|ures?|\b)|(?:previous )?errors?|Error\(s\)|exceptions|issues?|offenses?)"
    r"|(?:[Ff]ailures|[Ee]rrors|Failed|# fail|ℹ fail)[:= ] *+(\d{1,9})\b"
)
_PATH = r"""\n[ \t]*+(?:File "|--> |at (?:[^(\n]*+\()?|❯ |FAILED |FAIL +)?([\w@./\\-]++)(?:", line |:\d|::|\(\d+,)"""
_FOREIGN = ("site-packages", "node_modules", "/lib/python", "/usr/", "/rustc/", "/.cargo/")
# What a wrapper, a summary or a log says whatever went wrong.
_IDLE = (
    r"(?i)task failed|run failed: command|ELIFECYCLE|exit(?:ed with)? (?:code|status):? ?\(?\d+\)?\.?$"
    r"|^g?make\S*: \*\*\* \[|^script error:$"
    r"|npm (?:ERR!|error) (?:code|path|command|workspace|location|lifecycle|a complete)|^error: (?:script|recipe) "
    r"|^\W*(?:fail(?:ed|ures?)?|errors?|build failed)\W*(?:\([\w=, ]+\))?$|^FAIL\s+\S+\s+(?:[\d.]+s|\[\w+ failed\])$"
    r"|^\W*(?:tests?:? +|failed: +)?\d+ (?:\w+ )?(?:fail|error|pass)"
    r"|^(?:\S+ ){0,4}(?:level=|\W)?(?-i:INFO|DEBUG|WARN(?:ING)?)\b"
    r"|\w*warning:"
    r"|\b(?:0|no) (?:fail|error)|^(?:✓|✔|ok |PASS|--- PASS|=== RUN|\(pass\))|\bPASSED\b"
)
_NOT_COMPILED = r"SyntaxError|IndentationError|error(?:\[E\d+\]| TS\d+| CS\d+)|:\d+:\d+: |cannot find symbol"
_COMPARED = r"(?i)assert|\bexpect(?!ed an? (?:indented|expression))|\bwant\b| != |mismatch"
_PASSES = r"(?<![\w.])(\d{1,9}) pass(?:ed|ing)?\b"
_SUMMARY_LINES, _SUMMARY_LENGTH = 25, 600
_COMPARISON_LENGTH = 120
_LAST_WORDS = 4  # lines
_MOST_LINES = 40


def read_failure(output: Output, exit_code: int | None = None, *, first_line_tells: bool = False) -> Failure:
    """A tool that is no shell starts its error with the cause."""
    output = output.without_task_labels()
    spoken = output.spoken_lines
    headline = _headline(output, _HEADLINES[: 2 if first_line_tells else None])
    if not headline and (first_line_tells or len(spoken()) == 1):
        headline = re.sub("</?tool_use_error>", "", "".join(spoken()[:1]))
    # With no telling line, only the same last words make it the same error.
    signature = _signature(headline or " ".join(spoken()[-_LAST_WORDS:]) or f"exit code {exit_code}", output)
    paths = re.findall(_PATH, output.text)
    cases = frozenset("".join(groups).strip() for groups in re.findall(_CASES, output.text))
    return Failure(
        signature=signature,
        compared=headline and headline + output.text.partition(headline)[2][:_COMPARISON_LENGTH],
        stage=_find_stage(headline, cases),
        passes=next(map(int, reversed(re.findall(_PASSES, output.text[-_SUMMARY_LENGTH:]))), None),
        headline=headline,
        count=_count(output),
        cases=cases,
        paths=frozenset(path for path in paths if "." in path and not any(map(path.__contains__, _FOREIGN))),
    )


def _headline(output: Output, candidates: tuple[tuple[tuple[str, ...], int], ...]) -> str:
    for patterns, which in candidates:
        lines = output.lines(patterns)
        if lines := [
            line for line in (lines[:_MOST_LINES] if which == _FIRST else lines) if not re.search(_IDLE, line)
        ]:
            return lines[which]
    return ""


def _find_stage(headline: str, cases: frozenset[str]) -> int:
    if errors.is_setup_error(headline):
        return SETUP
    if re.search(_NOT_COMPILED, headline) and not cases:
        return COMPILING
    return ASSERTING if re.search(_COMPARED, headline) else RUNNING


def _signature(headline: str, output: Output) -> str:
    if re.match(errors.TIMEOUT, headline):
        return "timed out"
    # A line that the runner cut short says too little without the test's name.
    error = headline if headline.endswith("...") else re.sub(_PREAMBLE, "", headline) or headline
    if re.search(_NEEDS_DETAIL, error):
        error += " ".join(["", *filter(None, output.text.partition(headline)[2].split("\n", 4)[:4])][:3])
    elif error.endswith("cannot find symbol"):  # javac names it a few lines down
        error += "".join(output.lines(("symbol: ",))[:1])
    elif error in ("AssertionError", "Exception"):  # the statement above is all that tells one from another
        above = output.text.rpartition(headline)[0].rstrip("^~ \n")
        error += " " + above.rpartition("\n")[2]
    return " ".join(re.sub(_VOLATILE, "#", error).split())


def _count(output: Output) -> int | None:
    for line in reversed(output.text.rstrip().rsplit("\n", _SUMMARY_LINES)[1:]):
        mentions = any(map(line.__contains__, ("ail", "rror", "issue", "offense")))
        if mentions and (count := sum(int(before or after) for before, after in re.findall(_COUNT, line))):
            return count
    return None
