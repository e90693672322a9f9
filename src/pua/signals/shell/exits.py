"""What a line's one exit code says about its several parts."""

import re

from pua.events import Call
from pua.signals import errors
from pua.signals.output import Output
from pua.signals.shell.parts import Part

_BROKEN_PIPE = 141


def exit_failed(parts: list[Part], call: Call, output: Output) -> bool:
    if call.exit is None:
        # A host that only flags errors also flags an empty search.
        return call.error and not (parts and parts[-1].role.harmless and output.is_silent())
    if call.exit in (0, _BROKEN_PIPE):
        return False
    if raises_exit(parts, call.exit):
        return True
    suspects = deciders(parts)
    if not any(call.exit in part.role.harmless for part in suspects):
        return True
    return not all(part.role.displays for part in suspects) and output.has(errors.CRASHES)


def raises_exit(parts: list[Part], code: int | None) -> bool:
    """`test -f x || exit 1` makes a failure of what would be only an answer."""
    return bool(code) and any(part.command.words == ["exit", str(code)] for part in parts)


def deciders(parts: list[Part]) -> list[Part]:
    """The parts that may have set the exit code: the end of each pipeline in the closing `&&` chain."""
    found, piped = [], False
    for part in reversed(parts):
        if not piped:
            found.append(part)
        piped = part.command.joint == "|" and "pipefail" not in _shell_options(parts)
        if part.command.joint in (";", "||"):
            break
    return found


def is_vouched(parts: list[Part], index: int, call: Call, output: Output) -> bool:
    """Whether an exit code of 0, the line's or one that it echoed, proves that this part ran and succeeded."""
    command = parts[index].command
    if command.masked or command.joint == "||":
        return False
    if _echoed_success(parts, index, output):
        return True
    if call.exit != 0:
        return False
    options = _shell_options(parts[:index])
    later = [part.command.joint for part in parts[index + 1 :] if part.command is not command]
    if later[:1] == ["|"] and "pipefail" not in options:
        return False
    return "||" not in later and (";" not in later or any(option.startswith("-e") for option in options))


def echoed_exit(parts: list[Part], output: Output) -> int | None:
    """The exit code that a closing `; echo "exit=$?"` printed in place of the line's own."""
    if len(parts) < 2 or (echo := parts[-1].command).program != "echo" or echo.joint != ";":
        return None
    before, variable, after = " ".join(echo.words[1:]).partition("$?")
    last_line = output.text.rstrip().rpartition("\n")[2]
    code = last_line.removeprefix(before).removesuffix(after)
    return int(code) if variable and re.fullmatch(r"\d{1,3}", code, re.ASCII) else None


def _shell_options(parts: list[Part]) -> list[str]:
    return [word for part in parts if part.command.program == "set" for word in part.command.words]


def _echoed_success(parts: list[Part], index: int, output: Output) -> bool:
    """`check; echo "exit $?"` printed 0, or `check && echo fine` printed that."""
    if index + 1 == len(parts) or (echo := parts[index + 1].command).program != "echo":
        return False
    said = " ".join(echo.words[1:])
    telling = (echo.joint == "&&" and said) or (echo.joint == ";" and "$?" in said)
    return bool(telling) and f"\n{said.replace('$?', '0')}\n" in f"{output.text}\n"
