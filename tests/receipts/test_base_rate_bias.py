"""One agent that ignores every message, played with pua silent and with pua speaking."""

import json
import random

from msgspec.structs import replace

from pua.events import SessionEnd
from tests.chat import Chat, configure, read

SESSIONS = 200


def play(home, mode):
    configure(home, mode=mode)
    chat, dice = Chat(home), random.Random(0)
    for number in range(SESSIONS):
        chat.source = replace(chat.source, session=str(number))
        ease = dice.uniform(0.05, 0.5)
        for step in range(dice.randrange(6)):
            chat.step(read(f"before{step}.py"))
        for _ in range(10):
            chat.fail()
            if dice.random() < ease:
                chat.edit()
                chat.succeed()
                break
        for step in range(4):
            chat.step(read(f"after{step}.py"))
        chat.send(SessionEnd())
    return chat


def share_passed(chat):
    rates = [rate for name, rate in chat.engine.receipts.base_rates().items() if name.startswith("3/")]
    passed, failing = sum(rate.passed for rate in rates), sum(rate.failing for rate in rates)
    print(f"un-pushed windows whose check then passed: {passed}/{failing}")
    return passed / failing


def test_the_base_rate_does_not_flatter_a_useless_nudge_and_is_said_to_be_easier(tmp_path):
    silent, speaking = (play(tmp_path / mode, mode) for mode in ("watch", "auto"))
    assert share_passed(speaking) > share_passed(silent)
    rates = [row["passed_rate"] for row in json.loads(speaking.command("rank --json"))["automatic"]]
    assert {rate["value"] < rate["base"]["high"] for rate in rates if rate["base"]} == {True}
    assert "easier" in speaking.command("rank")
