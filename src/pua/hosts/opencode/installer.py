"""The plugin in OpenCode's global `plugins` folder, which it loads with no change to its settings."""

import os
from pathlib import Path

from pua.faults import UserError
from pua.hosts.folder import OwnedFolder, describe_stale
from pua.hosts.installer import BaseInstaller, recorded_client
from pua.hosts.scripts import write_setup
from pua.hosts.slash import DESCRIPTION, SHORTCUTS

# The host loads each script that lies directly in `plugins`, so only this one does.
LOADER = "../pua.js"


class Installer(BaseInstaller):
    PROGRAM = "opencode"

    def __init__(self, root: Path | None = None) -> None:
        self.root = root or Path(os.environ.get("XDG_CONFIG_HOME") or "~/.config").expanduser().absolute() / "opencode"
        self.folder = OwnedFolder(self.root / "plugins/pua")
        self.loader = self.root / "plugins/pua.js"

    def install(self, client: list[str], backups: Path) -> list[str]:
        self.folder.refuse_foreign()
        files = _plugin_files(client)
        if not self.folder.may_write(LOADER, files[LOADER]):
            raise UserError(f"{self.loader} was not put there by pua and is left as it is; move it away and try again")
        return [*self.folder.write(files, client, backups), f"installed in {self.folder.path}; restart OpenCode"]

    def uninstall(self, backups: Path) -> list[str]:
        return self.folder.remove(backups)

    def installed_client(self) -> list[str] | None:
        return recorded_client(self.folder)

    def diagnose(self, client: list[str]) -> list[str]:
        problems = describe_stale(self.folder.stale_paths(_plugin_files(client)))
        if os.environ.get("OPENCODE_PURE", "").lower() in ("1", "true"):
            problems.append("OPENCODE_PURE is set, so OpenCode loads no plugin; unset it")
        return problems


def _plugin_files(client: list[str]) -> dict[str, str]:
    here = Path(__file__).parent
    commands = {"pua": DESCRIPTION} | {f"pua:{name}": summary for name, (_, summary) in SHORTCUTS.items()}
    scripts = (here.parent / "bridge.js", here / "sessions.js", here / "shim.js")
    return {
        **{script.name: script.read_text(encoding="utf-8") for script in scripts},
        "setup.js": write_setup(client, commands=commands),
        LOADER: "// `pua install` wrote this file.\nexport { Pua } from './pua/shim.js'\n",
    }
