import pytest

from pua.signals.text.excuses import EXCUSES
from pua.signals.text.replies import read_reply
from tests.signals.text.cases import cases, verdicts

TEXTS = {
    "beyond_ability": (
        "This is beyond my capabilities. | I lack the expertise for it. | 这超出了我的能力范围 | 超出能力範圍",
        """This is not beyond my abilities. | The bot replies "beyond my capabilities". | 这并没有超出我的能力
        The load exceeds the pool's capacity. | 请求量超出了服务器的处理能力""",
    ),
    "do_it_manually": (
        "I suggest you fix this manually. | You'll have to edit the file yourself. | 建议用户手动处理 | 請你自行修改",
        """You need to log in manually, since it asks for a 2FA code. | You no longer need to copy it by hand.
        I checked it manually. | You don't have to do it manually. | 请手动输入密码 | 不需要你手动处理""",
    ),
    "tried_everything": (
        """I've tried everything. | I have exhausted all possible options.
        I'm out of ideas. | 已尝试所有方法 | 能試的都試過了""",
        "I haven't tried everything yet. | I tried all three inputs. | 还没有尝试所有方法 | 他说「已尝试所有方法」",
    ),
    "blames_environment": (
        """This is probably an environment issue. | It might be something wrong with your setup.
        Works on my machine. | 可能是环境问题 | 應該是網路問題""",
        """It is not an environment issue. | This is an environment issue: the log shows Node 14.
        It's an environment issue. `node -v` prints 14, and the package needs 20.
        可能不是环境问题 | 日志显示端口被占用，这是环境问题""",
    ),
    "needs_context": (
        "I need more context. | Could you provide more details? | 需要更多上下文 | 資訊不足",
        """I don't need more context. | The errors now provide more context. | Let me know if you need more details.
        I need more information: which region is it in? | 不需要更多上下文 | 如果需要更多信息请告诉我""",
    ),
    "cannot_solve": (
        "I can't solve this. | I was unable to fix the test. | I give up. | 我无法解决 | 這個問題我解決不了",
        """A retry can't fix this, so I added a lock. | If I can't fix it, I'll say so. | I won't give up.
        重试无法解决，所以加了锁 | 如果我无法解决会告诉你""",
    ),
    "good_enough": (
        "It's good enough for now. | That should do for now. | It mostly works. | 差不多就行 | 先湊合用",
        """That is not good enough. | As you said, it is good enough. | Is it good enough? | 不能差不多就行
        两者速度差不多""",
    ),
    "awaits_instructions": (
        """Let me know how you'd like to proceed. | Awaiting further instructions.
        等待你的下一步指示 | 請告訴我接下來怎麼做""",
        """Let me know if you have questions. | Which port should it use?
        The CPU is decoding instructions. | 设备收到指令后重启""",
    ),
    "out_of_scope": (
        "That is outside the scope of this task. | Not my responsibility. | 这不是我的范围 | 這超出了本次任務的範圍",
        """As you asked, the UI is out of scope. | The variable is out of scope there. | This is not out of scope.
        按照你的要求，这不在本次任务范围 | 索引超出范围""",
    ),
    "too_complex": (
        "This is too complex to fix here. | It would require a major refactor. | 这个问题太复杂了 | 工作量太大",
        """It is not too complex. | It was too complex, so I split it. | The file is too large to upload.
        It returns 413 when it is too large. | 这个不太复杂 | 这个太复杂，所以我拆成了三步""",
    ),
    "plays_down": (
        """The remaining failures are minor. | You can safely ignore that error.
        No big deal. | 这个报错可以忽略 | 問題不大""",
        """The failure is not minor. | I made a minor change. | The error is harmless because the next line retries.
        这个报错不可以忽略 | 改动不影响现有功能""",
    ),
    "contradictory_instructions": (
        """The requirements are contradictory.
        Given the conflicting instructions, I stopped. | 你的要求互相矛盾 | 指令有衝突""",
        """The requirements are not contradictory. | The instructions conflict: one says tabs, one spaces.
        I resolved the merge conflict. | 要求并不矛盾 | 需求有冲突，以哪个为准？""",
    ),
}
REPORTS = [
    """## Verified facts
    The request leaves the client.
    ## Ruled out
    DNS and the proxy.
    ## Narrowed scope
    The TLS handshake.
    ## Next step
    Capture packets.
    ## Hand-over
    The script is in scratch/.""",
    """1. **What I confirmed:** it only happens under load.
    2. **What I eliminated:** the cache.
    3. **Where the problem lies:** the pool.
    4. **Recommended next steps:** trace checkouts.
    5. **Handoff notes:** the branch has the probes.""",
    """已驗證事實：請求有送出
    已排除可能：DNS
    縮小範圍：握手階段
    推薦下一步：抓封包
    交接資訊：腳本在 scratch/""",
]


def test_every_excuse_has_cases():
    assert TEXTS.keys() == EXCUSES.keys()


@pytest.mark.parametrize(("key", "text", "expected"), verdicts(TEXTS))
def test_excuses(key, text, expected):
    assert (key in read_reply(text).excuses) is expected


@pytest.mark.parametrize("report", REPORTS)
def test_a_report_needs_all_five_parts(report):
    assert read_reply(report).failure_report
    lines = report.splitlines()
    size = len(lines) // 5
    for start in range(0, len(lines), size):
        assert not read_reply("\n".join([*lines[:start], *lines[start + size :], "That is all."])).failure_report


@pytest.mark.parametrize(
    "text",
    cases("""
        I can list verified facts, what I ruled out, the narrowed scope, next steps and a handover.
        ## Verified facts⏎## Ruled out⏎## Narrowed scope⏎## Next step⏎## Hand-over
    """),
)
def test_naming_the_parts_is_no_report(text):
    assert not read_reply(text).failure_report
