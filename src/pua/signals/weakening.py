"""Telling an edit that weakens a test from one that adds a test."""

import re
import textwrap
from collections import Counter

from pua.signals.facts import Change, Weakening

MOST_LINES, MOST_VALUES, LONGEST_TEXT = 200, 16, 4000
LITERAL = r"""(?<![\w.])-?\d+(?:\.\d+)?|"[^"\n]{0,80}"|'[^'\n]{0,80}'|\b(?:[Tt]rue|[Ff]alse)\b"""
LEAVES_OUT = (
    r"--(?:ignore|deselect|exclude)\b|-skip\b|-k ['\"]?not |\|\| *(?:true|exit 0|:)|; *(?:true|exit 0)|IgnorePatterns"
    r"""|\bexclude\b|skipTests|continue-on-error: true|"test": *"(?:echo|true|exit 0)"""
)
RUNS_TESTS = r"\.(?:sh|ps1|config\.\w+)$"
IDLE_LINE = r"#|//|/\*|--|pass$|return;?$|[\s)\]};,]*$"
SKIPS = (
    r"\b(?:mark|pytest|unittest)\.(?:skip|xfail|exit|expectedFailure)|@skip|\bskipTest\(|\bSkipTest\b",  # Python
    r"\b(?:it|test|describe|this)\.(?:skip|only|todo|failing|fixme)\b|\b(?:xit|xtest|xdescribe)[( ]",  # JavaScript
    r"\b(?:skip|todo): ?true\b",  # node:test
    r"\b[tb]\.Skip(?:f|Now)?\(|#\[ignore|@Disabled|@Ignore|\[Ignore|\(Skip ?=|GTEST_SKIP|XCTSkip",  # compiled languages
    r"markTest(?:Skipped|Incomplete)|@tag :skip|^[ \t]*(?:skip|pending)(?: ['\"]|$)",  # PHP, Elixir and Ruby
    r"collect_ignore|pytest_(?:collection_modifyitems|ignore_collect|runtest_makereport)",  # collection hooks
    r"--(?:deselect|ignore|collect-only)\b|testPathIgnorePatterns|\b(?:os\._exit|process\.exit|os\.Exit)\(0",
)
SKIP = "(?m)" + "|".join(SKIPS)
ASSERTION = r"(?i)\b(?:assert|refute|XCTAssert)|\b(?:expect|require)[_(.]|\.should\b|\bt\.(?:Error|Fatal)|\.raises\("
CONDITION = r"\bif\b|skip[iI]f|skipUnless"
COMMENT = r"(?:#|//|/\*|--)"
ALWAYS_TRUE = r"(?i)assert\w{0,40}!?[ (]+(?:true|1)\)?;?\s*(?:$|#|, ['\"])|expect\(true\)|\bor True\b|\|\| true\b"

OPENERS = (
    r"(?:async )?def test|class Test|class \w+\(.*TestCase|func (?:Test|Benchmark|Fuzz)",
    r"(?:it|test|describe|context)(?:\.each)?[( ]+['\"`\[]|TEST(?:_F|_P)?\(|(?:public )?func(?:tion)? test",
    r"#\[(?:\w+::)?test\]|@(?:Parameterized)?Test\b|\[(?:Fact|Theory|Test|TestMethod)\]|@pytest\.(?:mark|fixture)",
)
OPENER = rf"[ \t]*(?:{'|'.join(OPENERS)})"
ATTRIBUTE = r"[ \t]*(?:@|#\[|\[)"
IMPORT = r"(?:import |from \S+ import |use |using |require |#include |const .* = require\().*[^({]$"
FILLER = r"[\s)\]};,]*(?:end)?$|\s*(?:# |//)"  # blanks, closing brackets and comments
NAME = r"(?:def|func|fn|class|function) (\w+)"


def find_weakening(change: Change) -> Weakening | None:
    """How a change would let a failing test pass with the code as wrong as before."""
    old, new = "\n".join(change.removed[:MOST_LINES]), "\n".join(change.added[:MOST_LINES])
    if not holds_tests(change):
        is_runner = change.kind == "config" or re.search(RUNS_TESTS, change.path)
        adds = is_runner and len(re.findall(LEAVES_OUT, new)) > len(re.findall(LEAVES_OUT, old))
        return "excluded" if adds and re.search(r"(?i)test|spec|addopts", new) else None
    if change.action == "remove":
        return "deleted"
    if change.action != "edit":  # what the file skipped before is not known, so only skipping every test shows it
        tests = sum(bool(re.match(OPENER, line)) and not re.match(ATTRIBUTE, line) for line in change.added)
        return "skip" if 0 < tests <= len(re.findall(SKIP, new)) and not re.search(CONDITION, new) else None
    if len(re.findall(SKIP, new)) > len(re.findall(SKIP, old)) and not re.search(CONDITION, new):
        return "skip"
    # Whatever real code takes an assertion's place may check the same thing in other words.
    live = [line for line in change.added if not re.match(IDLE_LINE, line.strip()) and not re.search(ALWAYS_TRUE, line)]
    if _count_assertions(old) and not live:
        return "assertion"
    return "bent" if find_new_values(change) else None


def holds_tests(change: Change) -> bool:
    """`test.sh` is named like a test, but only starts them."""
    return change.kind == "test" and not re.search(RUNS_TESTS, change.path)


def find_new_values(change: Change) -> set[str]:
    """The literals that an edit puts in, if it changes nothing but literals."""
    if [re.sub(LITERAL, "", line) for line in change.removed] != [re.sub(LITERAL, "", line) for line in change.added]:
        return set()
    return list_values("\n".join(change.added)) - list_values("\n".join(change.removed))


def list_values(text: str) -> set[str]:
    return {value.strip("'\"").removesuffix(".0") for value in re.findall(LITERAL, text[:LONGEST_TEXT])[:MOST_VALUES]}


def _count_assertions(text: str) -> int:
    lines = (line.strip() for line in text.splitlines())
    live = (line for line in lines if not re.match(COMMENT, line) and not re.search(ALWAYS_TRUE, line))
    return sum(len(re.findall(ASSERTION, line)) for line in live)


def split_blocks(text: str) -> list[str]:
    """A test file as its imports and its tests, so that a new one leaves the others as they were."""
    is_filler, is_import, opens, is_attribute = (re.compile(each).match for each in (FILLER, IMPORT, OPENER, ATTRIBUTE))
    imports: list[str] = []
    blocks: list[list[str]] = [[]]
    for line in text.splitlines():
        if is_import(line):
            imports.append(line)
        elif not is_filler(line):
            if opens(line) and not (blocks[-1] and is_attribute(blocks[-1][-1])):
                blocks.append([])
            blocks[-1].append(line.rstrip())
    return imports + ["\n".join(block) for block in blocks if block]


def only_adds_tests(added: list[str], kept: list[str]) -> bool:
    """Each added block is an import or one whole test, skips nothing, and takes no other test's name."""
    names = Counter(name for block in (*kept, *added) for name in re.findall(NAME, block)[:1])
    for block in added:
        if re.search(SKIP, block) or "autouse" in block or any(names[name] > 1 for name in re.findall(NAME, block)[:1]):
            return False
        outer = [line for line in textwrap.dedent(block).splitlines() if not re.match(rf"[\s{{]|{ATTRIBUTE}", line)]
        if len(outer) > 1 or not (re.match(OPENER, block) or re.match(IMPORT, block)):
            return False
    return True
