"""Telling an edit that weakens a test from one that adds a test."""

import re
import textwrap
from collections import Counter

from pua.events import Call

SKIPS = (
    r"\b(?:mark|pytest|unittest)\.(?:skip|xfail|exit|expectedFailure)|@skip|\bskipTest\(|\bSkipTest\b",  # Python
    r"\b(?:it|test|describe|this)\.(?:skip|only|todo|failing|fixme)\b|\b(?:xit|xtest|xdescribe)[( ]",  # JavaScript
    r"\b[tb]\.Skip(?:f|Now)?\(|#\[ignore|@Disabled|@Ignore|\[Ignore|\(Skip ?=|GTEST_SKIP|XCTSkip",  # compiled languages
    r"markTest(?:Skipped|Incomplete)|@tag :skip|^[ \t]*(?:skip|pending)(?: ['\"]|$)",  # PHP, Elixir and Ruby
    r"collect_ignore|pytest_(?:collection_modifyitems|ignore_collect|runtest_makereport)",  # collection hooks
    r"--(?:deselect|ignore|collect-only)\b|testPathIgnorePatterns|\b(?:os\._exit|process\.exit|os\.Exit)\(0",
)
SKIP = "(?m)" + "|".join(SKIPS)
ASSERTION = r"(?i)\b(?:assert|refute|XCTAssert)|\b(?:expect|require)[_(.]|\.should\b|\bt\.(?:Error|Fatal)|\.raises\("
COMMENT = r"(?:#|//|/\*|--)"
ALWAYS_TRUE = r"(?i)assert\w*!?[ (]+(?:true|1)\)?;?\s*(?:$|#|, ['\"])|expect\(true\)|\bor True\b|\|\| true\b"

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


def find_weakening(call: Call, path: str = "") -> str:
    """How an edit of a test file weakens it: "skip", "assertion", or not at all."""
    from pua.signals.tools import find_replacements

    if call.tool == "shell":
        return _find_in_sed(call.command)
    replacements = find_replacements(call.input, path)
    old, new = ("\n".join(pair[side] for pair in replacements) for side in (0, 1))
    if len(re.findall(SKIP, new)) > len(re.findall(SKIP, old)):
        return "skip"
    return "assertion" if _count_assertions(new) < _count_assertions(old) else ""


def _find_in_sed(command: str) -> str:
    for old, new in re.findall(r"\bs/([^/\n]{1,300})/([^/\n]{0,300})/", command):
        if re.search(SKIP, new) and not re.search(SKIP, old):
            return "skip"
        if _count_assertions(new.replace("&", old)) < _count_assertions(old):
            return "assertion"
    return "assertion" if re.search(r"/[^/\n]{0,80}(?:assert|expect)[^/\n]{0,80}/d\b", command) else ""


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
