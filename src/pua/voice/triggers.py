"""When each trigger fires, in a sentence."""

from pua.voice.text import Text

TRIGGERS = {
    "failures": Text(
        "2, 3, 4 and 5 failed attempts at one goal bring L1 to L4.",
        "同一目标失败 2、3、4、5 次，分别对应 L1 到 L4。",
    ),
    "breakthrough": Text(
        "The check passed after three or more failed attempts.",
        "失败三次以上之后，检查通过了。",
    ),
    "restored": Text(
        "A level that was reached comes back after compaction or resume.",
        "上下文压缩或会话恢复之后，恢复此前的等级。",
    ),
    "frustration": Text(
        "Your prompt showed dissatisfaction, or urged the agent on after a failure.",
        "你的消息表达了不满，或在失败之后催促继续。",
    ),
    "stop": Text(
        "A claim of done needs a check that passed after the last code change, and giving up needs a concrete reason.",
        "声称完成，须在最后一次改代码之后有检查通过；放弃则须有具体的理由。",
    ),
    "habit": Text(
        "One spot was reworked again and again unchecked, or a fix broke a test that had passed.",
        "同一处反复修改却不检查，或一次修复弄坏了原本通过的测试。",
    ),
    "rerun": Text(
        "While SPINNING, running the failed command again with nothing changed is denied once.",
        "原地打转时，什么都没改就重跑失败的命令，会被拦下一次。",
    ),
}
