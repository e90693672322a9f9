"""What pua puts into Gemini CLI's folder: hooks in the settings, and the slash commands."""

import json
import os
import shlex
from pathlib import Path

from pua.hosts.folder import OwnedFolder, describe_stale
from pua.hosts.gemini.prompts import COMMAND_MARK
from pua.hosts.gemini.records import find_root
from pua.hosts.gemini.skill import SkillSwitch
from pua.hosts.gemini.switches import HOOK_NAME, find_switched_off
from pua.hosts.hook_file import HookFile, Json
from pua.hosts.installer import BaseInstaller, recorded_client
from pua.hosts.slash import DESCRIPTION, SHORTCUTS
from pua.limits import HOOK_SECONDS, PROMPT_SECONDS, STOP_SECONDS

EVENTS = ("SessionStart", "BeforeAgent", "BeforeTool", "AfterTool", "AfterAgent", "PreCompress", "SessionEnd")
MATCHERS = {"PreCompress": {"matcher": "manual"}}  # or it would start a process before every step
MAIN_COMMAND = "../pua.toml"  # `/pua` lies beside the folder of `/pua:NAME`
TRUST = (
    "hooks run only in folders that you trust: Gemini CLI asks at its first start in one, and `/permissions` changes "
    "the answer. pua trusts none for you"
)


class Installer(BaseInstaller):
    PROGRAM = "gemini"

    def __init__(self, root: Path | None = None) -> None:
        self.root = root or find_root()
        self.commands = OwnedFolder(self.root / "commands/pua")
        self.hooks = HookFile(self.root / "settings.json", "gemini", _is_ours)
        self.skill = SkillSwitch(self.hooks.path)

    def install(self, client: list[str], backups: Path) -> list[str]:
        self.commands.refuse_foreign()
        notes = self.hooks.install(_hook_groups(client), backups) + self.skill.hide()
        files = self._command_files()
        notes += self.commands.write(files, client, backups)
        if MAIN_COMMAND not in files:
            notes.append("the command /pua is someone else's and is left as it is; type `pua …` without the slash")
        return [*notes, f"installed in {self.root}; new sessions load it", TRUST]

    def uninstall(self, backups: Path) -> list[str]:
        return self.skill.restore() + self.hooks.uninstall(backups) + self.commands.remove(backups)

    def installed_client(self) -> list[str] | None:
        return recorded_client(self.commands)

    def diagnose(self, client: list[str]) -> list[str]:
        hooks = [f"the {event} hook in {self.hooks.path}" for event in self.hooks.differences(_hook_groups(client))]
        commands = self.commands.stale_paths(self._command_files())
        return describe_stale([*hooks, *commands]) + find_switched_off(self.root)

    def _command_files(self) -> dict[str, str]:
        files = {f"{name}.toml": _command_file(f"{line} ", summary) for name, (line, summary) in SHORTCUTS.items()}
        main = _command_file("", DESCRIPTION)
        return files | {MAIN_COMMAND: main} if self.commands.may_write(MAIN_COMMAND, main) else files


def _is_ours(handler: Json) -> bool:
    return handler.get("name") == HOOK_NAME and "pua.runtime.client" in str(handler.get("command"))


def _hook_groups(client: list[str]) -> dict[str, Json]:
    handler = {"type": "command", "name": HOOK_NAME, "command": _command_line(client)}
    seconds = {"BeforeAgent": PROMPT_SECONDS, "AfterAgent": STOP_SECONDS}
    milliseconds = {event: 1000 * seconds.get(event, HOOK_SECONDS) for event in EVENTS}
    return {
        event: {**MATCHERS.get(event, {}), "hooks": [handler | {"timeout": milliseconds[event]}]} for event in EVENTS
    }


def _command_line(client: list[str]) -> str:
    """Any exit code above 1 with a complaint denies, and that is how a shell reports a missing interpreter."""
    if os.name == "nt":  # the host uses PowerShell there
        words = " ".join("'{}'".format(word.replace("'", "''")) for word in client)
        return f"try {{ & {words} 2>$null }} catch {{}}; exit 0"
    line = f"[ -x {shlex.quote(client[0])} ] || exit 0; exec {shlex.join(client)} 2>/dev/null"
    return line.replace("$", "$''")  # the host expands `$NAME` in its settings, quoted or not


def _command_file(line: str, description: str) -> str:
    return f'description = {json.dumps(description)}\nprompt = "{COMMAND_MARK} {line}{{{{args}}}}"\n'
