"""How a mistake in the settings is told."""

import json
from collections.abc import Iterable

from pua.faults import UserError
from pua.wording import Text

LONGEST_QUOTE = 40

NOT_UTF8 = Text("{path} is not UTF-8 text; save it as UTF-8", "{path} 不是 UTF-8 文本，请另存为 UTF-8")
UNREADABLE = Text("{path}: {cause}", "{path} 无法读取（{cause}）")
NOT_JSON = Text("{path}, line {line}: not valid JSON ({cause})", "{path} 第 {line} 行：不是合法的 JSON（{cause}）")
TOO_BIG = Text("{path}: a number is too long, or a value is nested too deeply", "{path}：数字过长，或嵌套过深")
NOT_AN_OBJECT = Text(
    '{path}, line 1: expected an object such as {{"mode": "auto"}}', '{path} 第 1 行：应为对象，如 {{"mode": "auto"}}'
)
PLACE = Text("{path}, line {line}: {mistake}", "{path} 第 {line} 行：{mistake}")
NO_MODE = Text("{value} is no mode ({hint})", "{value} 不是模式（{hint}）")
BAD_VALUE = Text("{key} ignores {value} ({hint})", "{key} 的值 {value} 已忽略（{hint}）")
BAD_KEY = Text("the key {key} is ignored ({hint})", "键 {key} 已忽略（{hint}）")
BAD_CASE = Text('{key} is read as "{meant}"; spell it so', '{key} 已按 "{meant}" 读取，请改用这个写法')
TWICE = Text("{key} is set twice, and the one on line {line} is ignored", "{key} 设置了两次，第 {line} 行的已忽略")
NEAREST = Text('did you mean "{meant}"?', '是想写 "{meant}" 吗？')
ONE_OF = Text("it takes {choices}", "可选 {choices}")


class SettingsError(UserError):
    """The user may have meant `off`, so pua says nothing to the model until this is fixed."""

    def __init__(self, text: Text) -> None:
        super().__init__(text.en)
        self.text = text


def describe(text: Text, **values: object) -> Text:
    """Fills in both languages, since the reader's is not known yet."""

    def fill(language: int) -> str:
        words = {name: value[language] if isinstance(value, Text) else value for name, value in values.items()}
        return "".join(each if each.isprintable() else " " for each in text[language].format(**words))

    return Text(fill(0), fill(1))


def quote(value: object) -> str:
    if isinstance(value, list | dict):
        return "[…]" if isinstance(value, list) else "{…}"
    written = json.dumps(value, ensure_ascii=False)
    return written if len(written) <= LONGEST_QUOTE else written[:LONGEST_QUOTE] + "…"


def suggest(value: object, names: Iterable[str], otherwise: Text | None = None) -> Text:
    """The nearest of the names, or else all of them."""
    from difflib import get_close_matches

    choices = list(names)
    if nearest := get_close_matches(str(value)[:LONGEST_QUOTE].lower(), choices, 1):
        return describe(NEAREST, meant=nearest[0])
    return otherwise or describe(ONE_OF, choices=", ".join(choices))
