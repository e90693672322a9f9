import json
import re
import subprocess
import sys
import time

import pytest

from pua.engine import Engine
from pua.panel.query import answer_query
from pua.receipts.receipt import BaseRate
from pua.receipts.storage.tables import Receipts
from tests.chat import configure
from tests.panel.receipts import MARKUP, add_holdout, add_receipts


def ask(home, **parameters):
    return answer_query(Engine(home), parameters)


def read(home, section, **parameters):
    """The words in one section of the view."""
    html = re.search(f'<section id="{section}".*?</section>', ask(home, **parameters).body, re.DOTALL)[0]
    return " ".join(re.sub("<[^>]*>", " ", html).split())


def test_with_no_receipts_it_says_how_to_get_one_and_creates_nothing(home):
    assert "type /pua in its chat" in read(home, "empty")
    assert not home.exists()


def test_today_is_counted_by_verdict(home):
    add_receipts(home, 2)
    add_receipts(home, 1, "", trigger="failures", verdict="restated")
    add_receipts(home, 1, state="cancelled", verdict=None)
    add_receipts(home, 5, time=time.time() - 3 * 86400)
    today = read(home, "today")
    assert "Pushes and nudges 4 3 by you · 1 automatic Changed approach 2 " in today
    assert "Only restated 1 0 by you · 1 automatic No change 0" in today
    assert "1 not ranked" in today


@pytest.mark.parametrize(("times", "warned"), [(9, True), (10, False)])
def test_a_rate_has_its_n_and_interval_and_says_when_samples_are_too_few(home, times, warned):
    add_receipts(home, times)
    ranking = read(home, "ranking")
    assert re.search(rf"100% {times}/{times} .*7\d%–100% no base rate yet", ranking)
    assert ("Too few samples" in ranking) == warned


@pytest.mark.parametrize(("windows", "words"), [(40, "base 75% (n=40) Check"), (4, "base 75% (n=4) · too few samples")])
def test_a_rate_stands_beside_its_base_rate(home, monkeypatch, windows, words):
    monkeypatch.setattr(Receipts, "base_rates", lambda _: {"calm": BaseRate("calm", windows, windows * 3 // 4)})
    add_receipts(home, 10, stratum="calm")
    assert words in read(home, "ranking")


def test_the_users_own_push_leads_the_open_experiments(home, chat):
    chat.fail()
    chat.command("push evidence")
    chat.fail()
    assert re.match("Open experiment Output counts.* 1 more Repeated failures", read(home, "open"))


@pytest.mark.parametrize(
    ("arms", "finding"),
    [
        ((0, 0, 0), "No effect has been measured"),
        ((5, 5, 0), "Check then passed Too few samples"),
        ((40, 22, 20), "+5 pts No effect shown"),
        ((200, 160, 80), "+40 pts Helps"),
        ((200, 80, 160), "−40 pts Harms"),
    ],
)
def test_only_the_holdout_yields_an_effect(home, arms, finding):
    add_receipts(home, 50)
    add_holdout(home, *arms)
    assert finding in read(home, "effects")


@pytest.mark.parametrize("choice", [{"host": "dsh"}, {"flavor": "musk"}, {"trigger": "stop"}])
def test_a_filter_narrows_the_view(home, choice):
    add_receipts(home, text="Left out.")
    add_receipts(home, text="Kept.", **choice)
    receipts = read(home, "receipts", **choice)
    assert "Kept." in receipts and "Left out." not in receipts


def test_a_longer_period_reaches_older_receipts(home):
    add_receipts(home, text="Older.", time=time.time() - 3 * 86400)
    assert "No finished receipt" in read(home, "ranking")
    assert "Older." in read(home, "ranking", days="7")


@pytest.mark.parametrize(
    ("setting", "parameters", "word"),
    [
        ("auto", {}, "Verification steps 0→3"),
        ("auto", {"locale": "zh-CN"}, "验证类步骤 0→3"),
        ("zh", {"locale": "en-GB"}, "验证类步骤 0→3"),
        ("zh", {"language": "en"}, "Verification steps 0→3"),
    ],
)
def test_the_language_is_the_pages_then_the_settings_then_the_browsers(home, setting, parameters, word):
    configure(home, language=setting)
    add_receipts(home)
    assert word.lower() in read(home, "receipts", **parameters).lower()


def test_markup_stays_text_in_every_field(home):
    add_receipts(home, text=MARKUP, id=MARKUP, host=MARKUP, flavor=MARKUP)
    add_receipts(home, text="", trigger=MARKUP, arm="sent", first_of_lot=True, check_passed=True)
    for answer in (ask(home), ask(home, host=MARKUP + "!"), ask(home, part=MARKUP)):
        assert "<img" not in answer.body and "&lt;img" in answer.body


def test_downloads_hold_every_receipt(home):
    add_receipts(home, 40, time=time.time() - 3 * 86400)
    assert len(json.loads(ask(home, part="json").body)) == 40
    assert len(ask(home, part="csv").body.splitlines()) == 41


@pytest.mark.parametrize("parameters", [{"days": "-1"}, {"days": "soon"}, {"language": "fr"}, {"part": "xls"}])
def test_a_bad_parameter_is_named(home, parameters):
    assert ask(home, **parameters).status == 400
    assert next(iter(parameters)) in read(home, "problem", **parameters)


def test_broken_settings_are_named(home):
    configure(home, mode="loud")
    assert "config.json, line 1" in read(home, "problem")


def test_a_host_can_have_the_view_without_a_web_server():
    code = "import sys, pua.panel.query; sys.exit('starlette' in sys.modules or 'uvicorn' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
