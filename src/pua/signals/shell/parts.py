"""A command together with what it is for."""

from msgspec import Struct

from pua.signals.runners import Runner
from pua.signals.shell.command import Command
from pua.signals.shell.programs import Role
from pua.signals.shell.targets import Target


class Part(Struct, gc=False):
    command: Command
    role: Role
    runner: Runner | None = None
    targets: tuple[Target, ...] = ()
    dry: bool = False
    edits: tuple[str, ...] = ()
    cosmetic: bool = False
    reads: tuple[str, ...] = ()
