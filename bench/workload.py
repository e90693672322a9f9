"""A made-up session with a working agent's mix of calls. Names and numbers vary, so that a cache gains little."""

import itertools
import random

from pua.events import Call, Prompt, Step, Stop

STEPS_A_TURN = 25
WORDS = ["order", "cart", "price", "stock", "user", "token", "route", "cache", "queue", "report", "tax", "mail"]
REPLY = (
    "I traced the problem to `{name}`, which dropped the last item when the list had an odd length.\n\n"
    "- Changed the slice in `src/shop/{name}.py`.\n- Added a test for that case.\n\nThe fix is in and the tests pass."
)


def source(name, lines):
    return "\n".join(f"    {name}_{line} = lookup(items[{line}], default=None)" for line in range(lines))


def shell(command, output, status=0):
    return Call(tool="shell", name="Bash", command=command, output=output, exit=status, error=bool(status))


def read(name, dice):
    return Call(tool="read", name="Read", path=f"src/shop/{name}.py", output=source(name, dice.randint(20, 200)))


def edit(name, dice):
    change = {"old_string": source(name, dice.randint(1, 10)), "new_string": source(name, dice.randint(1, 20))}
    return Call(tool="edit", name="Edit", path=f"src/shop/{name}.py", input=change, output="The file was updated.")


def search(name, dice):
    hits = dice.randint(0, 15)
    return shell(f"grep -rn '{name}' src --include='*.py' | head -{dice.randint(20, 60)}", source(name, hits))


def browse(name, dice):
    first = dice.randint(1, 400)
    return shell(f"cd /srv/shop && sed -n '{first},{first + 60}p' src/shop/{name}.py", source(name, 60))


def diff(name, dice):
    return shell(f"git status --short && git diff src/shop/{name}.py", source(name, dice.randint(5, 60)))


def snippet(name, dice):
    return shell(f"python - <<'EOF'\nif True:\n{source(name, dice.randint(3, 25))}\nEOF", f"{dice.random()}")


def passing_test(name, dice):
    summary = f"{dice.randint(5, 90)} passed in {dice.uniform(0, 9):.2f}s"
    return shell(f"python -m pytest -q -k 'not {name}' 2>&1 | tail -20", f"{'.' * 60} [100%]\n{summary}")


def failing_test(name, dice):
    report = (
        f"{'=' * 30} FAILURES {'=' * 30}\n{source(name, 25)}\nE       AssertionError: assert 2 == 5\n"
        f"FAILED tests/test_shop.py::test_total - AssertionError: assert 2 == 5\n"
        f"1 failed, 12 passed in {dice.uniform(0, 9):.2f}s"
    )
    return shell("python -m pytest tests/test_shop.py -x 2>&1 | tail -40", report)


SHARES = {read: 22, edit: 20, search: 15, browse: 15, diff: 7, snippet: 6, passing_test: 9, failing_test: 6}


def events(seed):
    """An endless session: a prompt, steps of one call each, a stop, and again."""
    dice, numbers = random.Random(seed), itertools.count()
    while True:
        yield Prompt(f"The {dice.choice(WORDS)} page shows a wrong total for some customers. Find out why and fix it.")
        for kind in dice.choices(list(SHARES), list(SHARES.values()), k=STEPS_A_TURN):
            name = f"{dice.choice(WORDS)}_{dice.randrange(500)}"
            call = kind(name, dice)
            call.id = f"call-{seed}-{next(numbers)}"
            yield Step([call], text=f"Next I will look at {name}.")
        yield Stop(REPLY.format(name=name))
