"""When each trigger fires, in a sentence."""

from pua.wording import Text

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
    "method": Text(
        "From L2 a question waits for debugging steps 1 to 4, and from L3 a stop waits for the checklist. Once each.",
        "L2 起，提问之前要先走完调试步骤 1 到 4；L3 起，停下之前要先完成清单。各打回一次。",
    ),
    "diagnosis": Text(
        "From L2, and always in `on`, a fix needs a diagnosis line and should touch the place that it names.",
        "L2 起（`on` 模式下始终），动手修之前要写诊断，并处理诊断指出的位置。",
    ),
    "switch": Text(
        "The agent answered the three questions that gate a change of method.",
        "agent 回答了切换方法之前的三个问题。",
    ),
    "report": Text(
        "A failure report with all five parts ends the pressure.",
        "五个部分齐全的失败报告会解除压力。",
    ),
    "lesson": Text(
        "An error that was solved in this repository came back.",
        "本仓库里解决过的错误再次出现。",
    ),
    "briefing": Text(
        "In `on`, sessions, tasks and sub-agents start with the method; sub-agents also when their parent is failing.",
        "`on` 模式下，会话、任务和子 agent 开始时都会交代方法；上级正在失败时也会交代子 agent。",
    ),
    "plan": Text(
        "The agent is held to the plan that `pua plan` chose, and in `on` an execution task starts with a pool.",
        "agent 要按 `pua plan` 选出的方案执行并校验；`on` 模式下，执行类任务从方案池开始。",
    ),
    "gate": Text(
        "In `on`, each delivery passes the confidence gate.",
        "`on` 模式下，每次交付都要过门禁。",
    ),
    "mark": Text(
        "A `[PUA生效 🔥]` mark earns credit for work beyond the request that the record shows.",
        "`[PUA生效 🔥]` 标记只有超出要求、且有记录为证，才会得到认可。",
    ),
    "survey": Text(
        "Now and then, a delivery in a session where pua spoke brings one question for you.",
        "pua 发过言的会话交付任务时，偶尔会问你一个问题。",
    ),
    "contract": Text(
        "Your contract protects tests and verifiers, and its verify commands decide. `/pua contract clear` lifts it.",
        "你的契约保护测试和验证器，并由验证命令裁定是否完成。用 `/pua contract clear` 解除。",
    ),
    "loop": Text(
        "Your loop sends the agent back until the task is verified. `/pua loop cancel` ends it.",
        "你的循环会把 agent 打回，直到任务通过验证。用 `/pua loop cancel` 结束。",
    ),
    "guard": Text(
        "A failing test was skipped or lost an assertion. Once a streak.",
        "失败中的测试被跳过或被删掉了断言。每轮连续失败只提醒一次。",
    ),
    "rerun": Text(
        "While SPINNING, running the failed command again with nothing changed is denied once.",
        "原地打转时，什么都没改就重跑失败的命令，会被拦下一次。",
    ),
}
