"""Fixed wording in both languages. All of it is a `Text`; only what a persona may reword is in the persona files."""

from typing import Literal, NamedTuple

Language = Literal["en", "zh"]


class Style(NamedTuple):
    language: Language
    flavor: str = "auto"  # as the user pinned it


class Text(NamedTuple):
    en: str
    zh: str

    def __call__(self, language: Language, **values: object) -> str:
        return self.unfilled(language).format(**values)

    def unfilled(self, language: Language) -> str:
        return self.zh if language == "zh" else self.en
