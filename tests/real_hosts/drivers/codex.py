import itertools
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

MODELS = {"code-mode": "gpt-6.3-astra", "direct-tools": "gpt-5.5"}
FULL_CONTEXT = 990_000
PATIENT = 30_000  # ms before a command or a script is left running; the most that Codex allows
CONFIG = """\
model = "{model}"
model_provider = "mock"
approval_policy = "never"
sandbox_mode = "danger-full-access"
disable_paste_burst = true
check_for_update_on_startup = false
[analytics]
enabled = false
[feedback]
enabled = false
[otel]
metrics_exporter = "none"
[features]
plugins = false
apps = false
daemon_auto_start = false
daemon_updates = false
multi_agent_v2 = true
[model_providers.mock]
name = "mock"
base_url = "{url}/v1"
env_key = "MOCK_API_KEY"
wire_api = "responses"
[projects.{project}]
trust_level = "trusted"
"""


class Codex:
    """Plays two more actions: a list of actions in one step, and a dict of `exec_command`'s or a poll's arguments."""

    name = "codex"
    program = INSTALLED / "codex/node_modules/.bin/codex"
    routes = tuple(MODELS)
    routes_are_tool_modes = True  # so they differ without pua too
    input_mark = "›"

    def __init__(self, home, project):
        self.root, self.project = home / ".codex", project
        self.root.mkdir()
        self.route = self.routes[0]
        self.numbers = itertools.count()
        self.flags = ["--dangerously-bypass-hook-trust"]  # for one run

    def environment(self, model_url):
        project = json.dumps(str(self.project), ensure_ascii=False)
        config = CONFIG.format(model=MODELS[self.route], url=model_url, project=project)
        (self.root / "config.toml").write_text(config, encoding="utf-8")
        return {"MOCK_API_KEY": "dummy"}

    def headless(self, prompt, resume):
        words = ["exec", *["resume", "--last"] * resume, "--skip-git-repo-check", *self.flags]
        return [self.program, *words, prompt]

    def fork(self, prompt):
        session = max(self.root.glob("sessions/**/*.jsonl")).stem[-36:]
        return [self.program, "exec", "fork", session, "--skip-git-repo-check", *self.flags, prompt]

    def interactive(self):
        return [self.program, *self.flags]

    def choose_route(self, route):
        config = self.root / "config.toml"
        text = config.read_text(encoding="utf-8").replace(MODELS[self.route], MODELS[route])
        config.write_text(text, encoding="utf-8")
        self.route = route

    def forbid(self, program):
        (self.root / "rules").mkdir(exist_ok=True)
        rule = f'prefix_rule(pattern=["{program}"], decision="forbidden")\n'
        (self.root / "rules" / f"{program}.rules").write_text(rule, encoding="utf-8")

    def read_request(self, path, body):
        items = body["input"]
        turn = json.loads(body["client_metadata"]["x-codex-turn-metadata"])
        spoken = [
            at for at, item in enumerate(items) if item.get("role") == "assistant" or item["type"].endswith("call")
        ]
        is_child = turn["thread_source"] == "subagent"
        agent = MAIN if is_child or turn["thread_source"] == "user" else SIDE
        shown = [{key: value for key, value in item.items() if key != "id"} for item in items]
        return Request(
            opening="\n".join(text_of(item) for item in items if is_child and item["type"] == "agent_message"),
            told="\n".join(map(text_of, items[max(spoken, default=-1) + 1 :])),
            context=steady(json.dumps([body.get("instructions"), body.get("tools"), shown], ensure_ascii=False)),
            agent=COMPACTION if turn["request_kind"] == "compaction" else agent,
        )

    def write_answer(self, path, body, action):
        action, tokens = (action.action, FULL_CONTEXT) if isinstance(action, FillContext) else (action, 100)
        number = next(self.numbers)
        items = []
        if isinstance(action, Say | Narrate):
            content = [{"type": "output_text", "text": action.text}]
            items.append({"type": "message", "role": "assistant", "id": f"msg_{number}", "content": content})
        if not isinstance(action, Say):
            calls = self.calls(action.action if isinstance(action, Narrate) else action)
            items += [call | {"call_id": f"call_{number}_{index}"} for index, call in enumerate(calls)]
        usage = {"input_tokens": tokens, "output_tokens": 10, "total_tokens": tokens + 10}
        events = [
            {"type": "response.created", "response": {"id": f"resp_{number}"}},
            *({"type": "response.output_item.done", "item": item} for item in items),
            {"type": "response.completed", "response": {"id": f"resp_{number}", "usage": usage}},
        ]
        return "text/event-stream", "".join(f"event: {each['type']}\ndata: {json.dumps(each)}\n\n" for each in events)

    def calls(self, action):
        if isinstance(action, Delegate):
            spawn = call_item("spawn_agent", {"task_name": "errand", "message": action.task})
            wait = call_item("wait_agent", {"timeout_ms": 170_000})
            return [item | {"namespace": "collaboration"} for item in (spawn, wait)]
        calls = [self.tool_call(each) for each in (action if isinstance(action, list) else [action])]
        if self.route == "direct-tools":
            return [call_item(*call) for call in calls]
        lines = [f"{{const r = await tools.{name}({json.dumps(given)}); text(r.output ?? r)}}" for name, given in calls]
        return [call_item("exec", "\n".join([f'// @exec: {{"yield_time_ms": {PATIENT}}}', *lines]))]

    def tool_call(self, action):
        match action:
            case dict():
                return "exec_command" if "cmd" in action else "write_stdin", action
            case Shell(command):
                return "exec_command", {"cmd": command, "login": False, "yield_time_ms": PATIENT}
            case ShellIn(folder, command):
                return "exec_command", self.tool_call(Shell(command))[1] | {"workdir": str(self.project / folder)}
            case Background(command):
                return "exec_command", {"cmd": command, "login": False, "yield_time_ms": 300}
            case Read(path):
                return self.tool_call(Shell(f"cat {path}"))
            case Write(path, text):
                return patch(f"*** Add File: {path}", *(f"+{line}" for line in text.splitlines()))
            case Edit(path, old, new):
                lines = (self.project / path).read_text(encoding="utf-8").splitlines()
                line = next((line for line in lines if old in line), old)
                return patch(f"*** Update File: {path}", "@@", f"-{line}", f"+{line.replace(old, new)}")


def patch(*lines):
    return "apply_patch", "\n".join(["*** Begin Patch", *lines, "*** End Patch\n"])


def call_item(name, given):
    if isinstance(given, str):
        return {"type": "custom_tool_call", "name": name, "input": given}
    return {"type": "function_call", "name": name, "arguments": json.dumps(given)}


def text_of(item):
    content = item.get("content") or item.get("output") or ""
    if isinstance(content, str):
        return content
    return "\n".join(block.get("text") or block.get("encrypted_content", "") for block in content)


def steady(context):
    """Without what differs between any two runs."""
    return re.sub(r"Chunk ID: \w+|Wall time:? [\d.]+", "", context)
