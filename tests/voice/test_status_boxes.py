import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from pua.voice.boxes import draw_box
from pua.voice.cast import Personas
from tests.chat import configure

WORDS = st.text("ab 中文，🔥🪟⚪é\u0301\n\t\x1b\u200d\ufe0f\u202e{}[]", max_size=150)


def shown(chat):
    return [reply.to_user for reply in chat.replies if reply.to_user]


def test_a_box_counts_chinese_and_emoji_as_two_cells():
    assert draw_box("KPI", [("味道", "🔥"), ("a", "b")]).splitlines() == [
        "┌──────────┐",
        "│ KPI      │",
        "├──────────┤",
        "│ 味道  🔥 │",
        "│ a     b  │",
        "└──────────┘",
    ]


@given(WORDS, st.lists(st.tuples(WORDS, WORDS), max_size=3))
def test_any_words_leave_a_box_square_and_narrow(title, rows):
    box = draw_box(title, rows)
    (width,) = {cell_len(line) for line in box.split("\n")}
    assert width <= 62
    assert not set(box) & set("\x1b\t\u202e")
    assert box.count("中") == "".join([title, *map("".join, rows)]).count("中")


def test_on_brings_each_panel_with_its_notice(chat, home):
    configure(home, mode="on")
    chat.prompt("Fix the bug in the cart total")
    assert all(word in shown(chat)[-1] for word in ("┌", "Debugging", "Huawei", "L0"))
    chat.fail_times(2)
    assert "┌" not in shown(chat)[-1]
    chat.fail()
    assert all(word in shown(chat)[-1] for word in ("Pressure L2", "SPINNING", "Progress", "failed attempts: 3"))
    chat.fail()
    assert " self-check] Search for the core problem" in shown(chat)[-1]
    chat.fail()
    assert "Huawei → " in shown(chat)[-1]
    assert not set("┌▎") & set("".join(chat.heard))


def test_auto_keeps_to_one_line_and_status_has_the_panels(chat):
    chat.prompt("Fix the bug in the cart total")
    assert "┌" not in chat.command("status")
    chat.replies.clear()
    chat.fail_times(5)
    assert {notice.count("\n") for notice in shown(chat)} == {0}
    assert all(title in chat.command("status") for title in ("Progress", "Pressure L4"))


def test_the_gate_shows_its_self_check_under_the_overlays_level_name(chat, home):
    configure(home, mode="on", language="zh")
    (home / "persona").mkdir()
    (home / "persona/plain.yaml").write_text('level: {P8: "资深\\e[31m{x}\\n"}', encoding="utf-8")
    chat.prompt("修复购物车的报错")
    chat.edit()
    chat.succeed()
    chat.stop()
    assert "▎ 💼 [资深{x} 自检] " in shown(chat)[-1]
    assert "\x1b" not in "".join(shown(chat))


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_persona_has_a_square_kpi_card(chat, home, language):
    chat.prompt("Fix the bug in the cart total")
    chat.edit()
    chat.stop()
    for flavor in Personas(None).names():
        configure(home, flavor=flavor, language=language)
        card, label = chat.command("kpi"), json.loads(chat.command("kpi --json"))["label"]
        assert len({cell_len(line) for line in card.splitlines()[1:]}) == 1
        assert label == Personas(None).get(flavor, language).words["rhetoric"]["passive_label"]
        assert label in card


def test_a_changed_overlay_shows_at_once_and_a_damaged_cache_does_no_harm(chat, home):
    (home / "persona").mkdir(parents=True)
    for level in ("Staff", "Principal"):
        (home / "persona/plain.yaml").write_text(f"level: {{P8: {level}}}")
        assert level in chat.command("kpi")
    (home / "panel-words.json").write_bytes(b"\xff{")
    assert "Principal" in chat.command("kpi")
