"""A model that plays a script and records its requests. The driver supplies the wire format."""

import json
import threading
import time
from collections import deque
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.real_hosts.harness.requests import COMPACTION, MAIN, SIDE
from tests.real_hosts.harness.script import Delegate, Meanwhile, Say


class ScriptedModel(ThreadingHTTPServer):
    def __init__(self, listener, driver):
        super().__init__(listener.getsockname(), Exchange, bind_and_activate=False)
        self.socket.close()
        self.socket = listener
        self.url = "http://{}:{}".format(*listener.getsockname())
        self.driver = driver
        self.load([])
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def load(self, script):
        self.scripts = {MAIN: deque(script)}
        self.requests = []
        self.faults = []

    def finish(self):
        """Return the requests since `load`, having checked that the host played the script to its end."""
        if self.faults:
            raise self.faults[0]
        unplayed = [action for script in self.scripts.values() for action in script]
        assert not unplayed, f"The host stopped with {len(unplayed)} steps to go, before {unplayed[0]}."
        return self.requests

    def answer(self, request):
        if request.agent == MAIN:
            request.agent = next((task for task in self.scripts if task != MAIN and task in request.opening), MAIN)
        self.requests.append(request)
        if request.agent in (SIDE, COMPACTION):
            return Say("<summary>Work is under way.</summary>")
        script = self.scripts[request.agent]
        while script and isinstance(script[0], Meanwhile):
            script.popleft().do()
        assert script, f"The host asked for more than the script holds, saying: {request.told}"
        action = script.popleft()
        if isinstance(action, Delegate):
            self.scripts[action.task] = deque(action.script)
        return action


class Exchange(BaseHTTPRequestHandler):
    disable_nagle_algorithm = True

    def do_POST(self):
        arrived = time.perf_counter()
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        try:
            request = self.server.driver.read_request(self.path, body)
            request.arrived = arrived
            action = self.server.answer(request)
        except Exception as fault:  # End the turn, and raise it in the test's own thread.
            self.server.faults.append(fault)
            action = Say("The script broke.")
        content_type, answer = self.server.driver.write_answer(self.path, body, action)
        self.send_response(200)
        self.send_header("Content-Type", content_type)
        self.end_headers()
        self.wfile.write(answer.encode())

    def log_message(self, *_):
        pass
