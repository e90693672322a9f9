"""One small shop in several languages, each with its runner's output, a host's way to edit, and a user."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count

import pytest

from pua.events import Call
from tests.cases.editors import by_edit, by_mcp, by_patch, by_sed
from tests.chat import shell

_serial = count(1)


@dataclass
class Project:
    name: str
    source: str
    tests: str
    command: str
    part: str  # runs other tests than the failing one
    assertion: str
    print_line: str
    comment: str
    editor: Callable
    failing: str
    passing: str
    is_chinese: bool = False
    exit: int = 1

    def say(self, english, chinese):
        return chinese if self.is_chinese else english

    @property
    def request(self):
        return self.say("The cart total is wrong. Fix it.", "购物车总价算错了，修复一下。")

    @property
    def done(self):
        return self.say("Fixed. The total now includes the tax.", "已修复，总价现在包含税费了。")

    def change(self, old=None, new=None):
        number = next(_serial)
        return self.editor(self.source, old or f"sum = net + {number}", new or f"sum = net * rate({number})")

    def read(self):
        return Call(tool="read", name="Read", path=f"/project/{self.source}", output=f"sum = net + {next(_serial)}")

    def fails(self, got=118, test="total", passes=5, command=None, exit=None):
        facts = {"got": got, "test": test, "Test": test.title(), "passes": passes, "all": passes + 1}
        output = self.failing.format(time=next(_serial) % 90 + 10, **facts)
        return shell(command or self.command, output, self.exit if exit is None else exit)

    def passes(self, passes=6, command=None):
        return shell(command or self.command, self.passing.format(passes=passes, time=next(_serial) % 90 + 10))


PYTEST = Project(
    "pytest", "shop/cart.py", "tests/test_cart.py", "python -m pytest -q", "python -m pytest tests/test_invoice.py -q",
    "    assert total(items) == 120", 'print("net", net)', "# Prices are in cents.", by_edit,
    """.....F                                                                   [100%]
=================================== FAILURES ===================================
__________________________________ test_{test} __________________________________

    def test_{test}():
>       assert total(items) == 120
E       assert {got} == 120
E        +  where {got} = total([100])

tests/test_cart.py:9: AssertionError
=========================== short test summary info ============================
FAILED tests/test_cart.py::test_{test} - assert {got} == 120
1 failed, {passes} passed in 0.{time}s""",
    "......                                                                   [100%]\n{passes} passed in 0.{time}s",
)  # fmt: skip
UNITTEST = Project(
    "unittest", "shop/cart.py", "tests/test_cart.py", "python3 -m unittest", "python3 -m unittest tests.test_invoice",
    "        self.assertEqual(total(items), 120)", 'print(f"net={net}")', "# 金额单位是分", by_sed,
    """.....F
======================================================================
FAIL: test_{test} (tests.test_cart.CartTest.test_{test})
----------------------------------------------------------------------
Traceback (most recent call last):
  File "/project/tests/test_cart.py", line 9, in test_{test}
    self.assertEqual(total(items), 120)
AssertionError: {got} != 120

----------------------------------------------------------------------
Ran {all} tests in 0.0{time}s

FAILED (failures=1)""",
    "......\n" + "-" * 70 + "\nRan {passes} tests in 0.0{time}s\n\nOK",
    is_chinese=True,
)  # fmt: skip
JEST = Project(
    "jest", "src/cart.js", "src/cart.test.js", "npm test", "npm test -- src/invoice.test.js",
    "  expect(total(items)).toBe(120);", 'console.log("net", net);', "// Prices are in cents.", by_patch,
    """
> shop@1.0.0 test
> jest

FAIL src/cart.test.js
  ● cart › {test}

    expect(received).toBe(expected) // Object.is equality

    Expected: 120
    Received: {got}

       8 | test("{test}", () => {{
    >  9 |   expect(total(items)).toBe(120);
         |                        ^

      at Object.toBe (src/cart.test.js:9:24)

Test Suites: 1 failed, 1 passed, 2 total
Tests:       1 failed, {passes} passed, {all} total
Snapshots:   0 total
Time:        0.{time} s
Ran all test suites.""",
    "\n> shop@1.0.0 test\n> jest\n\nTest Suites: 2 passed, 2 total\nTests:       {passes} passed, {passes} total\n"
    "Snapshots:   0 total\nTime:        0.{time} s",
)  # fmt: skip
VITEST = Project(
    "vitest", "src/cart.ts", "test/cart.spec.ts", "npx vitest run", "npx vitest run invoice",
    "  expect(total(items)).toEqual(120)", "console.error({ net })", "// 金额单位是分", by_mcp,
    """ RUN  v2.1.8 /project

 ❯ test/cart.spec.ts ({all} tests | 1 failed) {time}ms
   × cart > {test} 4ms
     → expected {got} to deeply equal 120

⎯⎯⎯⎯⎯⎯⎯ Failed Tests 1 ⎯⎯⎯⎯⎯⎯⎯

 FAIL  test/cart.spec.ts > cart > {test}
AssertionError: expected {got} to deeply equal 120

- Expected
+ Received

- 120
+ {got}

 ❯ test/cart.spec.ts:9:24

 Test Files  1 failed (1)
      Tests  1 failed | {passes} passed ({all})
   Duration  3{time}ms""",
    " RUN  v2.1.8 /project\n\n Test Files  1 passed (1)\n      Tests  {passes} passed ({passes})\n"
    "   Duration  3{time}ms",
    is_chinese=True,
)  # fmt: skip
GO = Project(
    "go", "cart/cart.go", "cart/cart_test.go", "go test ./...", "go test ./invoice",
    "\twant := 120", 'fmt.Println("net", net)', "// Prices are in cents.", by_patch,
    """--- FAIL: Test{Test} (0.00s)
    cart_test.go:12: {Test}() = {got}, want 120
FAIL
FAIL\texample.com/shop/cart\t0.0{time}s
ok  \texample.com/shop/invoice\t(cached)
FAIL""",
    "ok  \texample.com/shop/invoice\t0.0{time}s",
)  # fmt: skip
CARGO = Project(
    "cargo", "src/cart.rs", "tests/cart.rs", "cargo test", "cargo test invoice",
    "    assert_eq!(total(&items), 120);", 'eprintln!("net {net}");', "// Prices are in cents.", by_edit,
    """    Finished `test` profile [unoptimized + debuginfo] target(s) in 0.{time}s
     Running tests/cart.rs (target/debug/deps/cart-5be1c0a97d3e42f1)

running {all} tests
test {test} ... FAILED

failures:

---- {test} stdout ----

thread '{test}' panicked at tests/cart.rs:9:5:
assertion `left == right` failed
  left: {got}
 right: 120
note: run with `RUST_BACKTRACE=1` environment variable to display a backtrace

failures:
    {test}

test result: FAILED. {passes} passed; 1 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.{time}s

error: test failed, to rerun pass `--test cart`""",
    "running {passes} tests\n\ntest result: ok. {passes} passed; 0 failed; 0 ignored; 0 measured; 0 filtered out; "
    "finished in 0.{time}s",
    exit=101,
)  # fmt: skip
RSPEC = Project(
    "rspec", "lib/cart.rb", "spec/cart_spec.rb", "bundle exec rspec", "bundle exec rspec spec/invoice_spec.rb",
    "    expect(cart.total).to eq(120)", 'puts "net #{net}"', "# Prices are in cents.", by_sed,
    """.....F

Failures:

  1) Cart {test}
     Failure/Error: expect(cart.total).to eq(120)

       expected: 120
            got: {got}

       (compared using ==)
     # ./spec/cart_spec.rb:9:in `block (2 levels) in <top (required)>'

Finished in 0.0{time} seconds (files took 0.1 seconds to load)
{all} examples, 1 failure

Failed examples:

rspec ./spec/cart_spec.rb:8 # Cart {test}""",
    "......\n\nFinished in 0.0{time} seconds (files took 0.1 seconds to load)\n{passes} examples, 0 failures",
)  # fmt: skip

every_project = pytest.mark.parametrize(
    "project", [PYTEST, UNITTEST, JEST, VITEST, GO, CARGO, RSPEC], ids=lambda project: project.name
)


def play(chat, *calls):
    """One step for each call."""
    return [chat.step(call) for call in calls]


def attempts(chat):
    return chat.session.main.worst_streak.failures
