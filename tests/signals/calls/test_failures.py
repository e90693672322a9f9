import pytest

from pua.signals.failures import read_failure
from pua.signals.output import Output


def signature(text):
    return read_failure(Output(text)).signature


def traceback(script, statement, error):
    return f'Traceback (most recent call last):\n  File "{script}", line 3, in <module>\n    {statement}\n{error}\n'


@pytest.mark.parametrize(
    "views",
    [
        ("OSError: down at 2026-01-02T10:00:01Z", "OSError: down at 2026-03-04T11:22:33Z"),
        ("Error: no reply after 5003ms", "Error: no reply after 12ms"),
        ("TypeError: <Cart at 0x7f01> pid 12", "TypeError: <Cart at 0x55aa> pid 977"),
        ("KeyError: 'a3f9c2e1-0000-4000-8000-0123456789ab'", "KeyError: 'b1b1b1b1-1111-4000-8000-ba9876543210'"),
        ("OSError: /tmp/pytest-1/a.db is locked", "OSError: /tmp/pytest-22/a.db is locked"),
        ("./cart.go:3:13: undefined: total", "/srv/shop/cart.go:41:2: undefined: total"),
        ("a.ts(1,7): error TS2304: No name 'x'.", "a.ts:9:2 - error TS2304: No name 'x'."),
        ("E       assert 5 == 4", "FAILED a.py::test_x - assert 5 == 4", "E   AssertionError: assert 5 == 4"),
        ("/usr/bin/python3: No module named pytest", "/opt/py/bin/python: No module named pytest"),
        (
            traceback("repro.py", "cart.total()", "shop.errors.PriceError: no price"),
            traceback("repro_v2.py", "total()", "shop.errors.PriceError: no price"),
            "Checkout failed: PriceError: no price",
            "\x1b[31mE   shop.errors.PriceError: no price\x1b[0m\r\n",
        ),
    ],
)
def test_one_error_has_one_signature(views):
    assert len({signature(view) for view in views}) == 1


@pytest.mark.parametrize(
    "outputs",
    [
        ("KeyError: 'price'", "KeyError: 'name'", "TypeError: 'price'"),
        ("E   assert 5 == 4", "E   assert 3 == 4"),
        (traceback("a.py", "assert total", "AssertionError"), traceback("a.py", "assert price", "AssertionError")),
        tuple(f"  expect(received).toBe(expected)\n\n  Expected: 4\n  Received: {n}\n" for n in (3, 5)),
        tuple(f"assertion `left == right` failed\n  left: {n}\n right: 4\n" for n in (3, 5)),
        tuple(f"A.java:1: error: cannot find symbol\n  x\n  ^\n  symbol: variable {name}\n" for name in "ab"),
    ],
)
def test_different_errors_have_different_signatures(outputs):
    assert len({signature(output) for output in outputs}) == len(outputs)


def test_a_failure_lists_its_cases_and_the_projects_own_files():
    failure = read_failure(
        Output(
            '  File "/usr/lib/python3.11/json/decoder.py", line 3\n'
            "src/cart.py:8: in total\n"
            "FAILED tests/test_a.py::test_x - KeyError: 1\n"
            "ERROR tests/test_a.py::test_y\n"
            "1 failed, 4 passed, 1 error in 0.2s\n"
        )
    )
    assert failure.cases == {"tests/test_a.py::test_x", "tests/test_a.py::test_y"}
    assert (failure.paths, failure.count) == ({"src/cart.py", "tests/test_a.py"}, 2)


def test_a_silent_failure_is_known_by_its_exit_code_and_has_nothing_to_quote():
    first, again, other = (read_failure(Output(f"Exit code {code}\n"), code) for code in (3, 3, 4))
    assert first.signature == again.signature != other.signature
    assert first.headline == ""
