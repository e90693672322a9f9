import json

import pytest

from pua.config import SettingsError, load_settings, save_setting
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
    "text", ['{\n"mode": off}', '{\n"mode": "loud"}', '{\n"language": 4}', '{\n"disabled": ["failure"]}']
)
def test_a_broken_file_is_named_with_its_line(home, text):
    home.mkdir()
    (home / "config.json").write_text(text)
    with pytest.raises(SettingsError, match=r"config\.json, line 2"):
        load_settings(home)


def test_saving_keeps_unknown_keys_and_never_overwrites_a_broken_file(home):
    configure(home, theme="深色")
    save_setting(home, "mode", "on")
    path = home / "config.json"
    assert json.loads(path.read_text()) == {"theme": "深色", "mode": "on"}
    path.write_text("{oops")
    with pytest.raises(SettingsError):
        save_setting(home, "mode", "off")
    assert path.read_text() == "{oops"
