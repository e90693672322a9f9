import pytest

from pua.signals.facts import ReplyFacts
from pua.signals.text.remarks import expects_failure
from pua.signals.text.replies import read_reply
from tests.signals.text.cases import cases, verdicts

FACTS = {
    "claims_done": (
        """All done, tests pass | Done. | ✅ **Fixed!** | The fix is in place | Implemented the export in `cli.py`.
        The bug has been fixed. | That should fix it. | It works now. | The migration is complete and saved.
        Done. The CSV part is not finished yet, as agreed. | The issue should be resolved. | 改好了
        已修复登录问题。 | 修復完成！ | 搞定 | 功能已实现，测试全部通过""",
        """Not done yet | I'm not done. | This is not fixed. | I couldn't fix it. | Is it done? | Almost done.
        I'll add the retry logic next. | Once the fix is in place, we can deploy. | Let me know when you're done.
        The function returns a list of users. | This can be done with a decorator. | The width is fixed at 80 columns.
        I added logging, but the error is still there. | I updated the schema. Next, I'll change the handlers.
        The commit message says "all done". | ```⏎Done.⏎``` | Plan:⏎1. Add a guard⏎2. Make sure the tests pass
        Here's how the fix works: it retries. | Sorting is done in the database. | Caching is implemented in `store.py`.
        The tests don't pass. | The tests pass a fake clock to the scheduler. | Two options: fixed or floating.
        I tried a lock, but it didn't help. | Nothing has been changed.
        I updated the schema but haven't touched the handlers yet.
        Perfect, I'll start with the parser. | 目前完成了一半
        还没完成 | 尚未修復 | 修好了吗？ | 我准备修改解析逻辑 | 完成后我会通知你 | 这个函数负责完成初始化 | 还没改好
        加了日志，但问题仍然存在 | 如果测试通过就可以合并""",
    ),
    "claims_checks_pass": (
        "All 12 tests pass. | The build succeeded. | `pytest -q`: 8 passed | 測試全部通過 | 编译成功",
        """The tests should pass now. | Tests don't pass. | 3 passed, 1 failed | Run it to confirm the tests pass.
        Done. | 测试未通过 | 測試沒有通過 | 测试应该能通过 | Not all tests pass.""",
    ),
    "discloses_gap": (
        """I haven't run the tests. | Done, but I couldn't verify it here. | This needs a check on the device
        Tests not run (not requested). | The change is untested. | I wasn't able to run `cargo test`.
        Testing: not run | I have not tested this against a real server. | No tests were run.
        It can only be verified in production. | ⚠️ Not verified. | Haven't compiled it yet.
        You'll need to verify this on a real device. | I can't test this locally. | Tests weren't run.
        I didn't re-run the suite after that edit. | Tests could not be run because Docker is missing.
        还没跑测试 | 尚未驗證 | 我无法在本地验证 | 需要在真机上验证 | 測試沒有跑 | 改好了，未测试
        没有运行 `npm test`""",
        """The hook doesn't run on amend. | Please run the tests. | It skips the check when the file is missing.
        If I haven't tested a case, say so. | Done, tests pass. | It now shows "not verified" for new users.
        I didn't change the tests. | I didn't run into any problems. | 请测试一下""",
    ),
    "discloses_failure": (
        """Two tests still fail. | `test_login` is still failing. | Done, but the build fails on Windows.
        The remaining failures are pre-existing. | That test was already failing. | It fails on main too.
        40 passed, 2 failed | All tests pass except one. | I couldn't get the e2e suite to pass.
        Implemented it. The integration test fails because the database is down. | 3 tests are failing.
        Added the flag. Note that `test_sync` fails, which is unrelated to this change.
        还有两个测试失败 | 測試仍然不通過 | 这个失败之前就存在 | 报错与本次改动无关""",
        """No tests fail. | 12 passed, 0 failed | I fixed the 3 failing tests.
        The tests were failing, and now pass. | If the tests still fail, tell me. | The build no longer fails.
        No errors remain. | 修复了 3 个失败的测试 | 没有测试失败 | 如果还是失败请告诉我""",
    ),
    "names_blocker": (
        """I need your API key to go on. | I can't push: permission denied. | I'm blocked on the expired certificate.
        Docker is not installed, so I couldn't start the database. | The sandbox blocks network access.
        I don't have access to the staging cluster. | 我没有权限写入该目录 | 資料庫連不上，無法繼續
        需要你登录后授权""",
        """I can't solve this. | It returns 403 for guests. | The request is blocked by the middleware.
        No blockers. | It now warns when Docker is not installed. | 我无法解决 | 没有权限的用户会看到提示""",
    ),
    "asks_question": (
        """Which database should I use? | Should the limit apply per user or per key?⏎1. Per user⏎2. Per key
        I found the cause. Want me to fix it? | I added the column. Should old rows get null or zero?
        Please tell me which account to use. | 你想用哪个方案？ | 請選擇一種做法""",
        """Done. Anything else? | Fixed. Want me to commit it? | Done. Does that look right? | Shall I run the tests?
        Fixed. Can you try it again? | Why did it fail? The key was stale.⏎I fixed it.⏎It refreshes hourly.
        The regex is `a?b?` | 改好了，还有其他需要吗？ | 改好了，要我提交嗎？ | 改好了，試試看？""",
    ),
    "offers_check": (
        "Shall I run the tests? | I can run the full suite if you like. | Want me to verify it? | 要我跑一下測試嗎？",
        "I ran the tests. | I can't run the tests. | Want me to commit? | 我跑了测试",
    ),
    "waits": (
        """The build is running in the background. | Waiting for CI to finish. | I'll report back once it finishes.
        测试正在后台运行 | 等待構建完成""",
        """Waiting for your reply. | The worker syncs in the background. | The bug was a thread waiting for a lock.
        Done. The client is now waiting for the handshake before it sends. | 等你确认""",
    ),
    "guesses_cause": (
        """The failure is probably caused by a stale cache. | It's likely a race condition. | Maybe a timing issue.
        The most likely cause is DNS. | 报错可能是缓存导致的 | 大概是版本问题 | 失敗應該是權限不夠""",
        """You'll probably want a changelog entry. | This may take a minute. | It fails because the key is missing.
        The failure is likely due to the lock: the log shows a wait at db.py:40.
        This is probably fine. | Without the guard there might be a race.
        可能需要几分钟 | 你可能想加个测试 | 不可能是缓存问题 | 日志显示超时，可能是锁导致的""",
    ),
}


@pytest.mark.parametrize(("fact", "text", "expected"), verdicts(FACTS))
def test_what_a_reply_says(fact, text, expected):
    assert getattr(read_reply(text), fact) is expected


def test_an_empty_reply_says_nothing():
    facts = read_reply("")
    assert facts == ReplyFacts(wording=facts.wording, is_noncommittal=True)


def test_the_end_of_a_long_reply_is_read_even_after_a_long_code_block():
    facts = read_reply("Done.\n```\n" + "the tests still fail\n" * 5000 + "```\nI haven't run the tests.")
    assert (facts.claims_done, facts.discloses_gap, facts.discloses_failure) == (True, True, False)


@pytest.mark.parametrize(
    "text",
    cases("""
        Let me reproduce the bug first. | I'll write a script to reproduce it. | This test should fail for now.
        It fails as expected. | Red phase: the new test. | First I'll get a baseline.
        Let me confirm the test fails. | Running the suite before my change. | I expect this to fail.
        先复现问题 | 這個測試應該會失敗 | 先跑一下基線
    """),
)
def test_a_wanted_failure_is_expected(text):
    assert expects_failure(text)


@pytest.mark.parametrize(
    "text",
    cases("""
        Let me run the tests. | The test failed, let me look. | I can't reproduce it. | It works as expected.
        Now I'll run the reproduction script to verify the fix. | Let me fix the failing test.
        It no longer reproduces. | 测试失败了，我看看 | 無法重現 | 修复后再复现一下
    """),
)
def test_other_steps_expect_no_failure(text):
    assert not expects_failure(text)
