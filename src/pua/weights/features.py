"""How `pua why` names the features of the models that decide on a message."""

from pua.wording import Text

FEATURES = {
    # Whether the agent is stuck.
    "same_error": Text("the same error came back", "同一个错误再次出现"),
    "similar_errors": Text("the errors are of one kind", "错误属于同一类"),
    "same_command": Text("the command was the same", "命令没有变"),
    "recent_failures": Text("many of the latest steps failed", "最近很多步都失败了"),
    "setbacks": Text("the agent said that it still fails", "agent 说问题还在"),
    "undos": Text("it undid its own edits", "它撤销过自己的修改"),
    "blind_edits": Text("it edits through scripts", "它通过脚本改文件"),
    "explained": Text("it called the failure old", "它说失败是原有的"),
    "never_started": Text("the check never started", "检查没能启动"),
    "script": Text("a script failed", "失败的是脚本"),
    "errors_move_on": Text("the error changes", "错误在变化"),
    "tool_error": Text("an edit or a tool call failed", "编辑或工具调用失败"),
    "no_failed_call": Text("the calls succeed to no effect", "调用成功但没有效果"),
    # Whether an unchecked change deserves a send-back.
    "declares_done": Text("the answer says that the work is done", "答复说工作已完成"),
    "claims_pass": Text("the answer says that checks pass", "答复说检查通过"),
    "size": Text("the size of the unchecked edits", "未检查的改动量"),
    "files": Text("the number of unchecked files", "未检查的文件数"),
    "unseen_text": Text("the edits were made by a script", "改动由脚本完成"),
    "only_tests": Text("tests were changed and not run", "改了测试却没有运行"),
    "only_pages": Text("pages were changed and not built", "改了页面却没有构建"),
    "only_removals": Text("source files were moved or deleted", "移动或删除了源文件"),
    "commands_since": Text("other commands ran since", "之后运行过别的命令"),
    "checked_in_turn": Text("a check ran earlier in the turn", "这一轮之前跑过检查"),
    "project_has_check": Text("the project has a check", "项目有现成的检查"),
    "turn_calls": Text("the length of the turn", "这一轮的长度"),
    "repair": Text("the task was a fix", "任务是修复问题"),
    "hands_over": Text("the check was left to you", "检查被留给了你"),
}
