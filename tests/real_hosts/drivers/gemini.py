import json
import re

from tests.real_hosts.harness.driver import INSTALLED
from tests.real_hosts.harness.requests import COMPACTION, MAIN, SIDE, Request
from tests.real_hosts.harness.script import (
    Background,
    Delegate,
    Edit,
    FillContext,
    Narrate,
    Read,
    Say,
    Shell,
    ShellIn,
    Write,
)

USED_CONTEXT = 50_000  # it keeps a summary only if that is smaller
FULL_CONTEXT = 600_000  # it compacts at half of its window
VARYING = re.compile(r"(?<=PGID: )\d+|(?<=_)\d{13}(?=_)")  # process ids, and the time in a call's id
SETTINGS = {
    "security": {"auth": {"selectedType": "gemini-api-key"}},
    "general": {"enableAutoUpdate": False, "enableAutoUpdateNotification": False},
    "privacy": {"usageStatisticsEnabled": False},
    "telemetry": {"enabled": False},
    "tools": {"useRipgrep": False},
    "model": {"name": "gemini-2.5-pro"},
}
# What the host's own judge of loops is told, which it asks from step 30.
NO_LOOP = {"unproductive_state_analysis": "None.", "unproductive_state_confidence": 0}


class Gemini:
    name = "gemini"
    program = INSTALLED / "gemini/node_modules/.bin/gemini"
    routes = ("command-hooks",)
    input_mark = " * "
    compacts_only_earlier_turns = True

    def __init__(self, home, project):
        self.root = home / ".gemini"
        (self.root / "policies").mkdir(parents=True)
        (self.root / "settings.json").write_text(json.dumps(SETTINGS), encoding="utf-8")
        (self.root / "trustedFolders.json").write_text(json.dumps({str(project): "TRUST_FOLDER"}), encoding="utf-8")

    def environment(self, model_url):
        return {"GEMINI_API_KEY": "dummy", "GOOGLE_GEMINI_BASE_URL": model_url, "GEMINI_CLI_NO_RELAUNCH": "true"}

    def headless(self, prompt, resume):
        return [*self.interactive(), *["--resume", "latest"] * resume, "-p", prompt]

    def interactive(self):
        return [self.program, "--yolo"]

    def choose_route(self, route):
        """There is only one."""

    def forbid(self, program):
        rule = f'toolName = "run_shell_command"\ncommandPrefix = "{program}"\ndecision = "deny"\npriority = 900\n'
        (self.root / f"policies/{program}.toml").write_text(f"[[rule]]\n{rule}", encoding="utf-8")

    def read_request(self, path, body):
        messages = body.get("contents", [])
        answers = [index for index, message in enumerate(messages) if message.get("role") == "model"]
        told = "\n".join(map(text_of, messages[max(answers, default=-1) + 1 :]))
        agent = MAIN if "streamGenerateContent" in path else COMPACTION if "<state_snapshot>" in told else SIDE
        context = json.dumps([body.get("systemInstruction"), body.get("tools"), messages], ensure_ascii=False)
        return Request("\n".join(map(text_of, messages[:1])), told, VARYING.sub("", context), agent)

    def write_answer(self, path, body, action):
        if "countTokens" in path:
            return "application/json", json.dumps({"totalTokens": 100})
        if "streamGenerateContent" not in path:
            wants_json = body.get("generationConfig", {}).get("responseMimeType") == "application/json"
            text = json.dumps(NO_LOOP) if wants_json else action.text
            return "application/json", json.dumps(chunk([{"text": text}], finishReason="STOP"))
        action, tokens = (action.action, FULL_CONTEXT) if isinstance(action, FillContext) else (action, USED_CONTEXT)
        text, action = (action.text, action.action) if isinstance(action, Narrate) else ("", action)
        if isinstance(action, Say) and not is_sub_agent(body):
            text, action = action.text, []
        calls = map(tool_call, action if isinstance(action, list) else [action])
        # Text comes in two pieces, as it does from a real model, which garbles the stop hook's own copy.
        head, tail = ([{"text": piece}] if piece else [] for piece in (text[: len(text) // 2], text[len(text) // 2 :]))
        last = chunk(
            [*tail, *({"functionCall": {"name": name, "args": args}} for name, args in calls)], finishReason="STOP"
        )
        last["usageMetadata"] = {"promptTokenCount": tokens, "candidatesTokenCount": 10, "totalTokenCount": tokens + 10}
        return "text/event-stream", "".join(
            f"data: {json.dumps(each)}\n\n" for each in [chunk(head)] * len(head) + [last]
        )


def chunk(parts, **fields):
    return {"candidates": [{"content": {"role": "model", "parts": parts}, "index": 0, **fields}]}


def text_of(message):
    results = (part.get("functionResponse", {}).get("response", part) for part in message["parts"])
    return "\n".join(str(result.get("text") or result.get("output") or result.get("error", "")) for result in results)


def is_sub_agent(body):
    return any(tool["name"] == "complete_task" for tool in body["tools"][0]["functionDeclarations"])


def tool_call(action):
    """A list of actions is played as one step, and a pair of name and arguments as it is."""
    match action:
        case Shell(command):
            return "run_shell_command", {"command": command}
        case ShellIn(folder, command):
            return "run_shell_command", {"command": command, "dir_path": folder}
        case Background(command):
            return "run_shell_command", {"command": command, "is_background": True}
        case Read(path):
            return "read_file", {"file_path": path}
        case Write(path, text):
            return "write_file", {"file_path": path, "content": text}
        case Edit(path, old, new):
            return "replace", {"file_path": path, "old_string": old, "new_string": new, "instruction": "Change it."}
        case Delegate(task):
            return "invoke_agent", {"agent_name": "generalist", "prompt": task}
        case Say(text):
            return "complete_task", {"result": {"response": text}}
    return action
