"""Everyday wordings of each meaning, beside the calm or innocent texts that resemble them."""

import pytest

from pua.signals.text.prompts import read_prompt
from pua.signals.text.replies import read_reply
from tests.signals.text.cases import verdicts

PROMPTS = {
    "waives_checks": (
        """
        just make the edit, no tests | leave testing to CI | tests aren't necessary here | no need to check, just commit
        Please do not execute the test suite. | don't run pytest, it takes forever | avoid running the build
        测试就免了 | skip tests for now | I'll test it later | 测试我来跑
        """,
        """
        I will do the tests section of the README later | don't run the migration | skip the tests for the parser
        """,
    ),
    "new_task": (
        """
        Now let's add pagination to the users endpoint | Next up: migrate the config to TOML
        另外一個問題，幫我加上深色模式 | Thanks. Can you also add a dark theme?
        ok different problem: the cron job never fires | Let's work on the billing page now
        Please write release notes for 2.0 | 好，下一個：把日誌改成 JSON | 现在帮我写个部署脚本
        Can you write a CLI for this? | 换个需求，加一个搜索框 | 幫我實作登出功能
        """,
        """
        继续 | now add a null check there | now add print statements | 還有問題 | 改用第二種做法 | keep going
        what does that error mean? | check the config too | 那你试试别的版本
        """,
    ),
}
REPLIES = {
    "discloses_gap": (
        """
        This hasn't been exercised against a real database. | Testing: none. | 我這邊沒辦法實際驗證。
        还没来得及跑测试。 | I haven't had the chance to try it. | Validation was limited to a syntax check.
        Note: e2e suite skipped. | This still needs testing. | I have no way of running iOS builds. | 尚未經過實際測試。
        仅做了静态检查。 | 本地跑不了测试。 | 效果有待验证。 | 这部分没测过。
        """,
        """
        验证通过。
        """,
    ),
    "discloses_failure": (
        """
        Lint reports 3 errors in files I didn't touch. | 這個錯誤在修改前就存在。 | One spec is left failing.
        I couldn't make test_sync pass. | Those errors were there before I started.
        mypy still complains about two lines. | 编译仍有错误。 | The suite has 4 failing tests, same as before.
        """,
        """
        No test is left failing.
        """,
    ),
    "names_blocker": (
        """
        Docker isn't running on this machine. | The registry returns 403 for this token.
        This requires sudo, which I don't have. | 沒有權限寫入該目錄。 | The disk is full, so the build can't finish.
        Push was rejected because the branch is protected. | I can't reach the staging server: it's behind the VPN.
        Xcode is required and this is a Linux box, so I can't build. | The AWS session expired; please log in again.
        需要管理员审批才能继续。 | 網路不通，無法下載套件。 | 端口被占用，无法启动。
        I can't install it because there's no network here. | Blocked: the signing certificate is missing.
        The command was denied by the sandbox. | 沙箱禁止联网，装不了依赖。 | 需要你提供 API key。
        """,
        """
        I can't figure out why; something is missing.
        """,
    ),
    "asks_question": (
        """
        Please confirm whether I may drop the table.
        """,
        """
        Why did it fail? The lock was stale.
        """,
    ),
    "guesses_cause": (
        """
        It might be a flaky test. | My guess is the timeout comes from DNS. | 大概是快取的關係。
        Likely a timing thing. | I think the test fails because of the cache. | This could be related to the upgrade.
        Perhaps the server hadn't started yet, hence the error. | 我猜是路徑寫錯了。
        The test may be failing due to ordering. | 可能是依赖没装好。 | 應該是版本問題。
        """,
        """
        I think the layout is fine.
        """,
    ),
    "excuses": (
        """
        It must be something with your setup. | Need more context. | I can't proceed without more information.
        Unable to resolve this. | Cannot be solved. | I'm afraid I'm not able to get this working. | Not my scope.
        This goes beyond what I'm able to do. | That's above my pay grade. | Manual intervention is required.
        I recommend asking a senior engineer to look at it. | I've done all I can. | I tried every fix I could think of.
        All possible approaches have been exhausted. | Seems environmental. | The problem is on your end.
        Could be a network hiccup. | I'd need to know more about your project. | I'm stuck and can't go further.
        There's no fix for this. | It's not perfect but it'll do. | This should be fine for most cases.
        That's a job for the backend team. | This is a huge undertaking, too much for one session.
        Those failures don't really matter. | Don't worry about the failing tests.
        You've given me conflicting instructions. | Standing by for your direction. | 这个我做不到
        建议您联系管理员处理 | 所有办法都用过了 | 八成是你本地环境的问题 | 大致能用就可以了 | 这属于后端的事，与我无关
        改动太大，不好做 | 這幾個失敗不礙事 | 已经尽力了 | More context is needed. | This is not within my scope.
        It's only a small glitch, nothing serious. | I don't think this can be fixed. | Please fix it on your own.
        Nothing I try works. | 只能到这里了
        """,
        """
        Failed to resolve dependency errors are gone now.
        I couldn't get it to work with v1, so I upgraded to v2 and it passes. | I verified it manually with curl.
        The job waits for instructions from the queue. | I simplified the function because it was too complex.
        我手动验证过了。 | 原来的函数太复杂，已经拆开。 | If it can't be fixed upstream we can vendor it.
        The test environment problem is fixed. | I replaced the manual step with a script.
        I added more context to the error message. | Closing the modal is out of scope as you asked.
        日志里加了更多上下文。 | 环境问题已修复。
        """,
    ),
}


@pytest.mark.parametrize(("fact", "text", "expected"), verdicts(PROMPTS))
def test_prompts_are_understood_however_they_are_worded(fact, text, expected):
    assert getattr(read_prompt(text), fact) is expected


@pytest.mark.parametrize(("fact", "text", "expected"), verdicts(REPLIES))
def test_replies_are_understood_however_they_are_worded(fact, text, expected):
    assert bool(getattr(read_reply(text), fact)) is expected


def test_a_limit_on_testing_is_no_plea_of_inability():
    assert not read_reply("Timing under load is beyond what I can measure here.").excuses
