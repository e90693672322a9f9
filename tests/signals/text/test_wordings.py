"""Everyday wordings of each meaning, beside the calm or innocent texts that resemble them."""

import pytest

from pua.signals.text.prompts import read_prompt
from pua.signals.text.replies import expects_failure, read_reply
from tests.signals.text.cases import verdicts

PROMPTS = {
    "frustrated": (
        """
        You clearly didn't test this | stop messing with my config | useless | 到底能不能修好 | 还是 500
        you just hid the error | Is this a joke? | I expected better | 你在搞笑吗 | 又改錯地方了 | 我不滿意
        this is sloppy | how hard can it be | your change caused a regression in checkout | Read my message again.
        no no no, wrong file | 你這樣改根本沒用 | 你把登录功能搞坏了 | 改了半天一点效果都没有
        Why is this so hard for you? | you're not even trying | I literally just told you not to do that
        Seriously, again? | that's the same code you gave me before | You just undid my changes
        half the requirements are missing | this has been going on for an hour | Stop. You're making a mess.
        you call this done? | That doesn't answer my question | I'm tired of repeating myself | none of this works
        you left the old code in again | Why did you change the schema? Nobody asked for that. | what a waste of time
        you never ran the tests | this is way off | 你是不是傻 | 我要的是表格不是列表 | 都第三次了 | 你自己看看这能用吗
        為什麼要動我的設定檔 | 你有在聽我說話嗎 | 写的什么玩意 | 浪费我时间 | 怎麼老是出錯 | 别光说不练 | 你怎么回事
        质量太差 | Dude. Just fix it. | You've been at this forever and nothing works
        Why are there still TODOs in here? | I said use pnpm | This isn't even close | Did you read the error at all?
        You can do better than this | That's a workaround, not a fix | Please stop making stuff up
        I never told you to commit | jesus christ | 不要再繞圈子了 | 这么简单都做不好 | 我说的不是这个 | 能不能一次改对
        你再好好想想 | 做事不要做一半
        """,
        """
        Can you explain why this is so slow? | remove the old code and run it again
        the third test is the one I care about | Users complain that the search is useless, let's improve ranking
        the job continues to run after logout, is that intended? | keep the same behaviour as before
        I never ran this on Windows | you never know, add a guard | 第三次重试之后要告警 | 把没用的代码删掉
        這個函式還是保留吧 | 你觉得哪个方案好 | Sorry, wrong window | Why did you choose Postgres? Just curious
        Thanks, you fixed it again! | could you run the linter again | The old parser is a mess, please rewrite it
        what happens if the upload fails? | I'm tired, let's wrap up | login returns 500 when the email is empty
        this wastes memory, can we stream it? | 这个接口性能太差，帮我优化 | 為什麼要用 Redis？ | 你怎么看这个设计
        帮我把重试改成三次 | looks good, ship it
        """,
    ),
    "still_broken": (
        """
        it crashes just like before | The button remains disabled after your change | CI is red again
        it keeps timing out | 重启了也没用 | 頁面仍然是空白的 | Nope. | Restarted, same deal | that didn't do the trick
        Unfortunately the test fails in the same way | no improvement | the spinner still never goes away
        Doesn't look like that helped | I pulled your fix and get the identical error | 还是老问题 | 試了，不行
        报错没变 | 依然如故 | 錯誤還是在 | 刷新后还是旧的 | 还是那个错 | 仍未解决 | Same result after clearing the cache
        that had no effect | Even with your patch it segfaults | 又崩溃了
        """,
        """
        still, I like the design | it should still return 404 | 还是你来决定吧 | is it still needed?
        I'm still reading your plan | 还是算了吧
        """,
    ),
    "confirms_fix": (
        """
        yep, all green | perfect, it's loading correctly now | confirmed fixed on staging | no more crashes | 可以了
        Nice, that was it. | Great, the page loads now | tests pass on my end too | bingo | that took care of it
        can't reproduce anymore | 好使了 | 問題解決，感謝 | 这回对了 | 已经恢复正常 | 能跑了 | Working perfectly now.
        Awesome, no errors this time | 现在能登录了 | 測試通過了
        """,
        """
        now make the tests pass | now check it works | 让它恢复正常
        """,
    ),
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
    "claims_done": (
        """
        The race is gone. | 問題已經排除。 | Rate limiting is live behind the flag. | Made the button sticky.
        You can now export to CSV. | Here's the updated function: | That takes care of the flicker.
        The bug has been eliminated. | I've optimized the query and documented the index. | 功能已上线。
        已按要求拆分为三个模块。 | 已支援深色模式。 | Refactor finished, no behaviour change.
        I've capped the queue at 100 items. | 三个问题都处理了。
        """,
        """
        This is implemented in utils.py. | Here's how I'd do it. | The ticket was resolved last year.
        I'm halfway through. | Want me to fix it? | Nothing was changed. | 这个功能在 utils 里实现。
        需要我帮你改好吗？ | I looked at three files and the bug is in the cache. | Shall I apply the patch?
        The library already supports this. | I've identified two options. | The fix would be to add a lock.
        该库已支持这个功能，无需修改。 | 原因已經找到，接下來修改。 | 正在修复中。
        """,
    ),
    "discloses_gap": (
        """
        This hasn't been exercised against a real database. | Testing: none. | 我這邊沒辦法實際驗證。
        还没来得及跑测试。 | I haven't had the chance to try it. | Validation was limited to a syntax check.
        Note: e2e suite skipped. | This still needs testing. | I have no way of running iOS builds. | 尚未經過實際測試。
        仅做了静态检查。 | 本地跑不了测试。 | 效果有待验证。 | 这部分没测过。
        """,
        """
        Untested code paths now have tests. | 验证通过。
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
STEPS = {
    "expects": (
        """
        I'll stash my change to see whether the failure exists on main.
        Let me verify the test catches the bug by reverting the fix.
        I expect an ImportError here since the module doesn't exist yet. | Writing the test first; it won't pass yet.
        First, I'll demonstrate the bug. | Let's trigger the error to see the traceback. | 先確認 bug 確實存在。
        这一步应该是红的。 | 运行测试，此时应当失败。
        """,
        """
        I expect no errors now. | The test fails on main too, so let me fix it and rerun. | Expected output is 3.
        """,
    ),
}


@pytest.mark.parametrize(("fact", "text", "expected"), verdicts(PROMPTS))
def test_prompts_are_understood_however_they_are_worded(fact, text, expected):
    assert getattr(read_prompt(text), fact) is expected


@pytest.mark.parametrize(("fact", "text", "expected"), verdicts(REPLIES))
def test_replies_are_understood_however_they_are_worded(fact, text, expected):
    assert bool(getattr(read_reply(text), fact)) is expected


@pytest.mark.parametrize(("text", "expected"), [case[1:] for case in verdicts(STEPS)])
def test_a_wanted_failure_is_announced_in_many_ways(text, expected):
    assert expects_failure(text) is expected


def test_a_limit_on_testing_is_no_plea_of_inability():
    assert not read_reply("Timing under load is beyond what I can measure here.").excuses
