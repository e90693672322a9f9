"""Personas: each is `plain` with its own file laid over it, and the user's overlays over both."""

from functools import lru_cache
from pathlib import Path
from typing import Any

import yaml
from msgspec import Struct

from pua.faults import UserError
from pua.voice.overlays import LANGUAGES, Words, find_overlays, read_overlay
from pua.wording import Language

BUILT_IN = Path(__file__).with_name("personas")
BASE = "plain"
FAST_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)  # PyYAML may be built without libyaml


class Persona(Struct, frozen=True):
    name: str
    words: Words  # `flavor`, `level`, `rhetoric`, `labels`, `parts` and `messages`, in one language


class Personas:
    """Overlays are reread whenever they are asked for. With no home there are none."""

    def __init__(self, home: Path | None) -> None:
        self._home = home

    def names(self) -> list[str]:
        return sorted({path.stem for path in BUILT_IN.glob("*.yaml")} | set(self._overlays()))

    def resolve(self, name: str) -> str | None:
        wanted, names = name.strip().casefold(), self.names()
        if wanted in names:
            return wanted
        built_in_first = sorted(names, key=lambda each: not _built_in(each))
        return next((each for each in built_in_first if wanted in self.aliases(each)), None)

    def aliases(self, name: str) -> list[str]:
        return [alias.casefold() for layer in self._layers(name) for alias in layer.get("aliases", [])]

    def get(self, name: str, language: Language) -> Persona:
        words: Words = {}
        for layer in self._layers(name):
            words = _merge(words, layer.get(language, {}))
            if "icon" in layer:
                words = _merge(words, {"flavor": {"icon": layer["icon"]}})
        return Persona(name, words)

    def problems(self) -> list[str]:
        return [f"{error}; the file is ignored" for error in self.errors()]

    def errors(self) -> list[UserError]:
        found = []
        for path in self._overlays().values():
            try:
                read_overlay(path, _built_in(BASE))
            except UserError as error:
                found.append(error)
        return found

    def _layers(self, name: str) -> list[Words]:
        """The user's `plain` applies to every persona, so it lies over the built-in one."""
        own = _built_in(name) or {language: {"flavor": {"name": name}} for language in LANGUAGES}
        shared = {key: words for key, words in self._overlay(BASE).items() if key in LANGUAGES}
        if name == BASE:
            return [own, self._overlay(BASE)]
        return [{**_built_in(BASE), "aliases": []}, own, shared, self._overlay(name)]

    def _overlays(self) -> dict[str, Path]:
        return find_overlays(self._home) if self._home else {}

    def _overlay(self, name: str) -> Words:
        path = self._overlays().get(name)
        try:
            return read_overlay(path, _built_in(BASE)) if path else {}
        except UserError:
            return {}  # `doctor` names it, and the supervisor speaks on


@lru_cache(maxsize=32)
def _built_in(name: str) -> Words:
    path = BUILT_IN / f"{name}.yaml"
    return dict(yaml.load(path.read_text(encoding="utf-8"), FAST_LOADER)) if path.is_file() else {}


def _merge(base: Words, over: Words) -> Words:
    merged: dict[str, Any] = dict(base)
    for key, value in over.items():
        merged[key] = _merge(base[key], value) if isinstance(value, dict) and key in base else value
    return merged
