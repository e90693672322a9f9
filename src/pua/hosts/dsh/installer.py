"""The plugin's folder in DSH's home, and the row that loads it in every profile."""

import json
from pathlib import Path

from pua.faults import UserError
from pua.home import find_dsh_home, read_user_file
from pua.hosts.dsh import patch_text
from pua.hosts.dsh.bundle import PACKAGE, bundle_files
from pua.hosts.folder import OwnedFolder, describe_stale
from pua.hosts.installer import BaseInstaller, recorded_client
from pua.hosts.settings_file import SettingsFile


class Installer(BaseInstaller):
    PROGRAM = "dsh"

    def __init__(self, root: Path | None = None) -> None:
        self.root = root or find_dsh_home()
        self.folder = OwnedFolder(self.root / "pua-plugin")
        self.patch = SettingsFile(self.root / "cordis.patch.yml", "dsh")

    def write_bundle(self, client: list[str], backups: Path) -> list[str]:
        self.folder.refuse_foreign()
        return self.folder.write(bundle_files(client), client, backups)

    def install(self, client: list[str], backups: Path) -> list[str]:
        if profiles := self._managing_profiles():
            return [*self.write_bundle(client, backups), f"updated; DSH's plugin manager loads it in: {profiles}"]
        text = self._read_patch()
        changed = text if patch_text.has_row(text) else patch_text.add_row(text)
        notes = self.write_bundle(client, backups)
        if changed != text:
            notes += self.patch.back_up(backups)
            self.patch.write(changed)
        return [*notes, f"installed in {self.folder.path}, with a row in {self.patch.path}; restart DSH to load it"]

    def uninstall(self, backups: Path) -> list[str]:
        notes = self._remove_row()
        if profiles := self._managing_profiles():  # a profile whose bundle is gone does not start
            cure = f"run `dsh plugin --profile NAME remove {PACKAGE}` for each, and uninstall again"
            return [*notes, f"DSH's plugin manager still loads pua in: {profiles}; {cure}"]
        return notes + self.folder.remove(backups)

    def installed_client(self) -> list[str] | None:
        return recorded_client(self.folder)

    def diagnose(self, client: list[str]) -> list[str]:
        problems, text = describe_stale(self.folder.stale_paths(bundle_files(client))), self._read_patch()
        if patch_text.is_disabled(text):
            problems.append(f"{self.patch.path} disables the row `pua`, so pua hears nothing; remove that setting")
        elif not (patch_text.has_row(text) or self._managing_profiles()):
            problems.append(f"neither {self.patch.path} nor a profile loads the plugin; run `pua install`")
        return problems

    def _remove_row(self) -> list[str]:
        text = self._read_patch()
        if not patch_text.has_row(text):
            return []
        rest = patch_text.remove_row(text)
        if rest.removeprefix(patch_text.BOM).strip():
            self.patch.write(rest)
        elif self.patch.path.is_symlink():
            self.patch.write("[]\n")
        else:  # the host does not start on an empty file
            self.patch.path.unlink()
        return [f"removed our row from {self.patch.path}"]

    def _read_patch(self) -> str:
        try:
            text = self.patch.read_bytes().decode()
            patch_text.has_row(text) or patch_text.add_row(text)
        except ValueError as error:
            raise UserError(f"{self.patch.path} is not a YAML list in UTF-8 ({error}), and is left as it is") from None
        return text

    def _managing_profiles(self) -> str:
        manifests = sorted(self.root.glob("profiles/*/package.json"))
        return ", ".join(path.parent.name for path in manifests if _lists_bundle(path))


def _lists_bundle(manifest: Path) -> bool:
    try:
        return PACKAGE in json.loads(read_user_file(manifest))["dsh"]["profile"]["bundles"]
    except (ValueError, LookupError, TypeError):  # the host's to report
        return False
