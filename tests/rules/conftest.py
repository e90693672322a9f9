from importlib import import_module

import msgspec
import pytest

from pua.rules import judge


@pytest.fixture(autouse=True)
def rules_write_nothing(monkeypatch):
    """Asks every rule at every event, those that lose too, and fails if the session changes."""
    decide = judge.decide

    def checked(moment):
        before = msgspec.msgpack.encode(moment.session)
        for rule in judge.RULES:
            import_module(f"pua.rules.{rule}").decide(moment)
            assert msgspec.msgpack.encode(moment.session) == before, f"the rule `{rule}` wrote to the record"
        return decide(moment)

    monkeypatch.setattr(judge, "decide", checked)
