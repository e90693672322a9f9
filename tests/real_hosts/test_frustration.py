import re

from tests.real_hosts.harness.script import Say
from tests.real_hosts.project import PAUSE, TASK, attempts


def test_a_frustrated_prompt_in_chinese_gets_a_message_in_chinese(desk):
    desk.turn(TASK, [*attempts(1), PAUSE])
    run = desk.turn("为什么还不行？又错了！", [Say("你希望 total 返回总和还是个数？")], resume=True)

    [tag] = run.tags()
    message = run.of()[0].told.partition(tag)[2].strip().splitlines()[0]
    assert len(re.findall(r"[\u4e00-\u9fff]", message)) > len(message) / 2
