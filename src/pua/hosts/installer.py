"""What puts pua into a host. `client` is the command line that answers one hook payload."""

import shutil
from abc import ABC, abstractmethod
from pathlib import Path
from typing import ClassVar

from pua.hosts.folder import OwnedFolder


class BaseInstaller(ABC):
    PROGRAM: ClassVar[str]
    root: Path  # the host's folder of settings

    def is_present(self) -> bool:
        """Whether the user seems to have this host."""
        return self.root.is_dir() or shutil.which(self.PROGRAM) is not None

    @abstractmethod
    def install(self, client: list[str], backups: Path) -> list[str]:
        """Returns lines for the user. A file that the user changed is copied under `backups` first."""

    @abstractmethod
    def uninstall(self, backups: Path) -> list[str]:
        """Returns lines for the user, and none if nothing was installed."""

    @abstractmethod
    def installed_client(self) -> list[str] | None:
        """The client that the host runs now, or None where pua is not installed."""

    @abstractmethod
    def diagnose(self, client: list[str]) -> list[str]:
        """What keeps the installed files from working as a fresh install would: each a cause and its cure."""


def recorded_client(*folders: OwnedFolder) -> list[str] | None:
    return next((manifest.client for folder in folders if (manifest := folder.manifest())), None)
