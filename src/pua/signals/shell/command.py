"""The unit that a command line is parsed into."""

from msgspec import Struct


class Command(Struct, gc=False):
    words: list[str]
    joint: str = ";"  # how it follows the command before it: ";", "&&", "||" or "|"
    writes: tuple[str, ...] = ()  # the files that its output is redirected to
    stdin: str = ""  # its heredoc or here-string
    hidden: bool = False  # its output goes to a file or a variable
    muted: bool = False  # its errors go to a file
    masked: bool = False  # its exit code is swallowed by a condition, a loop, `!`, `&` or a piped group
    detached: bool = False
    scope: int = 0  # tells subshells apart, since a `cd` ends with its own
    directory: str = ""  # where `cd` has led by now
    program: str = ""  # the first word without directory, version and extension, once wrappers are off
