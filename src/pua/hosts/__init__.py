"""The agent hosts. Each has a row in `HOSTS`, and a package here with `host`, `installer` and `transcript` modules."""

import os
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
    # The same files, as patterns within the host's folder, for where that was moved or they are links.
    own_files: tuple[str, ...]
    # A pattern for the variables that a verify command does not get: the model's key, and what the host's shell lacks.
    hidden_variables: str


HOSTS = {
    "claude-code": HostRow(
        "pua.hosts.claude_code",
        r"/skills/pua(?:-hooks)?(?:/|$)"
        r"|/(?:\.claude|\$\{?CLAUDE_CONFIG_DIR\}?)/(?:settings(?:\.local)?|scheduled_tasks)\.json$",
        ("skills/pua", "skills/pua-hooks", "settings.json", "settings.local.json", "scheduled_tasks.json"),
        r"^(?:ANTHROPIC_\w*(?:API_KEY|AUTH_TOKEN|CUSTOM_HEADERS)|CLAUDE_CODE_\w*TOKEN|AWS_BEARER_TOKEN_BEDROCK)$",
    ),
    "codex": HostRow(
        "pua.hosts.codex",
        r"/(?:\.codex|\$\{?CODEX_HOME\}?)/(?:hooks\.json|config\.toml)$",
        ("hooks.json", "config.toml"),
        r"^(?:OPENAI_API_KEY|CODEX_API_KEY|CODEX_ACCESS_TOKEN)$",
    ),
    "dsh": HostRow(
        "pua.hosts.dsh",
        r"/pua-plugin(?:/|$)|/(?:\.dsh|\$\{?DSH_HOME\}?)/(?:profiles/[^/]+/)?cordis\.patch\.yml$",
        ("pua-plugin", "cordis.patch.yml", "profiles/*/cordis.patch.yml"),
        r"(?i)KEY|TOKEN|SECRET|PASSW|CREDENTIAL|^DSH_(?!HOME$)",
    ),
    "gemini": HostRow(
        "pua.hosts.gemini",
        r"/\.gemini/(?:settings\.json$|commands/pua\b)",
        ("settings.json", "commands/pua", "commands/pua.toml"),
        r"^(?:GEMINI_API_KEY|GOOGLE_API_KEY|GOOGLE_CLOUD_ACCESS_TOKEN)$",
    ),
    "opencode": HostRow(
        "pua.hosts.opencode",
        r"/opencode/plugins/pua(?:\.js$|/|$)",
        ("plugins/pua", "plugins/pua.js"),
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

    def __init__(self, row: HostRow, root: Path | None = None) -> None:
        """With no `root`, the host's folder is the one that the environment names."""
        adapter = self._adapter = cast(Adapter, import_module(f"{row.package}.host"))
        self.LIMITS, self.PROBE = adapter.LIMITS, adapter.PROBE
        self.translate, self.respond = adapter.translate, adapter.respond
        self._row, self._root = row, root

    @property
    def root(self) -> Path:
        return self._installer().root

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
        return cast("BaseInstaller", import_module(f"{self._row.package}.installer").Installer(self._root))


def load_host(name: str) -> Host:
    if name not in HOSTS:
        raise UserError(f"there is no host {name[:40]!r}; the hosts are: {', '.join(HOSTS)}")
    return Host(HOSTS[name])


def load_installs(name: str, home: Path) -> list[Host]:
    """The host as the environment names it, and then in each other folder where pua was installed."""
    from pua.hosts.installs import find_roots

    roots: dict[Path, Path] = {}
    for root in (load_host(name).root, *find_roots(home, name)):
        roots.setdefault(root.resolve(), root)
    return [Host(HOSTS[name], root) for root in roots.values()]


def is_host_file(path: str, home: Path) -> bool:
    """Whether a change to this file, given with its links resolved, could take pua out of a host."""
    return bool(describe_host_files(home).search(path))


def describe_host_files(home: Path) -> re.Pattern[str]:
    from pua.hosts.installs import read_installs

    own = (root / file for name, root in read_installs(home) if name in HOSTS for file in HOSTS[name].own_files)
    real = (re.escape(Path(os.path.realpath(file)).as_posix()).replace(r"/\*/", "/[^/]+/") for file in own)
    return re.compile(
        "|".join([*(row.protected_files for row in HOSTS.values()), *(f"^{each}(?:/|$)" for each in real)])
    )


def holds_host_files(folder: Path, host_files: re.Pattern[str]) -> bool:
    files = (folder / name for row in HOSTS.values() for name in row.own_files)
    return any(host_files.search(file.as_posix()) and file.exists() for file in files)
