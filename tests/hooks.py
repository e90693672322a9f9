"""The hook client as a process."""

import json
import os
import socket
import struct
import subprocess
import time
from pathlib import Path

from pua.runtime.address import socket_path
from pua.runtime.launch import client_command


class Hook:
    """The client, run as a host runs it."""

    def __init__(self, home):
        self.home = home
        self.command = client_command("claude-code", home)
        self.socket = Path(socket_path(str(home)))

    def __call__(self, payload, **variables):
        body = payload if isinstance(payload, bytes) else json.dumps(payload, ensure_ascii=False).encode()
        environment = {"HOME": os.environ["HOME"], "LANG": "C", "PATH": "", **variables}
        result = subprocess.run(self.command, input=body, env=environment, capture_output=True, timeout=30)
        assert result.returncode == 0
        return result.stdout.decode()

    def wait_until(self, condition):
        deadline = time.monotonic() + 20
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.02)

    def warm_up(self):
        self(b"{}")
        self.wait_until(self.socket.exists)

    def is_listening(self):
        with socket.socket(socket.AF_UNIX) as connection:
            return connection.connect_ex(str(self.socket)) == 0

    def server_pid(self):
        """Linux only."""
        self.wait_until(self.is_listening)
        with socket.socket(socket.AF_UNIX) as connection:
            connection.connect(str(self.socket))
            return struct.unpack("3i", connection.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, 12))[0]
