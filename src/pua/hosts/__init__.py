"""The agent hosts. Adding one takes a package here and a line in `HOSTS`."""

from importlib import import_module
from pathlib import Path
from typing import Protocol, cast

from pua.events import ChatCommand, Event, Reply, Source
from pua.faults import UserError

HOSTS = {
    "claude-code": "pua.hosts.claude_code.host",
    "codex": "pua.hosts.codex.host",
    "dsh": "pua.hosts.dsh.host",
    "gemini": "pua.hosts.gemini.host",
    "opencode": "pua.hosts.opencode.host",
}

HOOK_SECONDS = 10
STOP_SECONDS = 600  # a stop may have to wait for the user's verify command

Heard = tuple[Source, Event | ChatCommand]


class Host(Protocol):
    """What a host's module provides. `client` is the command line that answers one hook payload."""

    LIMITS: dict[str, str]  # what pua cannot do in this host, and why; keys as in `pua.hosts.features`
    PROBE: bytes  # a payload that is answered in every mode, for the self-test

    def translate(self, payload: str) -> list[Heard]:
        """What a hook's payload says, in order."""

    def respond(self, payload: str, reply: Reply) -> bytes:
        """What that hook prints to deliver the reply."""

    def is_present(self) -> bool:
        """Whether the user seems to have this host."""

    def install(self, client: list[str], backups: Path) -> list[str]:
        """Returns lines for the user. A file that the user changed is copied under `backups` first."""

    def uninstall(self, backups: Path) -> list[str]:
        """Returns lines for the user, and none if nothing was installed."""

    def installed_client(self) -> list[str] | None:
        """The client that the host runs now, or None where pua is not installed."""

    def diagnose(self, client: list[str]) -> list[str]:
        """What keeps the installed files from working as a fresh install would: each a cause and its cure."""


def load_host(name: str) -> Host:
    if name not in HOSTS:
        raise UserError(f"there is no host {name[:40]!r}; the hosts are: {', '.join(HOSTS)}")
    return cast(Host, import_module(HOSTS[name]))
