from hypothesis import given, settings
from hypothesis import strategies as st

from pua.events import Call
from pua.signals.calls import read_call
from pua.signals.runners import load_runners
from tests.signals.calls.shell_facts import ran

SYNTAX = (
    "&& || | ; & ( ) { } ' \" ` $( $? <<E <<'E' <<< E > 2> 2>&1 \\ ! [ ] if then fi for do done - -- -c -m -e -i -k"
)
WORDS = "cd git stash pop pytest python bash npm run test make uv docker exec sed mv echo head curl pwsh $env:A a.py"
PIECES = st.sampled_from([*SYNTAX.split(), *WORDS.split(), "\n", "''", "{\U000e0067}", "\ud800", "\0", "²"])
LINES = st.lists(PIECES | st.text(max_size=3), max_size=12).map(" ".join)
VALUES = st.none() | LINES | st.lists(st.none() | st.dictionaries(st.just("old_string"), st.integers()))
CALLS = st.builds(
    Call,
    tool=st.sampled_from(["shell", "shell", "shell", "edit", "read", "other"]),
    command=LINES,
    path=LINES,
    input=st.dictionaries(st.sampled_from(["edits", "old_string", "new_string"]), VALUES),
    exit=st.none() | st.integers(-1, 2),
    error=st.booleans(),
    output=st.text() | st.sampled_from(["Error:", "1 failed in 1s", "\x1b[", "E   AssertionError"]),
)


@settings(max_examples=400)
@given(CALLS)
def test_any_call_is_read_consistently(call):
    facts = read_call(call, load_runners())
    assert (facts.failure is not None) == (facts.outcome == "failed")
    assert facts.outcome == "failed" or all(check.outcome != "failed" for check in facts.checks)


def test_the_summary_of_a_huge_output_is_found():
    assert ran("pytest | cat", "." * 10_000_000 + "\n1 failed in 9s\n").outcome == "failed"


def test_a_check_after_a_long_heredoc_is_found():
    assert ran("cat > a.py <<E\n" + "a = $b\n" * 50_000 + "E\npytest").checks[0].outcome == "ok"


def test_a_command_past_the_limit_is_not_judged():
    assert ran("pytest" + " && true" * 1_000_000).outcome == "unknown"
