import shutil
import sysconfig
import venv
from pathlib import Path

import pua


class PrivateInstallation:
    """A virtual environment with its own copy of pua, which a test may change or delete."""

    def __init__(self, folder):
        venv.create(folder, symlinks=True)
        packages = Path(sysconfig.get_path("purelib", vars={"base": folder}))
        for dependency in Path(sysconfig.get_path("purelib")).iterdir():
            if dependency.suffix != ".pth" and dependency.name != "pua":
                (packages / dependency.name).symlink_to(dependency)
        self.package = shutil.copytree(Path(pua.__file__).parent, packages / "pua")
        self.interpreter = folder / "bin/python"
