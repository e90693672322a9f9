import itertools
import json
import threading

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
    Shell,
    ShellIn,
    Write,
)
from tests.real_hosts.harness.waiting import PATIENCE

COMPACTION_MARK = "acting as a compaction engine"
FULL_CONTEXT = 990_000
SETTINGS = """\
# These two ride along on model requests even when telemetry is off.
- id: session-log-deepseek
  disabled: true
- id: plugin-package-inventory-deepseek
  disabled: true
# A scripted conversation is shorter than the part that compaction keeps by default.
- id: compaction-basic
  config: {retainTokens: 1}
"""


class Dsh:
    name = "dsh"
    program = INSTALLED / "dsh/bin/dsh"
    routes = ("plugin",)
    input_mark = ""  # it ships no terminal UI

    def __init__(self, home, project):
        self.root, self.project = home / ".dsh", project
        self.numbers = itertools.count()
        self.errand, self.errand_over = None, threading.Event()
        self.root.mkdir()
        (self.root / "cordis.patch.yml").write_text(SETTINGS, encoding="utf-8")

    def environment(self, model_url):
        return {
            "DSH_HOME": self.root,
            "DEEPSEEK_API_KEY": "dummy-key-for-a-local-mock",
            "DEEPSEEK_BASE_URL": model_url,
            "DSH_PERMISSION_MODE": "danger-full-access",  # its own sandbox hides /tmp, and the desk with it
            "DSH_TELEMETRY_DISABLED": "1",
            "DSH_TELEMETRY_MODE": "DISABLED",
        }

    def headless(self, prompt, resume):
        sessions = sorted(self.root.glob("sessions/*/session-*"), key=lambda folder: folder.stat().st_mtime)
        return [self.program, "--profile", "headless", *(["--session-id", sessions[-1].name] if resume else []), prompt]

    def choose_route(self, route):
        pass

    def read_request(self, path, body):
        messages = body["messages"]
        told = anthropic.since_last_answer(messages)
        return Request(
            opening=anthropic.text_of(messages[0]["content"]),
            told=told,
            context=json.dumps([body.get("system"), body.get("tools"), messages], ensure_ascii=False),
            agent=COMPACTION if COMPACTION_MARK in told else MAIN if body.get("tools") else SIDE,
        )

    def write_answer(self, path, body, action):
        self.wait_for_errand(body, action)
        action, tokens = (action.action, FULL_CONTEXT) if isinstance(action, FillContext) else (action, 100)
        blocks = [{"type": "text", "text": action.text}] if isinstance(action, Say | Narrate) else []
        action = action.action if isinstance(action, Narrate) else action
        # Titles are asked for at any moment, so only calls take a number.
        for each in [] if isinstance(action, Say) else action if isinstance(action, list) else [action]:
            name, arguments = self.tool_call(each)
            blocks.append({"type": "tool_use", "id": f"call_{next(self.numbers)}", "name": name, "input": arguments})
        return anthropic.write_message(body, 0, blocks, tokens)

    def wait_for_errand(self, body, action):
        """A sub-agent always runs in the background here, so the model keeps its parent waiting."""
        if isinstance(action, Delegate):
            self.errand, self.errand_over = action, threading.Event()
        elif self.errand and action is self.errand.script[-1]:
            self.errand_over.set()
        elif self.errand and body.get("tools") and self.errand.task not in json.dumps(body["messages"][0]):
            self.errand_over.wait(PATIENCE)

    def tool_call(self, action):
        match action:
            case Shell(command):
                return "bash", {"command": command, "description": "Run it"}
            case ShellIn(folder, command):
                return "bash", {"command": command, "description": "Run it", "workdir": str(self.project / folder)}
            case Background(command):
                return "bash", {"command": command, "description": "Run it", "run_in_background": True}
            case Read(path):
                return "read", {"file_path": path}
            case Write(path, text):
                return "write", {"file_path": path, "content": text}
            case Edit(path, old, new):
                return "edit", {"file_path": path, "old_string": old, "new_string": new}
            case Delegate(task):
                return "subagent", {"description": "Take a task", "prompt": task}
            case (name, arguments):
                return name, arguments
