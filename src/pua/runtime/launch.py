"""The command lines that run pua's client and server, whatever the PATH and the environment."""

import sys
from pathlib import Path

import msgspec

import pua

# -S skips the start-up cost of site-packages, so the paths come as arguments. Nothing may escape: a host takes
# some exit codes for a denial, and the package may be gone.
CLIENT_CODE = """import sys
sys.path += sys.argv[3:]
try:
    from pua.runtime.client import main
    main(*sys.argv[1:3])
except BaseException:
    pass"""
SERVER_CODE = "import sys; sys.path += sys.argv[3:]; from pua.runtime.server import main; main(*sys.argv[1:3])"
PROGRAM_CODE = "import sys; sys.path += {!r}; from pua.cli.main import main; sys.exit(main())"
INTERPRETER_FLAGS = ("-I", "-S", "-Xutf8", "-c")


def client_command(host: str, home: Path) -> list[str]:
    return [sys.executable, *INTERPRETER_FLAGS, CLIENT_CODE, host, str(home), *_import_paths()]


def server_command(home: str, address: str) -> list[str]:
    return [sys.executable, *INTERPRETER_FLAGS, SERVER_CODE, home, address, *_import_paths()]


def program_command(*words: str) -> list[str]:
    return [sys.executable, *INTERPRETER_FLAGS, PROGRAM_CODE.format(_import_paths()), *words]


def package_of(client: list[str]) -> Path:
    """Where a client's command line looks for pua."""
    return Path(client[client.index("-c") + 4]) / "pua"


def _import_paths() -> list[str]:
    """The folders to import from. pua's comes first; in an editable install it is not among the site directories."""
    sites = [path for path in sys.path if Path(path).name in ("site-packages", "dist-packages")]
    libraries = str(Path(msgspec.__file__).parents[1])
    return list(dict.fromkeys([str(Path(pua.__file__).parents[1]), libraries, *sites]))
