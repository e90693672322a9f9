"""Run a command and print its wall seconds, CPU seconds and peak megabytes: usage.py OUTPUT COMMAND…

This is a process of its own, and a small one, because a child's peak starts from its parent's size.
"""

import os
import sys
import time

if __name__ == "__main__":
    output, *command = sys.argv[1:]
    redirect = (os.POSIX_SPAWN_OPEN, 1, output, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600)
    began = time.perf_counter()
    _, status, usage = os.wait4(os.posix_spawn(command[0], command, os.environ, file_actions=[redirect]), 0)
    unit = 1 if sys.platform == "darwin" else 1024
    print(time.perf_counter() - began, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * unit / 1e6)
    sys.exit(os.waitstatus_to_exitcode(status))
