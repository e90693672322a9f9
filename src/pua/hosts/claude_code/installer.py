"""The two plugin folders that Claude Code loads from its `skills` directory, with no change to its settings.

`pua` holds the module. `pua-hooks` holds command hooks for the same events, which the module keeps from loading.
So each start of the host, whatever its version, runs exactly one of the two.
"""

import json
import os
import shlex
from pathlib import Path

from pua import __version__
from pua.home import read_user_file
from pua.hosts.folder import OwnedFolder, describe_stale
from pua.hosts.installer import BaseInstaller, recorded_client
from pua.hosts.scripts import write_setup
from pua.hosts.slash import DESCRIPTION, SHORTCUTS
from pua.limits import HOOK_SECONDS, PROMPT_SECONDS, STOP_SECONDS

MODULE_PLUGIN = "pua"
HOOKS_PLUGIN = "pua-hooks"
SKILL = f"{HOOKS_PLUGIN}:pua"
# These arrive as prompts and start their own turn. One that the module submitted could miss a headless run's end.
TURN_STARTERS = ("pua-loop",)
HOOKS = {
    "SessionStart": HOOK_SECONDS,
    "UserPromptSubmit": PROMPT_SECONDS,
    "PreToolUse": HOOK_SECONDS,
    "PostToolUse": HOOK_SECONDS,
    "PostToolUseFailure": HOOK_SECONDS,
    "PostToolBatch": HOOK_SECONDS,
    "Interrupt": HOOK_SECONDS,
    "Stop": STOP_SECONDS,
    "SubagentStart": HOOK_SECONDS,
    "SubagentStop": HOOK_SECONDS,
    "PreCompact": HOOK_SECONDS,
    "SessionEnd": HOOK_SECONDS,
}


class Installer(BaseInstaller):
    PROGRAM = "claude"

    def __init__(self, root: Path | None = None) -> None:
        self.root = root or Path(os.environ.get("CLAUDE_CONFIG_DIR") or "~/.claude").expanduser().absolute()
        self.folders = {name: OwnedFolder(self.root / "skills" / name) for name in (MODULE_PLUGIN, HOOKS_PLUGIN)}

    def install(self, client: list[str], backups: Path) -> list[str]:
        for folder in self.folders.values():
            folder.refuse_foreign()
        notes = []
        for name, files in _plugin_files(client).items():
            notes += self.folders[name].write(files, client, backups)
        return [*notes, f"installed in {self.folders[MODULE_PLUGIN].path}; new sessions load it"]

    def uninstall(self, backups: Path) -> list[str]:
        return [note for folder in self.folders.values() for note in folder.remove(backups)]

    def installed_client(self) -> list[str] | None:
        return recorded_client(*self.folders.values())

    def diagnose(self, client: list[str]) -> list[str]:
        plugins = _plugin_files(client).items()
        stale = [path for name, files in plugins for path in self.folders[name].stale_paths(files)]
        return describe_stale(stale) + self._diagnose_settings()

    def _diagnose_settings(self) -> list[str]:
        path = self.root / "settings.json"
        try:
            settings = json.loads(read_user_file(path))
        except ValueError:
            return []  # absent, or the host's to report
        if isinstance(settings, dict) and settings.get("disableAllHooks") is True:
            return [f"{path} sets disableAllHooks, so pua hears nothing; remove that setting"]
        return []


def _plugin_files(client: list[str]) -> dict[str, dict[str, str]]:
    hooks = {
        event: [{"hooks": [{"type": "command", "command": shlex.join(client), "timeout": seconds}]}]
        for event, seconds in HOOKS.items()
    }
    setup = {
        "hooksPlugin": HOOKS_PLUGIN,
        "description": DESCRIPTION,
        "skill": SKILL,
        "commands": ["pua", SKILL, *(f"{MODULE_PLUGIN}:{name}" for name in SHORTCUTS if name not in TURN_STARTERS)],
    }
    return {
        MODULE_PLUGIN: {
            ".claude-plugin/plugin.json": _describe(MODULE_PLUGIN, "A rule-based supervisor for coding agents"),
            "hooks/hooks.json": _json({"modules": ["./register.js"]}),
            "hooks/register.js": Path(__file__).with_name("register.js").read_text(encoding="utf-8"),
            "hooks/setup.js": write_setup(client, **setup),
            **{f"commands/{name}.md": _command_file(name, summary) for name, (_, summary) in SHORTCUTS.items()},
        },
        HOOKS_PLUGIN: {
            ".claude-plugin/plugin.json": _describe(HOOKS_PLUGIN, "pua's hooks, where its module cannot load"),
            "hooks/hooks.json": _json({"hooks": hooks}),
            "skills/pua/SKILL.md": _command_file("pua", DESCRIPTION),
        },
    }


def _describe(name: str, description: str) -> str:
    return _json({"name": name, "version": __version__, "description": description, "author": {"name": "pua"}})


def _command_file(name: str, description: str) -> str:
    """The model reads this body only when a command sets it to work, or when no hook ran."""
    return (
        f"---\nname: {name}\ndescription: {json.dumps(description)}\ndisable-model-invocation: true\n---\n"
        "The user gave a pua command. Act on the message that pua's hook added. If there is none, pua did not answer: "
        "tell the user that `pua doctor` in a shell names the cause.\n"
    )


def _json(value: object) -> str:
    return json.dumps(value, indent=2) + "\n"
