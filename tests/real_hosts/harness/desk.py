"""A user's machine in miniature: a scratch home, a project, one real host and its scripted model."""

import os
import re
import shlex
import signal
import sys
from pathlib import Path

from tests.real_hosts.harness.model import ScriptedModel
from tests.real_hosts.harness.requests import Run
from tests.real_hosts.harness.sandbox import SYSTEM_PATH, Sandbox
from tests.real_hosts.harness.terminal import Terminal
from tests.real_hosts.harness.waiting import wait_until

SERVER_MARK = "pua.runtime.server"
SERVER_SOCKET = re.compile(r"/[0-9a-f]{16}\.sock$")


class Desk:
    def __init__(self, driver_type, root, user="user"):
        if not driver_type.program.exists():
            raise RuntimeError(f"{driver_type.program} is missing. `make test-hosts` installs it.")
        self.root = root
        self.home = root / user
        self.pua_home = self.home / ".pua"
        self.project = self.home / "project"
        for folder in (self.project, root / "tmp", root / "bin"):
            folder.mkdir(parents=True)
        self.driver = driver_type(self.home, self.project)
        self.provide_programs()
        self.pua_command = [Path(sys.executable).with_name("pua")]
        self.sandbox = Sandbox()
        self.model = ScriptedModel(self.sandbox.listener, self.driver)
        self.environment = {
            "HOME": self.home,
            "TMPDIR": root / "tmp",
            "PATH": f"{root / 'bin'}:{SYSTEM_PATH}",
            "SHELL": "/bin/bash",
            "LANG": "C.UTF-8",
            "TERM": "xterm-256color",
            **self.driver.environment(self.model.url),
        }

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.sandbox.close()
        self.model.shutdown()
        self.model.server_close()

    def provide_programs(self):
        """Put the host and pytest on PATH, but not pua: its hooks must not depend on that."""
        (self.root / "bin" / self.driver.program.name).symlink_to(self.driver.program)
        pytest = self.root / "bin/pytest"
        # -B, because cached bytecode hides an edit of the same size in the same second.
        command = f"PYTEST_DISABLE_PLUGIN_AUTOLOAD=1 exec {shlex.quote(sys.executable)} -B -m pytest"
        pytest.write_text(f'#!/bin/sh\n{command} "$@"\n', encoding="utf-8")
        pytest.chmod(0o755)

    def run(self, *command):
        done = self.sandbox.run(command, self.project, self.environment)
        assert done.returncode == 0, f"{command} exited {done.returncode}:\n{done.stdout}\n{done.stderr}"
        return done.stdout

    def pua(self, *words):
        return self.run(*self.pua_command, *words)

    def install(self, route=None):
        self.pua("install", self.driver.name)
        self.driver.choose_route(route or self.driver.routes[0])

    def turn(self, prompt, script=(), resume=False):
        """Run the host headless for one turn, which must play the whole script and ask for no more."""
        self.model.load(script)
        shown = self.run(*self.driver.headless(prompt, resume))
        return Run(self.model.finish(), shown)

    def open_terminal(self):
        return Terminal(self, self.driver.interactive())

    def terminal_turn(self, terminal, prompt, script):
        """Type a prompt and wait until the script's last words are on the screen."""
        self.model.load(script)
        terminal.enter(prompt)
        wait_until(lambda: self.model.faults or script[-1].text in terminal.screen(), terminal.screen)
        return Run(self.model.finish(), terminal.screen())

    def servers(self):
        return [pid for pid, command in self.sandbox.processes().items() if SERVER_MARK in command]

    def wait_for_server(self):
        def listens():
            return any(SERVER_SOCKET.search(path) for path in self.sandbox.unix_listeners())

        wait_until(listens, lambda: f"pua's server is not listening. Running: {self.sandbox.processes()}")

    def kill_server(self):
        self.wait_for_server()
        killed = self.servers()
        for pid in killed:
            os.kill(pid, signal.SIGKILL)
        wait_until(lambda: not set(killed) & set(self.servers()), lambda: "pua's server is still there.")
