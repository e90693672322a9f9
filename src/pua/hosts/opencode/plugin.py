"""The plugin in OpenCode's global `plugins` folder, which it loads with no change to its settings."""

import json
import os
import shutil
from pathlib import Path

from pua.faults import UserError
from pua.hosts.folder import OwnedFolder, describe_stale
from pua.hosts.slash import DESCRIPTION, SHORTCUTS

# The host loads each script that lies directly in `plugins`, so only this one does.
LOADER = "../pua.js"


class Plugin:
    def __init__(self) -> None:
        self.root = Path(os.environ.get("XDG_CONFIG_HOME") or "~/.config").expanduser().absolute() / "opencode"
        self.folder = OwnedFolder(self.root / "plugins/pua")
        self.loader = self.root / "plugins/pua.js"

    def host_is_present(self) -> bool:
        return self.root.is_dir() or shutil.which("opencode") is not None

    def install(self, client: list[str], backups: Path) -> list[str]:
        self.folder.refuse_foreign()
        files = _plugin_files(client)
        if self.folder.manifest() is None and os.path.lexists(self.loader) and not self._has_our_loader(files):
            raise UserError(f"{self.loader} was not put there by pua and is left as it is; move it away and try again")
        return [*self.folder.write(files, client, backups), f"installed in {self.folder.path}; restart OpenCode"]

    def diagnose(self, client: list[str]) -> list[str]:
        stale = [os.path.normpath(self.folder.path / name) for name in self.folder.differences(_plugin_files(client))]
        problems = describe_stale(stale)
        if os.environ.get("OPENCODE_PURE", "").lower() in ("1", "true"):
            problems.append("OPENCODE_PURE is set, so OpenCode loads no plugin; unset it")
        return problems

    def _has_our_loader(self, files: dict[str, str]) -> bool:
        return not OwnedFolder(self.loader.parent).differences({self.loader.name: files[LOADER]})


def _plugin_files(client: list[str]) -> dict[str, str]:
    here = Path(__file__).parent
    commands = {"pua": DESCRIPTION} | {f"pua:{name}": summary for name, (_, summary) in SHORTCUTS.items()}
    scripts = (here.parent / "bridge.js", here / "sessions.js", here / "shim.js")
    return {
        **{script.name: script.read_text(encoding="utf-8") for script in scripts},
        "setup.js": f"export const setup = {json.dumps({'client': client, 'commands': commands}, indent=2)}\n",
        LOADER: "// `pua install` wrote this file.\nexport { Pua } from './pua/shim.js'\n",
    }
