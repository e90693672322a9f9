"""Whether a step did what a message asked for."""

from pua.record.moment import Moment
from pua.signals.facts import Act, CallFacts, Check
from pua.signals.reading import ReadCall
from pua.signals.shell.programs import known_role, subcommands

TEST_ROOTS = ((".",), ("test",), ("tests",), ("spec",))
NO_HUNKS = ("--stat", "--shortstat", "--numstat", "--name-only", "--name-status", "--quiet", "--check", "--no-patch")


def shows_act(act: Act, moment: Moment) -> bool:
    facts, markers = [read.facts for read in moment.calls], moment.markers
    searches = [read for read in moment.calls if _searches(read.facts)]
    shown: dict[Act, object] = {
        "check": any(each.checks for each in facts),
        "suite": any(_is_whole_suite(check) for each in facts for check in each.checks),
        "verify": any(each.checks or each.verification for each in facts),
        "diff": any(each.verification and any(map(_prints_hunks, _list_commands(each))) for each in facts),
        "read": any(each.reads or each.activity == "read" for each in facts),
        "search": searches,
        "code_search": not all(map(_looks_elsewhere, searches)),
        "diagnosis": markers.diagnosis and markers.diagnosis.has_source,
        "lesson": markers.lesson,
        "gate": markers.gate,
    }
    return bool(shown[act])


def _list_commands(facts: CallFacts) -> list[list[str]]:
    return [command.split(" ") for command in facts.bare_call.split(" ; ")]


def _searches(facts: CallFacts) -> bool:
    """The signals take a listing for a search, but it shows nothing of what is in a file."""
    lister = known_role("ls", [])
    return facts.activity == "search" and any(known_role(words[0], []) is not lister for words in _list_commands(facts))


def _looks_elsewhere(search: ReadCall) -> bool:
    return search.call.tool not in ("shell", "search") or "web" in search.call.name.lower()


def _is_whole_suite(check: Check) -> bool:
    return check.kind == "test" and all(target in TEST_ROOTS for target in check.targets)


def _prints_hunks(words: list[str]) -> bool:
    program, *arguments = words
    is_diff = program == "diff" or (program == "git" and subcommands(program, arguments)[:1] in (["diff"], ["show"]))
    return is_diff and not any(argument.startswith(NO_HUNKS) for argument in arguments)
