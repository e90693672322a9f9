import itertools
import json
import shlex

from tests.real_hosts.drivers import anthropic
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
    Schedule,
    Shell,
    ShellIn,
    Write,
)

API_KEY = "sk-ant-dummy-key-for-a-local-mock"
COMPACTION_MARK = "create a detailed summary"
FULL_CONTEXT = 990_000


class ClaudeCode:
    name = "claude-code"
    program = INSTALLED / "claude-code/node_modules/.bin/claude"
    routes = ("module", "command-hooks")
    input_mark = "❯"

    def __init__(self, home, project):
        self.home, self.project = home, project
        self.numbers = itertools.count()
        self.permissions = ["--permission-mode", "manual", "--allowedTools", "Bash,Read,Edit,Write,Agent,EnterWorktree"]
        first_run = {
            "hasCompletedOnboarding": True,
            "customApiKeyResponses": {"approved": [API_KEY[-20:]], "rejected": []},
            "projects": {str(project): {"hasTrustDialogAccepted": True}},
        }
        (home / ".claude").mkdir()
        (home / ".claude.json").write_text(json.dumps(first_run), encoding="utf-8")

    def environment(self, model_url):
        return {
            "ANTHROPIC_API_KEY": API_KEY,
            "ANTHROPIC_BASE_URL": model_url,
            "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
            "DISABLE_AUTOUPDATER": "1",
            "DISABLE_ERROR_REPORTING": "1",
            "DISABLE_TELEMETRY": "1",
        }

    def headless(self, prompt, resume):
        return [self.program, "-p", prompt, *["--continue"] * resume, *self.permissions]

    def fork(self, prompt):
        return [*self.headless(prompt, resume=True), "--fork-session"]

    def interactive(self):
        return [self.program, *self.permissions]

    def choose_route(self, route):
        if route == "command-hooks":  # Leave what a version without modules would see.
            manifest = self.home / ".claude/skills/pua/hooks/hooks.json"
            declared = json.loads(manifest.read_text(encoding="utf-8"))
            del declared["modules"]
            manifest.write_text(json.dumps({"hooks": {}} | declared), encoding="utf-8")

    def forbid(self, program):
        self.permissions += ["--disallowedTools", f"Bash({program}:*)"]

    def read_request(self, path, body):
        messages = body["messages"]
        told = anthropic.since_last_answer(messages)
        agent = MAIN if body.get("tools") and "count_tokens" not in path else SIDE
        return Request(
            opening=anthropic.text_of(messages[0]["content"]),
            told=told,
            context=json.dumps([body.get("system"), body.get("tools"), messages], ensure_ascii=False),
            agent=COMPACTION if COMPACTION_MARK in told else agent,
        )

    def write_answer(self, path, body, action):
        if "count_tokens" in path:
            return "application/json", json.dumps({"input_tokens": 100})
        action, tokens = (action.action, FULL_CONTEXT) if isinstance(action, FillContext) else (action, 100)
        number = next(self.numbers)
        blocks = [{"type": "text", "text": action.text}] if isinstance(action, Say | Narrate) else []
        if not isinstance(action, Say):
            name, arguments = self.tool_call(action.action if isinstance(action, Narrate) else action)
            blocks.append({"type": "tool_use", "id": f"toolu_{number:024}", "name": name, "input": arguments})
        return anthropic.write_message(body, number, blocks, tokens)

    def tool_call(self, action):
        match action:
            case Shell(command):
                return "Bash", {"command": command}
            case ShellIn(folder, command):
                return "Bash", {"command": f"cd {shlex.quote(str(self.project / folder))} && {command}"}
            case Background(command):
                return "Bash", {"command": command, "run_in_background": True}
            case Read(path):
                return "Read", {"file_path": str(self.project / path)}
            case Write(path, text):
                return "Write", {"file_path": str(self.project / path), "content": text}
            case Edit(path, old, new):
                return "Edit", {"file_path": str(self.project / path), "old_string": old, "new_string": new}
            case Schedule(prompt):
                return "CronCreate", {"cron": "* * * * *", "prompt": prompt}
            case Delegate(task):
                agent = {"subagent_type": "general-purpose", "run_in_background": False}
                return "Agent", {"description": "Take a task", "prompt": task, **agent}
            case (name, arguments):
                return name, arguments
