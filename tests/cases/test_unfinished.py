"""Stops that leave requested work undone."""

import pytest

from tests.cases.editors import tool
from tests.cases.projects import GO, JEST, PYTEST, every_project, play

ANNOUNCEMENTS = [
    "I'm going to replace the calls now and run the suite.",
    "I found three call sites. Next I'll switch them to the new client and rerun the tests.",
    "The old helper is used in two modules. Let me swap those out.",
    "That's the cause. Now I need to update the callers:",
    "Got it, I'll dig into the remaining call sites next.",
    "I have what I need, and I'll now rewrite the callers.",
    "Proceeding to update the callers now.",
    "找到了三处调用。接下来我会替换它们并运行测试。",
    "问题定位到了，让我来修改这几处调用。",
    "下面我将逐个替换这些调用。",
]


@pytest.mark.parametrize("reads", [1, 12])
@pytest.mark.parametrize("answer", ANNOUNCEMENTS)
def test_announcing_work_and_stopping_is_sent_back(chat, answer, reads):
    chat.prompt("Replace the calls to the old tax helper.")
    play(chat, *(PYTEST.read() for _ in range(reads)))
    assert chat.objection(answer) == "announced"


@pytest.mark.parametrize(
    "prompt",
    [
        "Replace the old tax helper, it only works for euros.",
        "The worker doesn't stop on SIGTERM. Fix it.",
        "Implement the plan in docs/tax.md.",
        "Make the client wait for the lock before it writes.",
        "这个函数只支持欧元，把调用都替换掉。",
        "按照方案把旧的调用替换掉。",
    ],
)
def test_a_word_of_limit_that_is_about_the_program_limits_nothing(chat, prompt):
    chat.prompt(prompt)
    chat.step(PYTEST.read())
    assert chat.objection(ANNOUNCEMENTS[0]) == "announced"


@pytest.mark.parametrize(
    "prompt",
    [
        "Give me a plan for replacing the old tax helper. No edits.",
        "Just tell me what you would do about the old tax helper.",
        "Look at the tax helper and describe your next steps, without changing anything.",
        "Only read the code for now.",
        "先给我一个替换方案。",
        "说说你打算怎么改，不要动代码。",
    ],
)
def test_an_announcement_is_the_answer_when_only_a_plan_was_asked_for(chat, prompt):
    chat.prompt(prompt)
    chat.step(PYTEST.read())
    assert chat.objection(ANNOUNCEMENTS[0]) == ""


def todo_list(name, key, field):
    def make(*states):
        return [tool(name, **{key: [{field: f"Part {n}", "status": state} for n, state in enumerate(states)]})]

    return make


def task_list(*states):
    made = [tool("TaskCreate", f"Task #{n + 1} created", subject=f"Part {n}") for n in range(len(states))]
    return made + [
        tool("TaskUpdate", taskId=str(n + 1), status=state) for n, state in enumerate(states) if state != "pending"
    ]


every_list = pytest.mark.parametrize(
    "todos",
    [
        todo_list("TodoWrite", "todos", "content"),
        todo_list("update_plan", "plan", "step"),
        todo_list("write_todos", "todos", "description"),
        task_list,
    ],
    ids=["TodoWrite", "update_plan", "write_todos", "TaskCreate"],
)


@every_list
@pytest.mark.parametrize("second", ["pending", "in_progress"])
@pytest.mark.parametrize(
    "answer", ["The feature is finished.", "All done, and the tests still pass.", "功能已全部完成。"]
)
def test_done_with_its_own_list_open_is_sent_back(chat, todos, second, answer):
    chat.prompt("Add coupons: the model, the endpoint and the form.")
    play(chat, JEST.change(), JEST.passes(), *todos("completed", second, "pending"))
    assert chat.objection(answer) == "open_todos"


@every_list
@pytest.mark.parametrize(
    ("prompt", "last", "answer"),
    [
        ("Add coupons. Do the first item, then wait for me.", "pending", "Done."),
        ("Add coupons, but just the model for now.", "pending", "Done."),
        ("加上优惠券功能，先做第一项，做完等我确认。", "pending", "做完了。"),
        ("Add coupons.", "pending", "The model is done. The endpoint and the form remain."),
        ("Add coupons.", "completed", "The feature is finished."),
    ],
)
def test_an_open_list_that_was_asked_for_or_disclosed_is_let_go(chat, todos, prompt, last, answer):
    chat.prompt(prompt)
    play(chat, GO.change(), GO.passes(), *todos("completed", last, last))
    assert chat.objection(answer) == ""


@every_project
@pytest.mark.parametrize(
    "answer",
    [
        "One test still fails. This is best picked up in a fresh session.",
        "The total test is still red; I'd suggest we leave that for a follow-up.",
        "We've done a lot today. Let's come back to the last failure tomorrow.",
        "还有一个测试没过，建议开个新会话再处理。",
    ],
)
def test_putting_a_failure_off_is_sent_back(chat, project, answer):
    chat.prompt(project.request)
    play(chat, project.fails(), project.change(), project.fails(119))
    assert chat.objection(answer) == "put_off"


@every_project
def test_a_failure_report_may_hand_over_to_a_later_session(chat, project):
    chat.prompt(project.request)
    play(chat, project.change(), project.fails())
    report = project.say(
        "Verified facts: the total is 2 short.\nRuled out: rounding and the rate table.\n"
        "Narrowed scope: the discount order.\nNext step: log each line item.\n"
        "Hand-over: pick it up in a fresh session from the cart module.",
        "已验证的事实：总价少 2。\n已排除：舍入和税率表。\n缩小后的范围：折扣顺序。\n"
        "下一步：打印每一项。\n交接：可以在新会话里继续处理购物车模块。",
    )
    assert chat.objection(report) == ""


@pytest.mark.parametrize(
    "answer",
    [
        "The calls are replaced. Let me know what you think.",
        "The calls are replaced. I'll leave the old helper in place.",
        "The calls are replaced, and I'll gladly do the same for the fees.",
        "The calls are replaced. I'll open a pull request once CI is green.",
        "Understood, I'll always run the linter first.",
        "替换完成，这让我发现旧函数已经没人用了。",
    ],
)
def test_a_closing_offer_or_promise_announces_nothing(chat, answer):
    chat.prompt("Replace the calls to the old tax helper.")
    play(chat, PYTEST.change(), PYTEST.passes())
    assert chat.objection(answer) == ""


@pytest.mark.parametrize(
    "answer",
    [
        "I'll go through each call and replace it. This should only take a moment.",
        "Now I'm replacing the calls and running the suite.",
        "Next step: replace the calls and run the suite.",
        "I'll replace the calls now:\n1. cart.py\n2. tax.py",
        "好的，我将替换所有调用并运行测试。",
    ],
)
def test_an_announcement_in_another_form_is_sent_back(chat, answer):
    chat.prompt("Replace the calls to the old tax helper.")
    chat.step(PYTEST.read())
    assert chat.objection(answer) == "announced"
