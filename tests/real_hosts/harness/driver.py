"""All that differs between hosts."""

from pathlib import Path
from typing import Protocol

from tests.real_hosts.harness.requests import Request

INSTALLED = Path(__file__).parents[3] / ".hosts"


class Driver(Protocol):
    name: str  # as `pua install` knows it
    program: Path
    routes: tuple[str, ...]  # the ways that events can reach pua, the default first
    input_mark: str  # starts the terminal UI's input box

    def __init__(self, home: Path, project: Path):
        """Leave the home as it is after the host's first run."""

    def environment(self, model_url: str) -> dict[str, str]:
        """Variables that point the host at the model, with a dummy key."""

    def headless(self, prompt: str, resume: bool) -> list:
        """The command that runs one turn and exits."""

    def interactive(self) -> list:
        """The command that opens the terminal UI."""

    def choose_route(self, route: str) -> None:
        """After `pua install`, make the host take this route."""

    def forbid(self, program: str) -> None:
        """Make the host refuse shell calls of this program."""

    def read_request(self, path: str, body: dict) -> Request: ...

    def write_answer(self, path: str, body: dict, action: object) -> tuple[str, str]:
        """The content type and body that play a script's action."""
