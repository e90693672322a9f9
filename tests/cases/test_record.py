"""The hash of the code comes back when the code does, and the record stays small."""

import random

import msgspec
from hypothesis import given
from hypothesis import strategies as st

from pua.record.code import Code, follow_change, follow_deed
from pua.record.digest import Digest
from pua.record.entries import MOST_ENTRIES
from pua.signals.edits import describe_edit
from pua.signals.facts import Change
from tests.cases.editors import by_edit, tool, write
from tests.cases.projects import GO, JEST, PYTEST
from tests.chat import shell

DIGEST = Digest(b"key")
PATHS = ["shop/cart.py", "shop/tax.py", "lib/fees.rb", "fees/tax.py"]
lines = st.integers(0, 9).map("sum = net + {}".format)
edits = st.lists(st.tuples(st.sampled_from(PATHS), lines, lines), max_size=8)


def apply(code, replacements):
    for path, old, new in replacements:
        follow_change(code, describe_edit(Change(path=path, kind="code"), [(old, new)]), DIGEST.file, DIGEST)
    return code.hash


def commit(replacements):
    code = Code()
    apply(code, replacements)
    follow_deed(code, "commit")
    return code


@given(edits, edits)
def test_undoing_edits_returns_to_the_earlier_hash(kept, undone):
    code = Code()
    before = apply(code, kept)
    apply(code, undone)
    assert apply(code, [(path, new, old) for path, old, new in reversed(undone)]) == before


@given(edits, st.sampled_from(PATHS))
def test_a_new_line_gives_a_new_hash(earlier, path):
    code = Code()
    assert apply(code, earlier) != apply(code, [(path, "sum = net", "sum = gross")])


@given(edits, edits)
def test_a_stash_returns_to_the_commit_and_a_pop_to_the_work(committed, work):
    code = commit(committed)
    clean, changed = code.hash, apply(code, work)
    follow_deed(code, "stash")
    assert (code.hash, code.is_old) == (clean, True)
    follow_deed(code, "unstash")
    assert (code.hash, code.is_old) == (changed, False)


@given(edits, edits, edits)
def test_a_pop_keeps_what_was_done_while_the_work_was_stashed(committed, work, meanwhile):
    code = commit(committed)
    apply(code, work)
    follow_deed(code, "stash")
    apply(code, meanwhile)
    follow_deed(code, "unstash")
    assert code.hash == apply(Code(), committed + work + meanwhile)


@given(edits, edits, st.sampled_from([PATHS, [""]]))
def test_a_revert_returns_to_the_commit(committed, work, paths):
    code = commit(committed)
    clean = code.hash
    apply(code, work)
    for path in paths:
        follow_change(code, Change(path=path, kind="code", action="revert"), DIGEST.file, DIGEST)
    assert code.hash == clean


def test_the_record_stays_bounded_in_a_long_session(chat):
    chance, sizes = random.Random(7), []
    chat.prompt("Fix the cart.")
    for number in range(1200):
        project = chance.choice([PYTEST, JEST, GO])
        calls = [
            by_edit(f"shop/part{number}.py", "a = 1", f"a = {number}"),
            write(f"shop/new{number}.py", f"a = {number}"),
            project.fails(number, f"case{number}"),
            project.fails(command=f"{project.command} part{number}"),
            project.passes(command=project.part),
            shell(chance.choice(["git stash", "git stash pop", "git commit -am x", f"cp shop/a.py /tmp/{number}.bak"])),
            shell(f"pytest tests/test_{number}.py", exit=None, background=True),
            tool("TaskUpdate", taskId=str(number), status="completed"),
        ]
        chat.step(msgspec.structs.replace(chance.choice(calls), id=f"call{number}"))
        if number % 100 == 99:
            sizes.append(len(msgspec.msgpack.encode(chat.session)))
    assert len(chat.session.main.record.entries) == MOST_ENTRIES
    assert max(sizes[6:]) < 1.3 * max(sizes[:6]) < 50_000
