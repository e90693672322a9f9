import json

import pytest

from pua.weights import load_model
from pua.weights.features import FEATURES


def test_every_feature_that_why_can_name_has_words_and_no_other_has():
    assert FEATURES.keys() == load_model("stuck").weights.keys() | load_model("unverified").weights.keys()


@pytest.mark.parametrize(("language", "words"), [("en", "the same error came back"), ("zh", "同一个错误再次出现")])
def test_why_names_what_weighed_most(chat, language, words):
    chat.prompt({"en": "Please fix the total of the cart.", "zh": "请修复购物车的合计。"}[language])
    chat.fail_times(3)
    assert words in chat.command("why")
    assert "same_error" in json.loads(chat.command("why --json"))["weighed"]
