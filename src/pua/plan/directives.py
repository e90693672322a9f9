"""What `pua plan` tells the model, in English and Chinese."""

from pua.wording import Text

SCRIPT = "python3 ~/.agents/skills/plan-select/scripts/plan_select.py"

DIRECTIVES = {
    "chosen": Text(
        "Carry out rank {rank} now, step by step, without asking. It has failed if: {verify}\n"
        "Judge by that alone. If it fails, call again with --fail {rank} --reason and what you measured.",
        "现在就按步骤执行第 {rank} 顺位，不必询问。失败判据：{verify}\n"
        "只按这条判据判断。失败时加上 --fail {rank} --reason 和实测结果再次调用。",
    ),
    "passed": Text(
        "The command passed. Rank {rank} stands unless its result meets this failure criterion: {verify}",
        "命令通过。第 {rank} 顺位成立，除非其产物符合这条失败判据：{verify}",
    ),
    "exhausted": Text(
        "No plan is left. Do not retry or write another pool. Stop with a report: verified facts, ruled out, "
        "narrowed scope, next step, hand-over.",
        "没有剩余方案了。不要重试，也不要另写方案池。请停下并报告：已验证事实、已排除可能、缩小范围、推荐下一步、交接信息。",
    ),
    "past_end": Text(
        "The pool's last rank is {plans}. If all have failed, stop with a report; otherwise call again with "
        "--pool alone.",
        "方案池只有 {plans} 个顺位。如果都已失败，请停下并报告；否则只带 --pool 再次调用。",
    ),
    "all_filtered": Text(
        "No slot has a plan with steps. Do not answer that there is no plan: ask the user for what is unclear.",
        "没有任何槽位写出了步骤。不要回答“无方案”：请向用户问清不明确的地方。",
    ),
    "no_file": Text(
        "The pool file does not exist. Write it from --template, or correct the path.",
        "方案池文件不存在。请按 --template 写好，或改正路径。",
    ),
    "no_blocks": Text(
        "The file has no plan block. Write the pool from --template and call again. If the task is too unclear for "
        "any step, ask the user.",
        "文件里没有方案块。请按 --template 写好后再次调用；如果需求模糊到写不出步骤，就去问用户。",
    ),
}

PROBLEMS = {
    "too_large": Text("The pool is over the limit of 1 MB. Shorten it.", "方案池超过了 1 MB 的上限，请缩短。"),
    "unreadable": Text("The pool cannot be read ({cause}).", "无法读取方案池（{cause}）。"),
    "encoding": Text("The pool is not UTF-8 text. Save it as UTF-8.", "方案池不是 UTF-8 文本，请另存为 UTF-8。"),
    "too_many": Text("There are more than 3 plans. Keep one for each dimension.", "方案多于 3 个，每个维度只留一个。"),
    "no_dimension": Text(
        "This plan has no `dimension:`. Add one of {names}.",
        "这个方案缺少 `dimension:`，请填 {names} 之一。",
    ),
    "unknown_dimension": Text(
        "Unknown dimension {value!r}. Use one of {names}.",
        "未知维度 {value!r}，请用 {names} 之一。",
    ),
    "repeated_slot": Text(
        "The plan at line {first} has the dimension {dimension} already. Keep one of the two.",
        "第 {first} 行的方案已经占用维度 {dimension}，两者只留一个。",
    ),
    "repeated_key": Text(
        "`{key}:` appears twice in one plan. Remove it, or start the next plan with `## Plan N`.",
        "一个方案里出现了两次 `{key}:`。请删去，或用 `## 方案 N` 另起一个方案。",
    ),
    "no_steps_key": Text(
        "These steps have no `steps:` above them. Add that line.", "这些步骤上方缺少 `steps:`，请补上。"
    ),
    "unnumbered": Text(
        "Steps must be numbered, one a line, as in `1. …`.",
        "步骤必须编号，每行一步，例如 `1. …`。",
    ),
    "unfilled": Text(
        "This plan still has the template's <…>. Fill it in, or remove the plan.",
        "这个方案里还留着模板的 <…>。请填好，或删去这个方案。",
    ),
    "no_verify": Text(
        "This plan has steps but no `verify:`. Add the measured result that would mean it failed.",
        "这个方案有步骤但没有 `verify:`。请写明什么实测结果算它失败。",
    ),
    "self_rating": Text(
        "A plan must not rate or recommend itself ({words!r}). Remove those words; the steps decide.",
        "方案不得自评或自荐（{words!r}）。请删去，排序只看步骤数。",
    ),
    "changed": Text(
        "The pool changed after its first A. Put it back as it was; a new task needs a new file name.",
        "方案池在首次判 A 之后被改动。请恢复原样；新任务请用新的文件名。",
    ),
    "bad_rank": Text("A rank is a whole number from 1, not {value!r}.", "顺位须是从 1 开始的整数，而不是 {value!r}。"),
    "no_reason": Text(
        "--fail needs --reason with the result that you measured.", "--fail 必须带 --reason，写明实测结果。"
    ),
    "already_failed": Text(
        "Rank {rank} has already failed and is not tried again. Call with --pool alone for the rank in force.",
        "第 {rank} 顺位已经失败，不能重试。只带 --pool 调用可查看当前顺位。",
    ),
    "not_in_force": Text(
        "Rank {in_force} is in force, not rank {rank}. Only that one can be checked or fail.",
        "当前是第 {in_force} 顺位，不是第 {rank} 顺位；只能校验它或报告它失败。",
    ),
    "skipped": Text(
        "Rank {rank} needs a recorded failure of every better rank. First use --fail {in_force} --reason.",
        "切到第 {rank} 顺位之前，更优的顺位都要有失败记录。请先用 --fail {in_force} --reason。",
    ),
}
AT_LINE = Text("Line {line}: ", "第 {line} 行：")

TEMPLATE = f"""Write a pool like this to ~/.agents/logs/plan_select/POOL-<time>.md, then run
  {SCRIPT} --pool FILE
and follow the directive that it prints. The plan with the fewest steps is chosen.
Leave out a block that you cannot fill. Do not rate or recommend a plan.
- native_internal uses only what is built in.
- history_reuse builds on code or results that exist already.
- iteration_efficiency takes the fewest rounds of change.

## Plan 1
dimension: native_internal
steps:
1. <an action>
2. <an action>
verify: <the measured result that means this plan failed, with its command in backticks>

## Plan 2
dimension: history_reuse
steps:
1. <an action>
verify: <the measured result that means this plan failed>

## Plan 3
dimension: iteration_efficiency
steps:
1. <an action>
verify: <the measured result that means this plan failed>"""
