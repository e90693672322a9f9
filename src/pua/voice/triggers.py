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
        "A claim of done needs a check that passed after the last code change.",
        "声称完成之前，最后一次改代码之后必须有检查通过。",
    ),
}
