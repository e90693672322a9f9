import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pua.plan.blocks import Problem
from pua.plan.directives import TEMPLATE
from pua.plan.pool import read_pool
from tests.plan.pools import DIMENSIONS, block, pool

CLEAN = pool(2, 3, 2)
LAYOUTS = {
    "BOM and CRLF": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "full width": lambda text: re.sub(r"(?m)^(\d)\.", lambda n: chr(0xFF10 + int(n[1])) + "．", text).replace(
        ": ", "："
    ),
    "1、": lambda text: re.sub(r"(?m)^(\d)\. ", r"\1、", text),
    "1)": lambda text: re.sub(r"(?m)^(\d)\.", r"  \1)", text),
    "Step 1:": lambda text: re.sub(r"(?m)^(\d)\.", r"Step \1:", text),
    "all 1.": lambda text: re.sub(r"(?m)^\d\.", "1.", text),
    "bold keys": lambda text: re.sub(r"(?m)^([a-z]+):", r"**\1:**", text),
    "bulleted keys": lambda text: re.sub(r"(?m)^([a-z]+):", r"- **\1**:", re.sub(r"(?m)^(?=\d)", "   ", text)),
    "capitals": lambda text: re.sub(r"(?m)^[a-z]+:", lambda key: key[0].title(), text),
    "one fence": lambda text: f"Here it is:\n\n```markdown\n{text.strip()}\n```\nTell me what you think.",
    "a fence each": lambda text: re.sub(
        r"(?m)^(verify.*)", r"\1\n```", text.replace("dimension", "```yaml\ndimension")
    ),
    "English headings": lambda text: text.replace("方案", "Plan"),
    "bold headings": lambda text: re.sub(r"## (.*)", r"**\1：试试**", text),
    "unknown headings": lambda text: re.sub(r"## .*", "### Another way", text),
    "wrapped": lambda text: text.replace(" of ", "\n   of ").replace("` fails", "`\n  fails"),
    "prose above": lambda text: "# Pool\n\nI recommend reading this.\n1. not a step\n\n" + text,
    "plans named above": lambda text: "Plan 1: built in.\nPlan 2: reuse.\n\n" + text,
    "ragged": lambda text: re.sub(r"(?m)^(?=[23]\.)", "  ", text),
    "another key": lambda text: text.replace("fails\n", "fails\nrisk: low\n"),
    "notes below": lambda text: text + "## Notes\n1. not a step\n",
    "rules between": lambda text: text.replace("\n\n", "\n---\n"),
    "blank lines": lambda text: text.replace("\n", "  \n\n"),
    "indented": lambda text: re.sub(r"(?m)^", "\t", text),
    "aliases": lambda text: text.replace(": native_internal", ": 原生内置最优").replace(
        ": history_reuse", ": `歷史複用`"
    ),
    "both names": lambda text: text.replace(": history_reuse", ": history_reuse（历史复用）"),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_pool_as_people_write_it_reads_the_same(layout):
    assert read_pool(LAYOUTS[layout](CLEAN)) == read_pool(CLEAN)


def test_the_fewest_steps_win_and_a_tie_goes_to_the_lower_slot():
    assert [(plan.rank, plan.slot, plan.score) for plan in read_pool(CLEAN).ranking] == [
        (1, 1, 2),
        (2, 3, 2),
        (3, 2, 3),
    ]


def test_what_is_nested_in_a_step_is_part_of_it():
    nested = "1. prepare\n   1. first\n   2. second\n   ```\n## Plan 9\n5. x\n   ```\n   to 1.5 GB"
    assert read_pool(pool(2).replace("1. do part 1 of native_internal", nested)).ranking[0].score == 2


def test_the_template_is_a_valid_pool_once_it_is_filled_in():
    assert len(read_pool(re.sub("<.*>", "run it", TEMPLATE)).ranking) == 3
    with pytest.raises(Problem, match="unfilled"):
        read_pool(TEMPLATE)


@pytest.mark.parametrize(
    "step", ["N/A", "Not applicable: nothing to reuse", "不适用，没有旧代码", "TODO", "-" * 500_000], ids=len
)
def test_a_plan_whose_only_step_says_nothing_is_filtered(step):
    text = pool(2, 1).replace("do part 1 of history_reuse", step)
    assert [plan.slot for plan in read_pool(text).ranking] == [1]


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        (pool(1).replace("native_internal", "clever", 1), "unknown_dimension", 2),
        (pool(1).replace("dimension: native_internal\n", ""), "no_dimension", 1),
        (pool(1) + block(2, "原生内置", 1), "repeated_slot", 8),
        (pool(1, 1, 1) + block(4, "history_reuse", 1), "too_many", 19),
        (pool(1, verify=""), "no_verify", 5),
        (pool(1, verify="N/A"), "no_verify", 5),
        (pool(1).replace("1. do", "- do"), "unnumbered", 4),
        (pool(1).replace("steps:\n1. do", "steps: 1. look 2. do"), "unnumbered", 3),
        (pool(1).replace("steps:\n", ""), "no_steps_key", 3),
        (pool(1, 1).replace("## 方案 2\n", ""), "repeated_key", 7),
    ],
)
def test_a_breach_of_the_template_is_named_with_its_line(text, code, line):
    with pytest.raises(Problem) as problem:
        read_pool(text)
    assert (problem.value.code, problem.value.line) == (code, line)


@pytest.mark.parametrize(
    "line",
    [
        "评分: 9",
        "打分：8/10",
        "这是推荐方案",
        "3. 改配置（首选）",
        "我认为这个更好",
        "**Score:** 9/10",
        "3. ship it (recommended)",
        "I think this one is better",
        "This is the best option",
    ],
)
def test_self_rating_is_refused(line):
    with pytest.raises(Problem, match="self_rating"):
        read_pool(pool(2).replace("verify", f"{line}\nverify"))


@pytest.mark.parametrize(
    "step",
    [
        "update the score column",
        "set score: 0 in the fixture",
        "更新评分字段",
        "打开首选项",
        "preselect the best option",
        "将首选支付方式保存到数据库",
        "fix the recommended items widget",
    ],
)
def test_a_step_about_scores_is_not(step):
    assert read_pool(pool(2).replace("verify", f"3. {step}\nverify")).ranking[0].steps[-1] == step


@given(st.lists(st.integers(0, 5), min_size=3, max_size=3), st.permutations(range(3)))
def test_the_order_of_blocks_changes_nothing_and_a_filtered_slot_is_never_chosen(counts, order):
    shuffled = read_pool("".join(block(n, DIMENSIONS[slot], counts[slot]) for n, slot in enumerate(order, 1)))
    assert shuffled == read_pool(pool(*counts))
    assert [plan.score for plan in shuffled.ranking] == sorted(filter(None, counts))
    assert [slot.slot for slot in shuffled.filtered] == [slot for slot, count in enumerate(counts, 1) if not count]
