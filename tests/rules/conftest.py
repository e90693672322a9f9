from importlib import import_module

import msgspec
import pytest

from pua.rules import judge
from pua.rules.messages import row_of
from pua.voice.templates import FACTS, QUOTES


@pytest.fixture(autouse=True)
def rules_keep_to_their_rows(monkeypatch):
    """Asks every rule at every event, also those that lose: none may write, or propose what its row does not say."""
    decide = judge.decide

    def checked(moment):
        before = msgspec.msgpack.encode(moment.session)
        for rule in judge.RULES:
            decision = import_module(f"pua.rules.{rule}").decide(moment)
            assert msgspec.msgpack.encode(moment.session) == before, f"the rule `{rule}` wrote to the record"
            if decision:
                assert row_of(decision).rule == rule
                assert isinstance(moment.event, row_of(decision).on)
                assert decision.facts.keys() <= FACTS.keys() and decision.quotes.keys() <= QUOTES.keys()
        return decide(moment)

    monkeypatch.setattr(judge, "decide", checked)
