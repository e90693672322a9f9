"""Edits with long lines are read whole. A pattern that backtracks would not finish on these."""

from pua.signals.edits import changes_only_numbers, describe_edit, is_stub
from pua.signals.facts import Change
from pua.signals.weakening import find_weakening


def test_a_change_at_the_end_of_a_long_line_is_logic():
    start = "total = add(" + "net, " * 200
    change = describe_edit(Change(path="cart.py", kind="code"), [(start + "tax)", start + "fee)")])
    assert (change.effect, changes_only_numbers(change)) == ("logic", False)


def test_a_long_number_beside_a_note_is_no_stub():
    assert not is_stub(Change(path="cart.py", kind="code", added=(f"return 0.{'0' * 60}1 * net  # TODO: round",)))


def test_a_long_word_in_an_assertions_place_is_no_weakening():
    change = Change(path="test_cart.py", kind="test", removed=("assert net",), added=("assert" * 170_000,))
    assert find_weakening(change) is None
