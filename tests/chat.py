"""A session that tests play against the real engine."""

import json
import subprocess
import time
from itertools import count

from msgspec.structs import replace

from pua.commands.chat import run_chat
from pua.engine import Engine
from pua.events import Call, CallRequest, ChatCommand, Prompt, Source, Step, Stop

TEST = "pytest tests/test_cart.py -q"
PASSED = "....\n4 passed in 0.31s"
_serial = count(1)


def failure(error="assert 7 == 9", test="test_total", failed=1):
    """What pytest prints. The duration differs every time."""
    names = [test, *(f"{test}_{number}" for number in range(1, failed))]
    lines = [f"FAILED tests/test_cart.py::{name} - {error}" for name in names]
    return "\n".join([*lines, f"{failed} failed, 3 passed in 0.{next(_serial)}s"])


def shell(command, output="", exit=0, **fields):
    return Call(tool="shell", name="Bash", command=command, output=output, exit=exit, **fields)


def edit(path="src/cart.py", old="limit = 0", new=None):
    change = {"old_string": old, "new_string": f"limit = {next(_serial)}" if new is None else new}
    return Call(tool="edit", name="Edit", path=path, input=change, output="Updated.")


def read(path="src/cart.py"):
    return Call(tool="read", name="Read", path=path, output="limit = 0")


def configure(home, **settings):
    home.mkdir(exist_ok=True)
    (home / "config.json").write_text(json.dumps(settings))


def tags(texts):
    """`["[PUA L1] …", ""]` gives `["L1", ""]`."""
    return [text.partition("]")[0].removeprefix("[PUA").strip() for text in texts]


class Chat:
    """Each method returns what the model is told."""

    def __init__(self, home, session="one", agent="", cwd="/project"):
        self.engine = Engine(home)
        self.source = Source("claude-code", session, agent, str(cwd))
        self.replies = []

    @property
    def heard(self):
        return [reply.to_model for reply in self.replies if reply.to_model]

    @property
    def session(self):
        with self.engine.sessions.editing(self.source) as row:
            return row.state

    @property
    def message(self):
        """The name of the message that answered the latest event, or nothing."""
        return self.session.last_intervention.decision.message if self.replies[-1].to_model else ""

    def send(self, event, **options):
        self.replies.append(self.engine.handle(self.source, event, **options))
        return self.replies[-1].to_model

    def prompt(self, text):
        return self.send(Prompt(text))

    def step(self, *calls, text=""):
        return self.send(Step(list(calls), text))

    def run(self, command, output="", exit=0, text=""):
        return self.step(shell(command, output, exit), text=text)

    def edit(self, path="src/cart.py", text=""):
        return self.step(edit(path), text=text)

    def fail(self, *args, command=TEST, **options):
        """One attempt: an edit, then the failing test."""
        self.edit()
        return self.run(command, failure(*args, **options), 1)

    def fail_times(self, times):
        return [self.fail() for _ in range(times)]

    def succeed(self, command=TEST):
        return self.run(command, PASSED)

    def act(self, command, effect=None, output="", exit=0):
        """A shell call from its request to its result. It really runs, unless `effect` stands in for it."""
        call = shell(command, output, exit, id=f"call{next(_serial)}")
        if denial := self.request(replace(call, exit=None, output="")):
            return denial
        effect() if effect else subprocess.run(["bash", "-c", command], cwd=self.source.cwd, check=True)
        return self.step(call)

    def meanwhile(self, effect):
        """Something that the user does, clear of the agent's calls by more than a tick of the file clock."""
        time.sleep(0.03)
        effect()
        time.sleep(0.03)

    def move_to(self, folder):
        self.source = replace(self.source, cwd=str(folder))

    @property
    def notice(self):
        return self.replies[-1].to_user

    def request(self, call):
        return self.send(CallRequest(call))

    def stop(self, text="All done, the fix is in place.", **fields):
        return self.send(Stop(text, **fields))

    def objection(self, text, **fields):
        """The name of the message that sends this answer back, or nothing."""
        self.stop(text, **fields)
        assert self.replies[-1].hold == bool(self.message)
        return self.message

    def command(self, line):
        self.replies.append(run_chat(self.engine, self.source, ChatCommand(line), None))
        return self.replies[-1].to_user

    def status(self):
        return json.loads(self.command("status --json"))
