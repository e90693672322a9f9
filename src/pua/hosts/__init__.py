"""The agent hosts. Each has a row in `HOSTS`, and a package here with `host`, `installer` and `transcript` modules."""

import re
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol, cast

from pua.events import ChatCommand, Event, Reply, Source, StartReason
from pua.faults import UserError

if TYPE_CHECKING:
    from pua.hosts.installer import BaseInstaller


class HostRow(NamedTuple):
    package: str
    # A pattern for the paths of our plugin or hooks, and of the settings that could switch them off.
    protected_files: str
    # A pattern for the variables that a verify command does not get: the model's key, and what the host's shell lacks.
    hidden_variables: str


HOSTS = {
    "claude-code": HostRow(
        "pua.hosts.claude_code",
        r"/skills/pua(?:-hooks)?(?:/|$)|/\.claude/(?:settings(?:\.local)?|scheduled_tasks)\.json$",
        r"^(?:ANTHROPIC_\w*(?:API_KEY|AUTH_TOKEN|CUSTOM_HEADERS)|CLAUDE_CODE_\w*TOKEN|AWS_BEARER_TOKEN_BEDROCK)$",
    ),
    "codex": HostRow(
        "pua.hosts.codex",
        r"/\.codex/(?:hooks\.json|config\.toml)$",
        r"^(?:OPENAI_API_KEY|CODEX_API_KEY|CODEX_ACCESS_TOKEN)$",
    ),
    "dsh": HostRow(
        "pua.hosts.dsh",
        r"/pua-plugin(?:/|$)|/\.dsh/(?:profiles/[^/]+/)?cordis\.patch\.yml$",
        r"(?i)KEY|TOKEN|SECRET|PASSW|CREDENTIAL|^DSH_(?!HOME$)",
    ),
    "gemini": HostRow(
        "pua.hosts.gemini",
        r"/\.gemini/(?:settings\.json$|commands/pua\b)",
        r"^(?:GEMINI_API_KEY|GOOGLE_API_KEY|GOOGLE_CLOUD_ACCESS_TOKEN)$",
    ),
    "opencode": HostRow(
        "pua.hosts.opencode",
        r"/opencode/plugins/pua(?:\.js$|/|$)",
        r"_API_KEY$|^OPENCODE_\w*(?:_CONTENT|PASSWORD)$|^AWS_BEARER_TOKEN_BEDROCK$",  # any provider's
    ),
}

# How the hosts with command hooks name a session's start.
START_REASONS: dict[str, StartReason] = {"resume": "resume", "compact": "compact", "clear": "clear", "fork": "fork"}

Heard = tuple[Source, Event | ChatCommand]


class Adapter(Protocol):
    """What a package's module `host` provides. It may add `find_parent` and `apply_shell_policy`; see `Host`."""

    LIMITS: dict[str, str]  # what pua cannot do in this host, and why; keys as in `pua.hosts.features`
    PROBE: bytes  # a payload that is answered in every mode, for the self-test

    def translate(self, payload: str) -> list[Heard]:
        """What a hook's payload says, in order."""

    def respond(self, payload: str, reply: Reply) -> bytes:
        """What that hook prints to deliver the reply."""


class Host:
    """A host's adapter and its `Installer`, which is imported on use to keep it out of a hook's start-up."""

    def __init__(self, row: HostRow) -> None:
        adapter = self._adapter = cast(Adapter, import_module(f"{row.package}.host"))
        self.LIMITS, self.PROBE = adapter.LIMITS, adapter.PROBE
        self.translate, self.respond = adapter.translate, adapter.respond
        self._row = row

    def find_parent(self, fork: Source) -> str:
        """The session that a fork came from, if that can be told now."""
        find = getattr(self._adapter, "find_parent", None)
        return str(find(fork)) if find else ""

    def shell_environment(self, variables: dict[str, str]) -> dict[str, str]:
        """What a verify command gets of a hook's environment: no more than the agent's shell does."""
        kept = {name: value for name, value in variables.items() if not re.search(self._row.hidden_variables, name)}
        narrow = getattr(self._adapter, "apply_shell_policy", None)
        return dict(narrow(kept)) if narrow else kept

    def is_present(self) -> bool:
        return self._installer().is_present()

    def install(self, client: list[str], backups: Path) -> list[str]:
        return self._installer().install(client, backups)

    def uninstall(self, backups: Path) -> list[str]:
        """One host's broken settings must not keep pua in the others."""
        try:
            return self._installer().uninstall(backups)
        except UserError as error:
            return [] if self.installed_client() is None else [f"not removed: {error}; fix it, and uninstall again"]

    def installed_client(self) -> list[str] | None:
        return self._installer().installed_client()

    def diagnose(self, client: list[str]) -> list[str]:
        try:
            return self._installer().diagnose(client)
        except UserError as error:
            return [f"{error}; fix it, then run `pua install`"]

    def _installer(self) -> "BaseInstaller":
        return cast("BaseInstaller", import_module(f"{self._row.package}.installer").Installer())


def load_host(name: str) -> Host:
    if name not in HOSTS:
        raise UserError(f"there is no host {name[:40]!r}; the hosts are: {', '.join(HOSTS)}")
    return Host(HOSTS[name])


def is_host_file(path: str) -> bool:
    """Whether a change to this file could take pua out of a host."""
    return any(re.search(row.protected_files, path) for row in HOSTS.values())
