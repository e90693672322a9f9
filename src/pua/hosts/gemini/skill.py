"""Keeping our plan-select skill out of the prompt. The host lists every skill that its settings do not disable."""

import contextlib
import json
from pathlib import Path

from pua.faults import UserError
from pua.hosts import json_text
from pua.hosts.folder import OwnedFolder
from pua.hosts.json_text import NEW_ARRAY, NEW_OBJECT
from pua.hosts.settings_file import SettingsFile

NAME = "plan-select"
OUR_SPELLING = r'"plan\u002dselect"'  # the same name to the host, and to us a sign that the user did not write it
ROUTE = ("skills", "disabled")
HOLDERS = ((ROUTE[:1], NEW_OBJECT), (ROUTE, NEW_ARRAY))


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
        for route, empty in HOLDERS:
            if route[-1] not in json_text.parse(json_text.source(text, route[:-1])):
                text = json_text.append(text, route[:-1], empty, route[-1])
            elif not json_text.source(text, route).startswith(empty[0]):
                return [f"{'.'.join(route)} in {self._file.path} has an unknown form, so {NAME} stays in the prompt"]
        self._file.write(json_text.append(text, ROUTE, OUR_SPELLING))
        return [
            f"added {json.dumps(NAME)} to skills.disabled, which keeps it out of the prompt; its script still works"
        ]

    def restore(self) -> list[str]:
        with contextlib.suppress(UserError):  # removing the hooks reports it
            text = self._file.read()
            for index in range(len(_disabled(text))):
                if json_text.source(text, (*ROUTE, index)) == OUR_SPELLING:
                    text = json_text.remove(text, (*ROUTE, index))
                    for route, empty in reversed(HOLDERS):
                        text = json_text.remove(text, route) if json_text.source(text, route) == empty else text
                    self._file.write(text)
                    return [f"took {json.dumps(NAME)} out of skills.disabled"]
        return []


def _disabled(text: str) -> list[object]:
    skills = json_text.parse(text).get(ROUTE[0])
    names = skills.get(ROUTE[1]) if isinstance(skills, dict) else None
    return names if isinstance(names, list) else []
