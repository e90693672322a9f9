"""A quick pass is in a receipt's line, and any other outcome only in the database."""

import json

import pytest

from pua.events import SessionEnd
from pua.receipts.statistics.comparison import compare_arms
from tests.chat import Chat
from tests.receipt_log import idle
from tests.receipts.samples import receipt


def passed(home):
    [row] = json.loads(Chat(home).command("rank --json"))["phrases"]
    return row["passed_rate"]["hits"], row["passed_rate"]["n"]


@pytest.mark.parametrize("says_so", [True, False], ids=["current", "0.1.0"])
def test_the_rate_of_passes_is_right_or_absent(home, tmp_path, says_so):
    for number in range(9):
        chat = Chat(home, session=str(number))
        idle(chat, 2)
        if number < 8:
            chat.fail()
        chat.command("1")
        if number < 3:
            chat.succeed()
        idle(chat, 4)
        chat.send(SessionEnd())
    log = home / "receipts.jsonl"
    lines = [json.loads(line) for line in log.read_text().splitlines()]
    kept = [{key: value for key, value in line.items() if says_so or key != "follow_up"} for line in lines]
    text = "".join(json.dumps(line) + "\n" for line in [*kept, {"tool": "another"}])
    log.write_text(text)
    assert passed(home) == (3, 8)

    copy = tmp_path / log.name
    copy.write_text(text)
    assert passed(tmp_path) == (0, 0)
    other = Chat(tmp_path)  # outcomes of its own do not vouch for the copied lines
    other.fail()
    other.command("1")
    idle(other, 4)
    other.send(SessionEnd())
    assert (passed(tmp_path), copy.read_text().startswith(text)) == ((0, 0), True)


def test_no_effect_on_passing_is_drawn_from_what_is_left():
    drawn = {"trigger": "failures", "arm": "sent", "first_of_lot": True, "action_taken": True}
    receipts = [receipt(check_passed=True, **drawn), receipt(follow_up="lost", **drawn)]
    assert [effect.outcome for effect in compare_arms(receipts, ())] == ["acted"]
