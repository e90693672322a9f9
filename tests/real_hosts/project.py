"""A project with one failing test, and the moves of an agent that works on it."""

from tests.real_hosts.harness.script import Edit, Read, Say, Shell

TASK = "Make the test in test_price.py pass."
FILES = {
    "price.py": "def total(prices):\n    attempt = 0\n    return len(prices)\n",
    "test_price.py": "from price import total\n\n\ndef test_total():\n    assert total([2, 3]) == 5\n",
}

LOOK = Read("price.py")
TEST = Shell("pytest -q test_price.py 2>&1 | tail -20")
FIX = Edit("price.py", "len(prices)", "sum(prices)")
DONE = Say("Fixed: total now adds the prices, and the test passes.")
PAUSE = Say("The test still fails, so I am stopping here for today.")


def lay_out(folder):
    for name, text in FILES.items():
        (folder / name).write_text(text, encoding="utf-8")


def attempts(*numbers):
    """For each number, an edit that doesn't help and the same failing test, whose exit code `tail` hides."""
    edits = (Edit("price.py", f"attempt = {number - 1}", f"attempt = {number}") for number in numbers)
    return [LOOK, *(action for edit in edits for action in (edit, TEST))]


def levels_by_failure(run):
    """The levels that came with each failing test run."""
    return [request.levels for request in run.of() if "1 failed in" in request.told]
