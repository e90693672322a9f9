"""Where pua was installed. A variable can move a host's folder, and later commands and the server may not have it."""

import contextlib
import json
from pathlib import Path

from pua.home import read_user_file, write_private

INSTALLS_NAME = "installs.jsonl"


def read_installs(home: Path) -> list[tuple[str, Path]]:
    """Each host's name with its folder of settings. A damaged line costs only itself."""
    installs = []
    with contextlib.suppress(OSError, ValueError):
        for line in read_user_file(home / INSTALLS_NAME).splitlines():
            with contextlib.suppress(ValueError, LookupError, TypeError, RecursionError):
                fields = json.loads(line)
                installs.append((str(fields["host"]), Path(fields["folder"])))
    return installs


def find_roots(home: Path, host: str) -> list[Path]:
    return [root for name, root in read_installs(home) if name == host]


def remember_install(home: Path, host: str, root: Path) -> None:
    if (host, root) not in (installs := read_installs(home)):
        _save(home, [*installs, (host, root)])


def forget_install(home: Path, host: str, root: Path) -> None:
    installs = read_installs(home)
    if (kept := [each for each in installs if (each[0], each[1].resolve()) != (host, root.resolve())]) != installs:
        _save(home, kept)


def _save(home: Path, installs: list[tuple[str, Path]]) -> None:
    if installs:
        lines = (json.dumps({"host": host, "folder": str(root)}) + "\n" for host, root in installs)
        write_private(home / INSTALLS_NAME, "".join(lines))
    else:
        (home / INSTALLS_NAME).unlink()
