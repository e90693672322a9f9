"""Process 1 of a sandbox. It hands a loopback listener out over stdin, a socket, and lives until that closes."""

import signal
import socket
import subprocess

if __name__ == "__main__":
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # reaps orphans
    channel = socket.socket(fileno=0)
    listener = socket.create_server(("127.0.0.1", 0))
    socket.send_fds(channel, [b"."], [listener.fileno()])
    channel.recv(1)
