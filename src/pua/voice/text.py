"""The user's choice of voice, and fixed wording in both languages."""

from typing import NamedTuple

from pua.events import Language


class Style(NamedTuple):
    language: Language
    flavor: str = "auto"  # as the user pinned it


class Text(NamedTuple):
    en: str
    zh: str

    def __call__(self, language: Language, **values: object) -> str:
        return (self.zh if language == "zh" else self.en).format(**values)
