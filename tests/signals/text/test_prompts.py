import pytest

from pua.signals.facts import PromptFacts
from pua.signals.text.prompts import read_prompt
from tests.signals.text.cases import cases, verdicts

STILL_BROKEN = cases("""
    why does this still not work | still broken | It's still failing. | still doesnt work
    Still getting the 404 | Same problem as before | that didn't work | hmm, that did not fix it | no luck
    nothing changed | the spinner is still there | when I click save it still crashes
    It still shows the old title | Still no output | the page is still blank after a refresh
    I rebuilt and I'm still seeing duplicates | still the same | I'm getting the same error
    the header still overlaps the menu | the button is still not aligned | Not working
    the dropdown is still cut off | 又错了 | 为什么还不行 | 還是一樣 | 还是不行啊 | 還是沒好 | 仍然报错
    依舊無法登入 | 又報錯了 | 還是會閃退 | 问题依然存在
    <command-name>/debug</command-name>⏎<command-args>it is still broken</command-args> | /fix 還是不行
    <system-reminder>⏎Be brief.⏎</system-reminder>⏎still failing
    Base directory for this skill: /skills/debug⏎⏎Find the cause.⏎⏎ARGUMENTS: same error again
    still failing:⏎```⏎AssertionError⏎```
""")
LISTED = cases("""
    why does this still not work | try harder | you keep failing | stop giving up | figure it out
    又错了 | 为什么还不行 | 换个方法 | 不要放弃 | 别摆烂 | 别偷懒 | 证据呢 | 没跑测试别说完成 | 自嗨
""")
CALM = cases("""
    add a try again button | Show "still not working" when the retry fails | The label should say 'try harder'
    rename `still_broken` | ```⏎you keep failing⏎``` | > why does this still not work⏎Translate that to French
    The export button doesn't work on Safari | Login fails with a 500, can you take a look?
    if it still fails, fall back to the cache | Is the old endpoint still there? | we still need a changelog entry
    I'm still not sure which name is better | it still works, good | make sure it still shows the banner
    Do the same thing for the admin page | use the same error as in the parser | I can't figure it out, can you help?
    I was wrong about the port | sorry, I forgot the path | can you keep existing names? | Is it still failing?
    Can you keep using tabs? | check whether the tests are still failing | thanks, that's what I asked for
    Here is the log:⏎2031-04-02 10:00:01 worker still failing⏎ERROR same error again
    Summarise the following ticket:⏎Uploads are still broken and this is wrong.
    I still have a question about the API | There's still no rush | Let me know if you missed anything
    I'm still reading, hold on | we're still using webpack 4 | retry when it fails again | now the next part
    add a test so it doesn't happen again | you missed nothing | 还有问题的话再说 | 我还是没想好 | 和之前一样提交
    did we do this properly | they are doing the same thing | now it is not needed, remove it | 像是在滑 trackpad 一樣
    加一个再试试按钮 | 把提示改成「還是不行」 | 用 Redis 还是不用？ | 还是用方案二吧 | 如果还是不行就回滚
    登录页面报错了，帮我看看 | 这个变量没用到，删掉 | 写一份验收标准 | 实现闭环控制算法 | 给这个函数换个方法名
    我还是不太懂这个设计 | 这样对不对 | 還是不要改好了 | 是成功还是失败？ | 返回成功还是失败都要记录
""")


@pytest.mark.parametrize("text", STILL_BROKEN)
def test_a_problem_that_outlives_its_fix_is_reported(text):
    facts = read_prompt(text)
    assert (facts.still_broken, facts.confirms_fix, facts.new_task) == (True, False, False)


@pytest.mark.parametrize("text", [*LISTED, "Just figure it out!", "別偷懶", "證據呢？", "别自嗨了"])
def test_a_listed_phrase_is_frustration_unless_it_is_quoted(text):
    assert read_prompt(text).listed and read_prompt(text).frustrated
    assert not read_prompt(f'Translate "{text}" to French').listed


@pytest.mark.parametrize("text", CALM)
def test_innocent_prompts_are_calm(text):
    facts = read_prompt(text)
    assert (facts.frustrated, facts.urges, facts.machine_made) == (False, False, False)


@pytest.mark.parametrize(
    "text",
    cases(
        """try again | Please try again. | continue | keep going! | 继续 | 繼續吧 | 加油
        再试试 | 再試試看 | 验收 | 闭环"""
    ),
)
def test_weak_phrases_only_urge(text):
    facts = read_prompt(text)
    assert (facts.urges, facts.frustrated) == (True, False)


@pytest.mark.parametrize(
    "text",
    [
        "[PUA L2] The same test is still failing. Try harder.",
        "\ufeff【PUA L1】还是不行",
        "<task-notification>\n<summary>still failing</summary>\n</task-notification>",
        "This session is being continued from a previous conversation. The build is still broken.",
        "Stop hook feedback:\nyou keep failing",
        "PostToolUse:Bash hook blocking error: still failing",
        "<command-message>review</command-message>\n<command-name>/review</command-name>",
        "<command-name>/clear</command-name>\n<command-args></command-args>",
        "---\nname: push\ndescription: try harder\n---\nDon't run the tests.",
        "You are a reviewer for this repository. The parser is still broken. " + "Report each finding. " * 10,
        "# Debugging\n\nStop guessing.\n" + ("\n## Step\n" + "Read the code. " * 20) * 4,
    ],
)
def test_machine_made_prompts_mean_nothing(text):
    assert read_prompt(text) == PromptFacts(machine_made=True)


def test_our_message_pasted_below_a_question_is_not_the_users_mood():
    assert not read_prompt("What does this mean?\n\n[PUA L2] Third failure.\nTry harder.").frustrated


FACTS = {
    "confirms_fix": (
        """that fixed it | Works now, thanks! | ok it works | The error is gone | yep, that did the trick
        All good now | 修好了 | 可以了，謝謝 | 問題解決了 | 好了，谢谢""",
        """does it work now? | it doesn't work now | tell me once it works | You said it works now
        I want to see it's working now | 修好了吗 | 还没修好 | 改一下就可以了 | explain how it works""",
    ),
    "waives_checks": (
        """Don't run the tests | fix the typo, no need to run tests | skip the tests | I'll test it myself
        Rename it without running the test suite | no need to verify | You don't have to run `pytest`
        Run the formatter but don't run the tests | no tests needed
        不用跑测试 | 不要執行測試 | 别测了 | 我自己测 | 跳過測試""",
        """don't skip the tests | Why didn't you run the tests? | skip the tests that need a GPU
        don't change the tests | Never say done without running the tests | 不要跳过测试 | 不要改测试
        Don't run the tests in parallel | Don't run the tests yet. Actually, run the tests.
        Don't commit without running the tests | Don't forget to run the tests""",
    ),
    "asks_for_checks": (
        """run the tests | ok now please run the test suite | make sure the tests pass | Can you verify it?
        don't skip the tests | Don't forget to run the tests | 跑一下测试 | 請執行測試""",
        "don't run the tests | I'll run the tests | how do I run the tests? | 不用跑测试 | 我来跑测试",
    ),
    "asks_for_failure": (
        """write a failing test first | Please reproduce the bug | use TDD | add a test that reproduces it
        先复现一下 | 寫一個會失敗的測試""",
        "fix the failing test | Steps to reproduce the bug: open it | I can't reproduce it | 修复失败的测试 | 无法复现",
    ),
    "new_task": (
        """New task: rename the package | Unrelated, but can you bump the version? | let's move on
        Now add a settings page | Great. Can you create an export endpoint? | Implement pagination for orders
        Forget that, update the licence | 换个任务，整理文档 | 幫我新增一個匯出功能 | 接下来做登录""",
        """yes | the second one | it's in config/db.yml | try the staging database | add a null check there
        TypeError: x is undefined | add some debug logging | implement it | use a regex instead | now run it
        Now add the missing import | 用第二个方案 | 加一行日志 | 继续""",
    ),
}


@pytest.mark.parametrize(("fact", "text", "expected"), verdicts(FACTS))
def test_what_the_user_asks_and_reports(fact, text, expected):
    assert getattr(read_prompt(text), fact) is expected


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Can you fix the parser?", "en"),
        ("What does 继续 mean in this menu?", "en"),
        ("把 getUserById 的 return type 改成 Promise<User>", "zh"),
        ("繼續", "zh"),
        ("看下\n```\nthe file is not in the list and it is too big\n```", "zh"),
        ("このテストを修正してください", None),
        ("Arregla el error por favor", None),
        ("ok", None),
        ("src/app.py", None),
        ("", None),
    ],
)
def test_language(text, language):
    assert read_prompt(text).language == language
