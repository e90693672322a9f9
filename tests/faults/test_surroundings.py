"""Machines that differ from the usual."""

import json

import pytest

from tests.chat import configure
from tests.hosts.claude_code.samples import failure, prompt

LOCALES = [
    {"LANG": "C", "LC_ALL": "C"},
    {"LANG": "zh_CN.GBK", "PYTHONIOENCODING": "cp936"},
    {"PYTHONIOENCODING": "cp1252"},
]
ALONE = {"PUA_NO_SERVER": "1"}


@pytest.mark.parametrize("locale", LOCALES)
def test_chinese_and_emoji_survive_a_legacy_code_page(make_hook, program, tmp_path, locale):
    hook = make_hook(tmp_path / "我 的 😀")
    variables = locale | {"PUA_HOME": str(hook.home)}
    assert "用户" in json.dumps(json.loads(hook(prompt("为什么还不行 😡，又报错了"), **variables)), ensure_ascii=False)
    assert program("flavor", "阿里", **variables)[0] == 0
    assert json.loads((hook.home / "config.json").read_bytes())["flavor"] == "alibaba"
    for words in (["demo", "--language", "zh"], ["flavor"], ["doctor"], ["doctor", "--json"]):
        status, text = program(*words, **variables)
        assert (status, "pua: " in text, text.isascii()) == (int(words[0] == "doctor"), False, False), text
    assert str(hook.home) in text


def test_without_libyaml_it_still_speaks(hook):
    code = hook.command.index("-c") + 1
    hook.command[code] = "import sys; sys.modules['yaml._yaml'] = None\n" + hook.command[code]
    assert ["[PUA L1" in hook(failure(number), **ALONE) for number in range(2)] == [False, True]


@pytest.mark.parametrize("text", ['{\n"mode": "off",,"a": 1\n}', '{\n"mode": "of"\n}', '{\n"mode": off\n}'])
def test_broken_settings_keep_it_silent_and_the_doctor_names_the_line(hook, home, diagnosis, text):
    configure(home)
    (home / "config.json").write_text(text)
    first, second = (hook(failure(number), **ALONE) for number in range(2))
    assert (list(json.loads(first)), second) == (["systemMessage"], "")
    assert "config.json, line 2" in diagnosis()
