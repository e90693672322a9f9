"""Fixed wording that pua shows to the user, in both languages."""

from typing import NamedTuple

from pua.events import Language


class Text(NamedTuple):
    en: str
    zh: str

    def __call__(self, language: Language, **values: object) -> str:
        return (self.zh if language == "zh" else self.en).format(**values)
