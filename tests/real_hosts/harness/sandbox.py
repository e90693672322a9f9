"""Network and PID namespaces for one test: only loopback is reachable, and no process outlives it."""

import os
import shutil
import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from tests.real_hosts.harness.waiting import PATIENCE

SYSTEM_PATH = "/usr/bin:/bin:/usr/sbin:/sbin"
LISTENING = "00010000"  # the flag in /proc/net/unix
PACKAGES = {"unshare": "util-linux", "nsenter": "util-linux", "ip": "iproute2", "tmux": "tmux"}


class Sandbox:
    def __init__(self):
        missing = {package for program, package in PACKAGES.items() if not shutil.which(program, path=SYSTEM_PATH)}
        if missing:
            raise RuntimeError(f"Driving a real host needs Linux with {', '.join(sorted(missing))}.")
        self.unprivileged = os.geteuid() != 0
        self.channel, inner = socket.socketpair()
        unshare = ["unshare", "--net", "--pid", "--fork", "--mount-proc", "--kill-child"]
        unshare += ["--map-root-user"] * self.unprivileged
        init = [sys.executable, "-I", "-S", Path(__file__).with_name("init.py")]
        with inner:
            self.keeper = subprocess.Popen([*unshare, *init], stdin=inner, env={"PATH": SYSTEM_PATH})
        _, descriptors, _, _ = socket.recv_fds(self.channel, 1, 1)
        if not descriptors:
            raise RuntimeError("Driving a real host needs root or unprivileged user namespaces: `unshare` failed.")
        # A socket stays in the namespace that made it, so the model can be served from this process.
        self.listener = socket.socket(fileno=descriptors[0])
        self.namespaces = Path(f"/proc/{self.keeper.pid}/ns")

    def run(self, command, cwd, env):
        at = self.namespaces
        enter = ["nsenter", f"--net={at}/net", f"--mount={at}/mnt", f"--pid={at}/pid_for_children"]
        enter += [f"--user={at}/user", "--preserve-credentials"] * self.unprivileged
        clean = ["env", "-i", f"--chdir={cwd}", *(f"{name}={value}" for name, value in env.items())]
        return subprocess.run(
            [*enter, *clean, *command],
            env={"PATH": SYSTEM_PATH},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE,
        )

    def processes(self):
        """The command line of each process inside, by its id outside."""
        ours = (self.namespaces / "pid_for_children").readlink()
        found = {}
        for process in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):  # it has ended, or is another user's
                if (process / "ns/pid").readlink() == ours:
                    found[int(process.name)] = os.fsdecode((process / "cmdline").read_bytes())
        return found

    def unix_listeners(self):
        """The paths of the Unix sockets that are listening inside."""
        table = Path(f"/proc/{self.keeper.pid}/net/unix").read_text(encoding="utf-8")
        rows = [line.split(maxsplit=7) for line in table.splitlines()]
        return [row[-1] for row in rows if row[3] == LISTENING]

    def close(self):
        self.channel.close()  # Process 1 exits, and the kernel ends the rest.
        self.keeper.wait(PATIENCE)
