"""Keeping our plan-select skill out of the prompt. The host lists every skill that its settings do not disable."""

import json
from pathlib import Path

from pua.faults import UserError
from pua.hosts import json_text
from pua.hosts.folder import OwnedFolder
from pua.hosts.settings_file import SettingsFile

NAME = "plan-select"
OUR_SPELLING = r'"plan\u002dselect"'  # the same name to the host, and to us a sign that the user did not write it
ROUTE = ("skills", "disabled")


class SkillSwitch:
    def __init__(self, path: Path) -> None:
        self._file = SettingsFile(path, "gemini")

    def hide(self) -> list[str]:
        try:
            OwnedFolder(Path("~/.agents/skills", NAME).expanduser()).refuse_foreign()
        except UserError:
            return self.restore()  # someone else's skill of that name stays listed
        text = self._file.read()
        if NAME in _disabled(text):
            return []
        try:
            self._file.write(json_text.add_to_list(text, ROUTE, OUR_SPELLING))
        except ValueError as error:
            return [f"in {self._file.path}, {error}, so {NAME} stays in the prompt"]
        return [
            f"added {json.dumps(NAME)} to skills.disabled, which keeps it out of the prompt; its script still works"
        ]

    def restore(self) -> list[str]:
        text = self._file.read()
        for index in range(len(_disabled(text))):
            if json_text.source(text, (*ROUTE, index)) == OUR_SPELLING:
                self._file.write(json_text.remove_from_list(text, ROUTE, index))
                return [f"took {json.dumps(NAME)} out of skills.disabled"]
        return []


def _disabled(text: str) -> list[object]:
    skills = json_text.parse(text).get(ROUTE[0])
    names = skills.get(ROUTE[1]) if isinstance(skills, dict) else None
    return names if isinstance(names, list) else []
