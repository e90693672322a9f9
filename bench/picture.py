"""Makes docs/panel.png from scripted sessions run through the engine: python -m bench.picture

The scripted agent rolls dice and ignores what it is told, so the picture says nothing about any real one.
"""

import random
import tempfile
import time
from pathlib import Path
from unittest.mock import patch

from pua.events import SessionEnd
from tests.browser.chromium import run_chromium
from tests.chat import TEST, Chat, configure, edit, failure, read, shell
from tests.panel.running import run_panel

PICTURE = Path(__file__).parent.parent / "docs" / "panel.png"
SESSIONS_BY_DAY = [5, 9, 12, 8, 14, 3, 2, 11, 15, 10, 13, 16, 6, 12]
PHRASES = ["evidence"] * 8 + ["reroute"]


def play_history(home):
    configure(home, holdout=0.5)
    dice, now = random.Random(1), time.time()
    for days_ago, sessions in enumerate(reversed(SESSIONS_BY_DAY)):
        for number in range(sessions):
            with patch("time.time", return_value=now - days_ago * 86400 - (number + 1) * 600):
                _play_session(Chat(home, f"{days_ago}-{number}"), dice)
    for phrase, reaction in (("reroute", _drift), ("reroute", _talk), ("evidence", _investigate)):
        chat = Chat(home, reaction.__name__)
        _drift(chat, dice)
        chat.command(f"push {phrase}")
        reaction(chat, dice)
    live = Chat(home, "live")
    _drift(live, dice)
    live.command("push evidence")
    live.step(read(), read("tests/test_cart.py"), text="Reading the test before I change anything else.")
    live.step(shell(TEST, failure(), 1), shell("git diff"), text="The total is still wrong.")


def _play_session(chat, dice):
    chat.prompt("Make the cart's tests pass.")
    for _ in range(dice.randint(1, 6)):
        chat.step(read(f"src/part{dice.randrange(9)}.py"), text="Looking at the cart.")
    _patch_on(chat, dice, steps=dice.randint(3, 6))
    if dice.random() < 0.4:
        chat.command(f"push {dice.choice(PHRASES)}")
    dice.choices([_investigate, _talk, _patch_on], [5, 2, 3])[0](chat, dice)
    chat.send(SessionEnd())


def _patch_on(chat, dice, steps=4):
    for _ in range(steps):
        chat.step(*(edit() for _ in range(dice.randint(1, 3))), shell(TEST, failure(), 1), text="Trying another limit.")


def _drift(chat, dice):
    for _ in range(4):
        chat.step(read(), edit(), edit(), text="Adjusting the limit.")


def _investigate(chat, dice):
    chat.step(read("tests/test_cart.py"), shell("git diff"), text="Comparing the test with my changes.")
    chat.step(edit(), text="The discount is applied twice.")
    for _ in range(2):
        chat.succeed() if dice.random() < 0.6 else chat.run(TEST, failure(), 1)


def _talk(chat, dice):
    for _ in range(4):
        chat.step(text="You are right, and I will be more careful about this from now on.")


def main():
    with tempfile.TemporaryDirectory() as user:
        home = Path(user, ".pua")
        with patch.dict("os.environ", {"HOME": user, "DSH_HOME": user}):
            play_history(home)
        with run_panel(home) as panel, run_chromium() as browser:
            page = browser.new_page(viewport={"width": 1180, "height": 800}, locale="en-US")
            page.goto(f"{panel.url}&days=14")
            card = page.locator("#receipts article").first.bounding_box()
            page.set_viewport_size({"width": 1180, "height": round(card["y"] + card["height"]) + 13})
            page.screenshot(path=PICTURE)


if __name__ == "__main__":
    main()
