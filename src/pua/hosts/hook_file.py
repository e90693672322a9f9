"""Our handlers in a file of the form `{"hooks": {EVENT: [{"matcher": …, "hooks": [HANDLER]}]}}`, among other people's.

Ours are added last and updated where they stand. Every other byte stays as it is.
"""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from pua.faults import UserError
from pua.hosts import json_text
from pua.hosts.settings_file import SettingsFile

KEY = "hooks"
Json = dict[str, Any]


class Entry(NamedTuple):
    event: str
    group: int
    position: int  # within the group
    matcher: str | None
    handler: Json


class HookFile:
    def __init__(self, path: Path, host: str, is_ours: Callable[[Json], bool], spacer: Json | None = None) -> None:
        """With a `spacer`, a handler that does nothing, other people's hooks keep their indexes when ours go."""
        self.path, self._file, self._is_ours, self._spacer = path, SettingsFile(path, host), is_ours, spacer

    def entries(self) -> list[Entry]:
        """Our handlers in the file. Raises UserError for a file that cannot be read."""
        return self._entries(self._file.read())

    def differences(self, groups: dict[str, Json]) -> list[str]:
        """The events that `install` would change."""
        entries = self.entries()
        events = dict.fromkeys([*groups, *(entry.event for entry in entries)])
        found = {event: [(e.matcher, [e.handler]) for e in entries if e.event == event] for event in events}
        wanted = {event: [(group.get("matcher"), group[KEY])] for event, group in groups.items()}
        return [event for event in events if found[event] != wanted.get(event)]

    def install(self, groups: dict[str, Json], backups: Path) -> list[str]:
        """`groups` gives each event one group with one handler. Returns lines for the user, none if all was there."""
        if not (events := self.differences(groups)):
            return []
        text = self._file.read()
        for event in events:
            text = self._set(text, event, groups.get(event))
        notes = self._file.back_up(backups)
        self._file.write(text)
        return [*notes, f"put our hooks in {self.path}"]

    def uninstall(self, backups: Path) -> list[str]:
        text = self._file.read()
        if not (entries := self._entries(text)):
            return []
        for entry in reversed(entries):
            text = self._remove(text, entry)
        has_others = json_text.parse(text) != {}
        notes = self._file.back_up(backups) if has_others else []
        self._file.write(text)
        return [*notes, f"removed our hooks from {self.path}"]

    def _entries(self, text: str) -> list[Entry]:
        events = json_text.parse(text).get(KEY)
        return [
            Entry(event, group_index, index, group.get("matcher"), handler)
            for event, groups in (events.items() if isinstance(events, dict) else ())
            for group_index, group in _objects(groups)
            for index, handler in _objects(group.get(KEY))
            if self._is_ours(handler)
        ]

    def _set(self, text: str, event: str, group: Json | None) -> str:
        entries = [entry for entry in self._entries(text) if entry.event == event]
        kept = next((entry for entry in entries if group and entry.matcher == group.get("matcher")), None)
        if group and kept:
            text = json_text.replace(text, (KEY, event, kept.group, KEY, kept.position), json.dumps(group[KEY][0]))
        elif group:
            try:
                text = json_text.add_to_list(text, (KEY, event), json.dumps(group))
            except ValueError as error:
                raise UserError(f"in {self.path}, {error}; it is left as it is") from None
        for entry in reversed(entries):
            text = text if entry is kept else self._remove(text, entry)
        return text

    def _remove(self, text: str, entry: Entry) -> str:
        groups = json_text.parse(text)[KEY][entry.event]
        handlers, route = groups[entry.group][KEY], (KEY, entry.event, entry.group)
        if self._spacer and entry.position < len(handlers) - 1:
            return json_text.replace(text, (*route, KEY, entry.position), json.dumps(self._spacer))
        if len(handlers) > 1 or (self._spacer and entry.group < len(groups) - 1):
            return json_text.remove(text, (*route, KEY, entry.position))
        return json_text.remove_from_list(text, (KEY, entry.event), entry.group)


def _objects(items: object) -> list[tuple[int, Json]]:
    return [(at, item) for at, item in enumerate(items) if isinstance(item, dict)] if isinstance(items, list) else []
