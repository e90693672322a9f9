"""What a scripted model does, in terms that fit every host. A script is a list of these, played in order."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass
class Say:
    """Answer with text alone, which ends the turn."""

    text: str


@dataclass
class Shell:
    command: str


@dataclass
class ShellIn:
    """Run a command in another folder, by the host's own argument for that where it has one."""

    folder: str
    command: str


@dataclass
class Background:
    """Start a command and leave it running."""

    command: str


@dataclass
class Read:
    path: str


@dataclass
class Write:
    path: str
    text: str


@dataclass
class Edit:
    path: str
    old: str
    new: str


@dataclass
class Delegate:
    """Start a sub-agent and wait for it. Its requests are recognised by `task` and answered from `script`."""

    task: str
    script: list


@dataclass
class Schedule:
    """Have the host submit a prompt later."""

    prompt: str


@dataclass
class FillContext:
    """Play `action` and report a full context window, so that the host compacts before its next request."""

    action: Shell


@dataclass
class Narrate:
    """Say `text` and play `action` in one step."""

    text: str
    action: object


@dataclass
class Meanwhile:
    """Call `do` while the host waits for the model's next answer."""

    do: Callable[[], object]
