import json

import pytest

from pua.cli.checkup import find_problems
from pua.cli.main import main
from pua.events import SessionStart
from tests.chat import configure


@pytest.fixture
def overlay(home):
    def write(name, text):
        (home / "persona").mkdir(parents=True, exist_ok=True)
        (home / "persona" / name).write_bytes(text if isinstance(text, bytes) else text.encode())

    return write


def test_an_overlay_changes_one_key_and_applies_at_once(chat, home, overlay):
    configure(home, mode="on", disabled=["diagnosis", "plan"])
    chat.prompt("Fix the cart.")
    chat.fail()
    overlay("Huawei.yml", "\ufeffen:\r\n  Rhetoric:\r\n    L1: Mind the {{ gap }}.\r\n")
    message = chat.fail()
    assert message.endswith("Mind the {{ gap }}.")
    assert "Method (Huawei)" in message


def test_plain_overrides_every_persona_and_level_names_are_replaceable(chat, home, overlay):
    configure(home, mode="on")
    overlay("plain.yaml", "level: {P8: Staff Wizard}")
    assert "Staff Wizard" in chat.send(SessionStart())


def test_a_new_file_is_a_new_persona(chat, home, overlay):
    configure(home, mode="on")
    overlay("pirate.yaml", "aliases: [海盗]\nflavor:\n  methodology: Follow the map.\n")
    assert "pirate" in chat.command("flavor 海盗")
    assert "Method (pirate): Follow the map." in chat.fail_times(2)[-1]


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("en:\n  rhetoric:\n    L1: a: b\n", 3),
        ("en:\n  retoric:\n    L1: fine\n", 2),
        ("en:\n  rhetoric:\n    L1: [a, b]\n", 3),
        ("en:\n  rhetoric: loud\n", 2),
        ("messages:\n  ladder:\n    text: |\n      fine\n      {% if %}\n", 5),
        ("messages:\n  ladder:\n    text: '{{ nothing }}'\n", 3),
        ("labels:\n  steps: [one]\n", 2),
        ("- a list\n", 1),
        ("rhetoric: {L1: 你好}".encode("utf-16"), 1),
    ],
)
def test_a_broken_overlay_is_named_with_its_line_and_silences_nothing(chat, overlay, text, line):
    overlay("plain.yaml", text)
    assert chat.fail_times(2)[-1].startswith("[PUA L1] At least 2 runs")
    assert f"plain.yaml, line {line}:" in find_problems(chat.engine)[0]


@pytest.mark.parametrize("template", ["{{ flavor.nothing }}", "{{ flavor.__class__.__mro__ }}", "{{ 1 / 0 }}"])
def test_a_template_that_fails_when_used_is_named_too(chat, overlay, template):
    overlay("plain.yaml", f"messages:\n  ladder:\n    text: '{template}'\n")
    assert chat.fail_times(2)[-1].startswith("[PUA L1] At least 2 runs")
    assert "plain.yaml, line 3:" in find_problems(chat.engine)[0]


def test_a_flavor_is_pinned_by_its_chinese_name_and_an_unknown_one_is_refused(capsys):
    assert main(["flavor", "華為", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["flavor"] == "huawei"
    assert main(["flavor", "nokia"]) == 2
    assert "huawei" in capsys.readouterr().err


def test_an_unknown_flavor_in_the_settings_is_named_and_routing_goes_on(chat, home):
    configure(home, flavor="nokia")
    assert chat.fail_times(2)[-1]
    assert "nokia" in find_problems(chat.engine)[0]
