"""Commands typed in the host's chat."""

import re
import shlex

from pua.commands import COMMANDS
from pua.commands.caller import Caller
from pua.commands.grammar import BadValue, HelpRequest, parse_command, run_command
from pua.commands.loop_words import is_loop_command, read_bare_action
from pua.commands.options import split_prose
from pua.commands.push import read_push
from pua.commands.typos import refuse_near_miss
from pua.engine import Engine
from pua.events import ChatCommand, Prompt, Reply, Source
from pua.faults import UserError

LONGEST_MISTYPED_COMMAND = 3  # words; anything longer that does not parse is a sentence
LONGEST_COMMAND = 64_000  # characters; splitting takes time that grows with the square
ALSO_VERBS = ("push", "list")  # "push the branch" is a task
TAKES_PROSE = r"loop(?=\s)|contract\s+(?:set|allow)(?=\s)"


def run_chat(engine: Engine, source: Source, command: ChatCommand, mode: str | None, request_id: str = "") -> Reply:
    line = _lower_name(command.line.strip())
    caller = Caller(engine, source, mode, request_id)
    try:
        if (words := read_push(line)) is not None:
            return run_command("push", words, caller)
        name, *rest = line.split()
        if name.lower() == "loop" and not is_loop_command(line[len(name) :], after_slash=True):
            return _start_task(engine, source, line, mode)
        if name.lower() in ("loop", "pua-loop"):  # the second is `/pua:pua-loop`, which always means the command
            return run_command("loop", _split(f"loop{line[len(name) :]}")[1:], caller)
        if name in ("help", "-h", "--help") and not rest:
            return Reply(to_user=_list_commands(), hold=True)
        is_meant = len(rest) < LONGEST_MISTYPED_COMMAND or re.match(TAKES_PROSE, line)
        if name in COMMANDS and ((is_meant and name not in ALSO_VERBS) or is_command(line)):
            return run_command(name, _split(line)[1:], caller)
        if (action := read_bare_action(line)) and (terms := caller.terms) and terms.loop:
            return run_command("loop", [action], caller)
        refuse_near_miss(line, caller)
        return _start_task(engine, source, line, mode)
    except BadValue as bad:
        return Reply(to_user=bad.text(caller.language, **bad.values), hold=True)
    except (UserError, OSError) as error:
        return Reply(to_user=str(error), hold=True)


def is_command(line: str) -> bool:
    """Whether the rest of a prompt that starts with `pua` is a command, rather than a sentence about pua."""
    if read_push(line := _lower_name(line)) is not None:
        return True
    if line.startswith("loop ") and not is_loop_command(line.removeprefix("loop"), after_slash=False):
        return False
    try:
        name, *words = _split(line) or [""]
        return name in COMMANDS and parse_command(name, words) is not None
    except (UserError, HelpRequest):  # a mistake in a loop or contract is named, or the agent would work without it
        return bool(re.match(TAKES_PROSE, line) and re.search(r"(?:\s--|—|–)[a-z]", line))


def _lower_name(line: str) -> str:
    """A capital would turn a loop or contract into a plain task."""
    return re.sub(r"(?i)^(?:loop|contract(?:\s+set)?)(?=\s.*--|$)", lambda name: name[0].lower(), line, flags=re.S)


def _start_task(engine: Engine, source: Source, task: str, mode: str | None) -> Reply:
    reply = engine.handle(source, Prompt(task, under_method=True), mode=mode)
    return Reply(to_model=f"{task}\n\n{reply.to_model}".strip(), to_user=reply.to_user)


def _split(line: str) -> list[str]:
    if len(line) > LONGEST_COMMAND:
        raise UserError(f"The command is over the limit of {LONGEST_COMMAND:,} characters.")
    if command := re.match(TAKES_PROSE, line):
        return [*command[0].split(), *split_prose(line[command.end() :])]
    try:
        return shlex.split(line)
    except ValueError as error:
        raise UserError(f"Cannot read the command: {error}") from None


def _list_commands() -> str:
    lines = (f"/pua {name:9}{summary}" for name, summary in COMMANDS.items())
    return "\n".join([*lines, "/pua TASK     do the task under the whole method", "/pua:on, /pua:off  set the mode"])
