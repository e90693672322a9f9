import pytest

from pua.signals.tasks import classify_task

PROMPTS = {
    "debug": [
        "Fix the crash in the audit log",
        "Fix the TypeError in optimize.py",
        "Fix the deploy script",
        "login crashes on Safari",
        "Make the cart tests pass",
        "修復登入時的錯誤",
    ],
    "build": [
        "Add a test for the rounding bug",
        "implement CSV export",
        "新增一个导出按钮",
        "Delete the unused files",
        "Write a report generator",
    ],
    "review": ["Review this pull request for bugs", "帮我审查这段代码"],
    "research": [
        "Compare the two queue libraries",
        "调研一下消息队列",
        "What does this error mean?",
        "这个报错是什么意思？",
    ],
    "architecture": ["Should we split the billing service?", "设计订单系统的架构"],
    "performance": ["Fix the slow orders query", "首页加载太慢"],
    "operations": ["Deploy the worker to staging", "把新版本部署到生产", "Run the migration"],
    "vague": [
        "Have a look at this",
        "随便看看",
        "`fix` what now",
        "",
        "Write the README",
        "Write a blog post about our release",
        "写一篇发布公告",
    ],
}


@pytest.mark.parametrize(("task", "prompt"), [(task, prompt) for task in PROMPTS for prompt in PROMPTS[task]])
def test_the_kind_of_work(task, prompt):
    assert classify_task(prompt) == task
