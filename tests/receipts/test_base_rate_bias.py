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


def test_base_rates_come_only_from_sessions_in_which_pua_could_not_speak(tmp_path):
    assert play(tmp_path, "auto").engine.receipts.base_rates() == {}
    rows = json.loads(play(tmp_path, "watch").command("rank --json"))["automatic"]
    rates = [row["passed_rate"] for row in rows if row["passed_rate"]["base"]]
    assert {rate["value"] < rate["base"]["high"] for rate in rates} == {True}  # a useless nudge is not flattered


def test_the_mixed_counts_of_an_earlier_version_are_not_shown(chat):
    with chat.engine.database.writing() as connection:
        connection.execute("INSERT INTO base_rates VALUES ('3/calm/one-tool', 9, 9, 9, 9)")
    assert chat.engine.receipts.base_rates() == {}
