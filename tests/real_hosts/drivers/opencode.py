import itertools
import json

from tests.real_hosts.harness.driver import INSTALLED
from tests.real_hosts.harness.requests import COMPACTION, MAIN, SIDE, Request
from tests.real_hosts.harness.script import (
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

COMPACTION_MARK = "anchored summary"
CONTEXT = 100_000


def text_of(message):
    content = message.get("content") or ""
    return content if isinstance(content, str) else "\n".join(part.get("text", "") for part in content)


class OpenCode:
    name = "opencode"
    program = INSTALLED / "opencode/node_modules/.bin/opencode"
    routes = ("plugin",)
    input_mark = "┃"
    marks_below_input = 2  # the mark is the box's whole left edge

    def __init__(self, home, project):
        self.project = project
        self.numbers = itertools.count()
        self.settings = home / ".config/opencode/opencode.json"
        self.settings.parent.mkdir(parents=True)

    def environment(self, model_url):
        provider = {
            "npm": "@ai-sdk/openai-compatible",
            "options": {"baseURL": f"{model_url}/v1", "apiKey": "dummy"},
            "models": {"scripted": {"limit": {"context": CONTEXT, "output": 4000}}},
        }
        settings = {"model": "mock/scripted", "provider": {"mock": provider}, "enabled_providers": ["mock"]}
        settings |= {"autoupdate": False, "share": "disabled", "snapshot": False}
        self.settings.write_text(json.dumps(settings), encoding="utf-8")
        switches = ("AUTOUPDATE", "MODELS_FETCH", "LSP_DOWNLOAD", "DEFAULT_PLUGINS")
        return {"npm_config_offline": "true", **{f"OPENCODE_DISABLE_{switch}": "true" for switch in switches}}

    def headless(self, prompt, resume):
        return [self.program, "run", *["--continue"] * resume, prompt]

    def fork(self, prompt):
        return [*self.headless(prompt, resume=True), "--fork"]

    def interactive(self):
        return [self.program]

    def choose_route(self, route):
        """There is only one."""

    def forbid(self, program):
        settings = json.loads(self.settings.read_text(encoding="utf-8"))
        settings["permission"] = {"bash": {f"{program} *": "deny"}}
        self.settings.write_text(json.dumps(settings), encoding="utf-8")

    def read_request(self, path, body):
        messages = [message for message in body["messages"] if message["role"] != "system"]
        unanswered = list(itertools.takewhile(lambda message: message["role"] != "assistant", reversed(messages)))
        told = "\n".join(map(text_of, reversed(unanswered)))
        return Request(
            opening=text_of(messages[0]),
            told=told,
            context=json.dumps([body.get("tools"), body["messages"]], ensure_ascii=False),
            agent=MAIN if body.get("tools") else COMPACTION if COMPACTION_MARK in told else SIDE,
        )

    def write_answer(self, path, body, action):
        action, tokens = (action.action, CONTEXT) if isinstance(action, FillContext) else (action, 100)
        deltas = [{"role": "assistant", "content": action.text if isinstance(action, Say | Narrate) else None}]
        if not isinstance(action, Say):
            name, arguments = self.tool_call(action.action if isinstance(action, Narrate) else action)
            function = {"name": name, "arguments": json.dumps(arguments)}
            call = {"index": 0, "id": f"call_{next(self.numbers)}", "type": "function", "function": function}
            deltas.append({"tool_calls": [call]})
        end = {"index": 0, "delta": {}, "finish_reason": "stop" if isinstance(action, Say) else "tool_calls"}
        usage = {"prompt_tokens": tokens, "completion_tokens": 10, "total_tokens": tokens + 10}
        chunks = [
            *({"choices": [{"index": 0, "delta": delta}]} for delta in deltas),
            {"choices": [end], "usage": usage},
        ]
        return "text/event-stream", "".join(f"data: {data}\n\n" for data in [*map(json.dumps, chunks), "[DONE]"])

    def tool_call(self, action):
        match action:
            case Shell(command):
                return "bash", {"command": command, "description": "Run it"}
            case ShellIn(folder, command):
                return "bash", {"command": command, "description": "Run it", "workdir": str(self.project / folder)}
            case Read(path):
                return "read", {"filePath": str(self.project / path)}
            case Write(path, text):
                return "write", {"filePath": str(self.project / path), "content": text}
            case Edit(path, old, new):
                return "edit", {"filePath": str(self.project / path), "oldString": old, "newString": new}
            case Delegate(task):
                return "task", {"description": "Take a task", "prompt": task, "subagent_type": "general"}
