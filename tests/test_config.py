import json

import pytest

from pua.config import SettingsError, load_config, load_settings, save_setting
from pua.settings import Settings
from tests.chat import configure


@pytest.mark.parametrize(
    ("fields", "mode"),
    [
        ({}, "auto"),
        ({"always_on": True}, "on"),
        ({"always_on": False}, "off"),
        ({"always_on": True, "mode": "watch"}, "watch"),
        ({"mode": " OFF "}, "off"),
    ],
)
def test_the_mode_in_force(home, fields, mode):
    configure(home, **fields)
    assert load_settings(home).mode == mode
    assert load_settings(home, "watch").mode == "watch"


def test_a_file_saved_on_windows_reads_the_same(home):
    home.mkdir()
    (home / "config.json").write_bytes(b'\xef\xbb\xbf{\r\n "mode": "off", "language": "zh-CN"\r\n}\r\n')
    assert (load_settings(home).mode, load_settings(home).language) == ("off", "zh")


@pytest.mark.parametrize(
    "text", ['{\n"mode": off}', '{\n"mode": "loud"}', '{\n"mode": false}', '{/* a */\n"mode": "off}']
)
def test_a_broken_file_is_named_with_its_line(home, text):
    home.mkdir()
    (home / "config.json").write_text(text)
    with pytest.raises(SettingsError, match=r"config\.json, line 2"):
        load_settings(home)


def write(home, text):
    home.mkdir()
    (home / "config.json").write_text(text)
    return home / "config.json"


TYPED = """// mine
{
  /* "mode": "off", */ "mode" : "on", # for now
  "feedback_url": "https://example.test/#a,}", // "quoted
  "theirs": {"mode": [1, 2,],},
}
"""


def test_comments_and_trailing_commas_are_read_and_outlast_a_change(home):
    path = write(home, TYPED)
    assert load_config(home) == (Settings(mode="on", feedback_url="https://example.test/#a,}"), ())
    save_setting(home, "mode", "watch")
    assert path.read_text() == TYPED.replace('"on"', '"watch"')


@pytest.mark.parametrize(
    "text", ["", "// {none} yet", "{}", "{ // none\n}", '{"a": 1,}', '{"Mode": "off"}', '{"mode": 7}']
)
def test_a_mode_can_be_saved_in_any_readable_file(home, text):
    path = write(home, text)
    save_setting(home, "mode", "watch")
    assert (load_settings(home).mode, "none" in path.read_text()) == ("watch", "none" in text)


@pytest.mark.parametrize(
    ("fields", "hint"),
    [
        ({"language": 4}, "auto, en, zh"),
        ({"holdout": 20}, "0 to 1"),
        ({"feedback_frequency": "often"}, "whole number"),
        ({"flavor": ["huawei"]}, "pua flavor"),
        ({"always_on": "maybe"}, "true or false"),
        ({"disabled": {"stop": True}}, "disabled ignores"),
        ({"disabled": ["loop"]}, "only you end"),
        ({"mdoe": "off"}, '"mode"?'),
        ({"Mode": "off"}, '"mode"?'),
        ({"lang": "zh"}, '"language"?'),
        ({"disable": ["stop"]}, '"disabled"?'),
    ],
)
def test_a_mistake_costs_its_key_alone(home, fields, hint):
    configure(home, mode="watch", **fields)
    settings, [(_, mistake)] = load_config(home)
    assert (settings, hint in mistake.en, "第 1 行" in mistake.zh) == (Settings(mode="watch"), True, True)


def test_other_tools_keys_are_no_mistake(home):
    configure(home, model="auto", node="20", offline=True, enabled=True, feedback=1, feedback_id="a", flavors=[])
    assert load_config(home) == (Settings(), ())


def test_one_message_can_be_disabled_beside_a_bad_entry(chat, home):
    chat.edit()
    assert chat.stop()
    assert '"disabled": ["unverified"]' in chat.command("why")
    configure(home, disabled=["nonsense", 7, "Unverified"])
    chat.prompt("Now add a discount to the cart")
    chat.edit()
    assert not chat.stop()
    chat.fail()
    assert chat.stop()


def test_saving_keeps_unknown_keys_and_never_overwrites_a_broken_file(home):
    configure(home, theme="深色")
    save_setting(home, "mode", "on")
    path = home / "config.json"
    assert json.loads(path.read_text()) == {"theme": "深色", "mode": "on"}
    path.write_text("{oops")
    with pytest.raises(SettingsError):
        save_setting(home, "mode", "off")
    assert path.read_text() == "{oops"


def test_a_key_that_is_set_twice_is_told(home):
    write(home, '{\n"mode": "off",\n"other": 1, "other": 2,\n"mode": "auto"\n}')
    config = load_config(home)

    assert config.settings.mode == "auto"
    assert [text.en.partition("line 4: ")[2] for _, text in config.mistakes] == [
        '"mode" is set twice, and the one on line 2 is ignored'
    ]
