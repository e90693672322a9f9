"""The persona words of the status boxes, cached on disk because loading YAML would slow `pua status` by a third."""

import contextlib
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from pua.home import write_private
from pua.wording import Style

if TYPE_CHECKING:
    from pua.voice.cast import Personas

WORDBOOK_NAME = "panel-words.json"
SECTIONS = ("flavor", "level", "rhetoric", "labels")


class _Cache(msgspec.Struct):
    sources: list[tuple[str, int, int]]
    entries: dict[str, Any] = {}


class Wordbook:
    def __init__(self, home: Path, style: Style) -> None:
        self._home, self.style = home, style
        files = sorted((*Path(__file__).with_name("personas").glob("*"), *(home / "persona").glob("*")))
        self._cache = _Cache(
            [(file.name, file.stat().st_mtime_ns, file.stat().st_size) for file in files if file.exists()]
        )
        with contextlib.suppress(OSError, ValueError, msgspec.DecodeError):
            saved = msgspec.json.decode((home / WORDBOOK_NAME).read_bytes(), type=_Cache)
            if saved.sources == self._cache.sources:
                self._cache = saved

    def pinned(self) -> str | None:
        name = self.style.flavor
        return None if name == "auto" else self._look_up(f"pinned {name}", lambda personas: personas.resolve(name))

    def words(self, flavor: str) -> dict[str, Any]:
        def read(personas: "Personas") -> dict[str, Any]:
            words = personas.get(flavor, self.style.language).words
            return {section: words[section] for section in SECTIONS}

        return dict(self._look_up(f"{self.style.language} {flavor}", read))

    def _look_up(self, key: str, read: "Callable[[Personas], Any]") -> Any:
        if key not in self._cache.entries:
            from pua.voice.cast import Personas

            self._cache.entries[key] = read(Personas(self._home))
            with contextlib.suppress(OSError, UnicodeError):  # it is only a cache
                write_private(self._home / WORDBOOK_NAME, msgspec.json.encode(self._cache).decode())
        return self._cache.entries[key]
